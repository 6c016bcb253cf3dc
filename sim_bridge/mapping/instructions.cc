#include "sim_bridge/mapping/instructions.h"

#include <algorithm>
#include <cmath>

#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

using rush::Verb;

rush::Action FinalAction(const Goal& goal) {
  const std::string& name = goal.name;
  const std::string last = goal.arguments.empty() ? "" : goal.arguments.back();
  const Heading heading = FromName<Heading>(last).value_or(Heading::kStop);
  if (name == "route-run" || name == "check-released") return {Verb::kStride, heading};
  if (name == "rush-completed" || name == "delayed-rush") return {Verb::kRunWithBall};
  if (name == "handoff-made") return {Verb::kHandTo, Heading::kStop, last};
  if (name == "toss-made") return {Verb::kPitchTo, Heading::kStop, last};
  if (name == "screen-pass" && goal.arguments.size() > 3)
    return {Verb::kThrowTo, Heading::kStop, goal.arguments[3]};
  if (name.ends_with("-pass")) return {Verb::kPassToOpenReceiver};
  if (name == "run-blocked") return {Verb::kRunBlock, heading};
  if (name == "pulled-and-led" || name == "lead-blocked")
    return {Verb::kBlockFor, Heading::kStop, last};
  return {Verb::kPassBlock};
}

std::string MirroredWord(const std::string& word) {
  if (const std::optional<Heading> heading = FromName<Heading>(word))
    return std::string(Name(Mirrored(*heading)));
  return rush::MirroredRole(word);
}

}  // namespace

// Adding zero turns a negative zero into a plain one.
Vec2 RoundToTenths(Vec2 yards) {
  return {std::round(10 * yards.x) / 10 + 0.0, std::round(10 * yards.y) / 10 + 0.0};
}

rush::Instruction InstructionFor(const Goal& goal) {
  rush::Instruction instruction{.then = FinalAction(goal)};
  // A man on the line blocks from his first step.
  if (goal.name == "run-blocked" || goal.name == "pass-protected") return instruction;
  Vec2 at;
  for (size_t i = 1; i + 1 < goal.arguments.size(); ++i) {
    const std::optional<Heading> heading = FromName<Heading>(goal.arguments[i]);
    const std::optional<double> yards = ParseNumber(goal.arguments[i + 1]);
    if (heading && yards > 0)
      instruction.via.push_back(RoundToTenths(at += *yards * Along(*heading)));
  }
  return instruction;
}

RushPlay ByInstructions(RushPlay play) {
  play.variant += "-instructions";
  for (RushPlayer& player : play.players) player.goal = {};
  return play;
}

RushPlay Mirrored(RushPlay play) {
  const auto flip = [](Vec2& point) { point.x = 0 - point.x; };
  for (RushPlayer& player : play.players) {
    player.starter.role = MirroredWord(player.starter.role);
    flip(player.starter.position);
    flip(player.starter.velocity);
    std::ranges::transform(player.goal.arguments, player.goal.arguments.begin(), MirroredWord);
    std::ranges::for_each(player.instruction.via, flip);
    rush::Action& then = player.instruction.then;
    then.heading = Mirrored(then.heading);
    then.partner = MirroredWord(then.partner);
  }
  return play;
}

}  // namespace filmroom::sim_bridge
