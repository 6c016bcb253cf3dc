#include "labeling/percepts/percepts.h"

#include "data/base/kinematics.h"
#include "data/model/percept.h"

namespace filmroom::labeling {
namespace {

PlayerPercept PerceivePlayer(const Scene& scene, const Actor& actor, const PlayerChart& chart,
                             int tick) {
  PlayerPercept percept{actor.id, actor.side, actor.role, actor.At(tick),
                        tick == 0 ? actor.velocity_at_snap : actor.Velocity(tick)};
  for (const ActivityInterval& interval : chart.activities) {
    if (tick > scene.TickOf(interval.start_s) && tick <= scene.TickOf(interval.end_s))
      percept.activity = interval.activity;
  }
  return percept;
}

// A pass was thrown away if its tracked flight never came near the receiver who fits it best.
bool IsThrownAway(const Scene& scene, const Possession& possession) {
  constexpr double kOutOfReachYd = 5;
  if (possession.outcome != Outcome::kIncomplete || scene.ball.empty()) return false;
  for (int tick = possession.release_tick; tick <= scene.last_tick; ++tick) {
    if (Distance(scene.ball[tick], possession.player->At(tick)) < kOutOfReachYd) return false;
  }
  return true;
}

BallPercept PerceiveBall(const Scene& scene, const Possession& possession, int tick) {
  const Actor* quarterback = scene.Quarterback();
  const Actor& player = *possession.player;
  if (tick == possession.end_tick)
    return {BallState::kDead, IsThrownAway(scene, possession) ? scene.ball[tick] : player.At(tick)};
  if (tick >= possession.arrival_tick) return {BallState::kHeld, player.At(tick), player.role};
  const Vec2 passer =
      quarterback != nullptr ? quarterback->At(std::min(tick, possession.release_tick)) : Vec2{};
  if (tick < possession.release_tick) return {BallState::kHeld, passer, "QB"};
  const double flown = static_cast<double>(tick - possession.release_tick) /
                       (possession.arrival_tick - possession.release_tick);
  return {BallState::kInAir, Lerp(passer, player.At(possession.arrival_tick), flown)};
}

}  // namespace

std::vector<PerceptualState> Perceive(const Scene& scene, const Possession& possession,
                                      std::span<const PlayerChart> players) {
  std::vector<PerceptualState> states;
  for (int tick = 0; tick <= possession.end_tick; ++tick) {
    PerceptualState state{tick, {}, PerceiveBall(scene, possession, tick)};
    for (size_t i = 0; i < scene.actors.size(); ++i) {
      state.players.push_back(PerceivePlayer(scene, scene.actors[i], players[i], tick));
      if (tick > 0) CountYards(states.back().players[i], state.players[i]);
    }
    states.push_back(std::move(state));
  }
  return states;
}

}  // namespace filmroom::labeling
