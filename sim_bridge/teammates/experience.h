#pragma once

// Where football meets the two case-based engines, which know none. Stored teammates hold these
// features, so a change to their meaning needs a new version of the teammate format.

#include <span>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/cases/grid_cases.h"
#include "learner/cases/sight_cases.h"

namespace filmroom::sim_bridge {

// A play from the snap up to the present, with the same players in the same order in each state.
// Nothing is read from it but places and the ball, so film's smoothed velocities tell no future.
using History = std::span<const PerceptualState>;

// What a player does besides going somewhere.
enum class Deed { kRun, kPassBlock, kRunBlock, kDrop, kFake, kHand, kPitch, kThrow };
constexpr auto NamesOf(Deed /*tag*/) {
  return std::to_array<std::string_view>(
      {"run", "pass-block", "run-block", "drop", "fake", "hand", "pitch", "throw"});
}

// A position group, for roles on film and in Rush alike: QB, back, line, end, wide, DL, LB, CB or
// S. Empty for a word that is no role.
std::string_view UnitOf(std::string_view role);

// Whether `who` is that role, its unit or its side, in any case of letters.
bool Names(std::string_view who, std::string_view role, Side side);

Vec2 VelocityOf(History history, int player);

cases::GridOptions FootballGrid();
cases::Situation SituationOf(History history, int player);
// The situation before the history's last state, and the step that he then took.
cases::Moment LastMoment(History history, int player);

cases::SightOptions FootballSight();
cases::Sight SightOf(History history, int player);
cases::Case LastCase(History history, int player);

// The way that he last moved; kStop if he hardly did.
Heading LastStride(History history, int player);

struct Choice {
  Heading stride = Heading::kStop;
  Deed deed = Deed::kRun;
};

// Turns a case's action, which is relative to the way that he faces, to the field. Empty if it is
// not one that LastCase gives.
std::optional<Choice> ChoiceOf(std::string_view action, History history, int player);
bool IsSightAction(std::string_view action);

}  // namespace filmroom::sim_bridge
