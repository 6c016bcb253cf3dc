#pragma once

// Finds in a filmed down the choices that any play has: what each player saw, and what he did.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "learner/rules/rule.h"
#include "sim_bridge/decisions/filmed_down.h"
#include "sim_bridge/playbook/options.h"

namespace filmroom::sim_bridge {

enum class Question { kRead, kRelease, kScramble, kThrowAway, kHole, kBlock };
constexpr auto NamesOf(Question /*tag*/) {
  return std::to_array<std::string_view>(
      {"read", "release", "scramble", "throw_away", "hole", "block"});
}
inline constexpr std::array kQuestions = {Question::kRead,     Question::kRelease,
                                          Question::kScramble, Question::kThrowAway,
                                          Question::kHole,     Question::kBlock};

OptionKind KindOfOptions(Question question);

// A passer has made up his mind this long before the ball is out, so nothing later is looked at.
inline constexpr int kThrowingTicks = 3;
// The first step of a question of timing is at this tick.
inline constexpr int kFirstStepTick = 4;
// In a question of timing, this many steps at the end count as the time to act.
inline constexpr int kActingSteps = 4;

// One player's answer to one question. A question of timing has a step for each tick until he acted
// or gave up the ball, and any other has one step.
struct FilmedChoice {
  Question question = Question::kRead;
  std::string play;
  std::string player;
  std::string team;
  std::vector<learner::Choice> steps;
};

std::vector<FilmedChoice> ChoicesIn(const FilmedDown& down);

}  // namespace filmroom::sim_bridge
