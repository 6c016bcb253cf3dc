#include "sim_bridge/rush/instruction_follower.h"

namespace filmroom::rush {

Action InstructionFollower::Next(const State& state, int player) {
  constexpr double kNearYd = 0.5;
  const Player& self = state.players[player];
  const bool has_ball = state.holder == player;
  if (has_ball && (state.caught || self.position.y > 1)) return {Verb::kRunWithBall};
  if (state.caught) return {Verb::kBlockFor, Heading::kStop, state.players[*state.holder].role};

  const Verb then = instruction_.then.verb;
  const bool passes = then == Verb::kPassToOpenReceiver || then == Verb::kThrowTo;
  const Vec2 at = self.position - start_;
  const std::vector<Vec2>& via = instruction_.via;
  for (; reached_ < via.size(); ++reached_) {
    // A point is reached when he is level with it, even if he has been carried wide of it.
    const Vec2 leg = via[reached_] - (reached_ == 0 ? Vec2{} : via[reached_ - 1]);
    if (Dot(via[reached_] - at, Normalized(leg)) > kNearYd) {
      return {passes ? Verb::kDropBack : Verb::kStride, HeadingOf(via[reached_] - at), "",
              instruction_.then.pace_yd_per_s};
    }
  }
  if (has_ball && self.role != "QB") return {Verb::kRunWithBall};
  if (!has_ball && then == Verb::kRunWithBall) return {Verb::kTakeBall};
  return instruction_.then;
}

}  // namespace filmroom::rush
