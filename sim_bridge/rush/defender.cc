#include "sim_bridge/rush/defender.h"

#include <algorithm>
#include <cmath>

#include "data/base/kinematics.h"
#include "sim_bridge/rush/offense.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

// The distances and delays in this file were calibrated against chip data, as docs/rush.md
// describes.

// A defender who is deeper than this is the last to read a run.
constexpr double kSafetyDepthYd = 7;
// The pocket and the backfield begin this far behind the line.
constexpr double kBackfieldYd = -2;

// Extrapolates a player's position from the delayed state to the present.
Vec2 Extrapolate(const Player& seen_player, const State& seen, const State& now) {
  return seen_player.position + (now.tick - seen.tick) * kTickS * seen_player.velocity;
}

// Runs at a pace until the point is near, and then settles on it.
Vec2 RunTo(const Player& defender, Vec2 point, double pace) {
  const Vec2 offset = point - defender.position;
  return Norm(offset) > 1 ? pace * Normalized(offset) : ClampNorm(GoTo(defender, point), pace);
}

// The rusher goes through his lane before he turns toward the ball.
Vec2 RushLane(const Player& defender, double lane_x, const State& now) {
  const Vec2 ball = now.BallPosition();
  const Vec2 aim =
      defender.position.y > std::max(kBackfieldYd, ball.y) ? Vec2{lane_x, kBackfieldYd - 1} : ball;
  return defender.traits.speed_yd_per_s * Normalized(aim - defender.position);
}

// The defender holds his depth until his man closes on him, and then stays on top of him.
Vec2 CoverMan(const Action& action, double slack_yd, const Player& defender, const State& seen,
              const State& now) {
  constexpr double kShadeYd = 0.5;
  // He gives his cushion up over the first seconds, so as to be close when the ball comes.
  constexpr double kCushionLostYdPerTick = 0.22;
  constexpr double kMinCushionYd = 0.65;
  // He comes no nearer the line than these: against a route, and against a man in the backfield.
  constexpr double kWaitYd = 3;
  constexpr double kWaitForBackYd = 6;
  const std::optional<int> index = seen.Find(action.partner);
  if (!index) return {};
  const Player& man = seen.players[*index];
  const Vec2 at = Extrapolate(man, seen, now);
  const double shade =
      std::copysign(kShadeYd, at.x) * (action.leverage == Leverage::kOutside ? 1 : -1);
  const double cushion =
      std::max(kMinCushionYd, action.spot.y - kCushionLostYdPerTick * now.tick) + slack_yd;
  const double depth =
      std::max(at.y + cushion, std::min(action.spot.y, at.y < 0 ? kWaitForBackYd : kWaitYd));
  // Until his man crosses the line, he stays inside him, unless he means to get his hands on him.
  const double width_share = action.spot.y <= kPressYd ? 1 : 0.9;
  if (at.y < 0)
    return GoTo(defender, {width_share * at.x + shade, depth}, {0.5 * man.velocity.x, 0});
  return GoTo(defender, {at.x + shade, depth}, man.velocity);
}

// Returns the receiver who threatens a zone. A deep man takes the deepest. One underneath takes a
// receiver to whom no teammate is clearly nearer.
std::optional<int> ThreatToZone(Vec2 landmark, bool deep, const Player& defender, const State& seen,
                                const State& now) {
  constexpr double kDeepRadiusYd = 13;
  constexpr double kUnderneathRadiusYd = 16;
  constexpr double kDeepReachYd = 15;  // sideways, for a receiver who is beyond the landmark
  const auto threatens = [&](const Player& player) {
    if (!IsEligible(player.role) || player.verb != Verb::kStride) return false;
    const Vec2 soon = player.position + (deep ? 1.5 : 0.8) * player.velocity;
    const Vec2 offset = soon - landmark;
    if (deep)
      return Norm(offset) < kDeepRadiusYd || (offset.y > 0 && std::abs(offset.x) < kDeepReachYd);
    const auto nearest = Nearest(now, Side::kDefense, soon,
                                 [](const Player& other) { return other.position.y > 0; });
    return Norm(offset) < kUnderneathRadiusYd &&
           (!nearest ||
            Distance(defender.position, soon) < Distance(now.players[*nearest].position, soon) + 1);
  };
  return Nearest(seen, Side::kOffense, landmark + Vec2{0, deep ? kDeepReachYd : 0}, threatens);
}

// The defender drops to his landmark, and as the routes develop he leans toward the one in his
// zone.
Vec2 CoverZone(const Action& action, Vec2 landmark, double slack_yd, const Player& defender,
               const State& seen, const State& now) {
  // He drops for so long, and then turns from his landmark to the receiver over so long.
  constexpr int kDropTicks = 15;
  constexpr int kMatchTicks = 6;
  constexpr double kLeanShare = 0.85;
  // Nobody gets behind a deep man, and an underneath man keeps the play in front of him.
  constexpr double kOnTopYd = 1.6;
  constexpr double kOnTopS = 0.41;
  constexpr double kMinUnderneathYd = 2.5;
  constexpr double kMaxUnderneathYd = 12;
  const bool deep = IsDeepZone(action.zone);
  landmark.y = std::min(landmark.y, now.yards_to_goal + (deep ? 6 : 2));
  const std::optional<int> threat = ThreatToZone(landmark, deep, defender, seen, now);
  const Vec2 dropping = RunTo(defender, landmark, PaceOf(action, defender));
  if (!threat) return dropping;
  const Player& man = seen.players[*threat];
  const Vec2 at = Extrapolate(man, seen, now);
  Vec2 spot = Lerp(landmark, at, kLeanShare);
  spot.y = deep ? std::max(spot.y, at.y + kOnTopYd + slack_yd + kOnTopS * man.velocity.y)
                : std::clamp(spot.y, kMinUnderneathYd, kMaxUnderneathYd);
  const bool beaten =
      deep && at.y + 0.5 * man.velocity.y > defender.position.y + 0.5 * defender.velocity.y;
  const double matching =
      beaten ? 1 : std::clamp(1.0 * (now.tick - kDropTicks) / kMatchTicks, 0.0, 1.0);
  return Lerp(dropping, GoTo(defender, spot, 0.7 * man.velocity), matching);
}

// The defender chases the ball carrier, and does not overrun one who is still behind the line.
Vec2 Pursue(const Player& defender, double lead_share, const State& seen, const State& now) {
  // Until the runner nears the line, a linebacker scrapes along it at this depth and pace.
  constexpr double kScrapeDepthYd = 3;
  constexpr double kScrapeYdPerS = 4;
  if (!now.holder) return now.flight ? GoTo(defender, now.flight->to) : Vec2{};
  Player carrier = now.players[*now.holder];
  // He has only half noticed the runner's latest cut.
  carrier.velocity = lead_share * Lerp(carrier.velocity, seen.players[*now.holder].velocity, 0.5);
  if (carrier.position.y < kBackfieldYd && defender.position.y > 1 && !now.caught) {
    const double soon_x = carrier.position.x + 0.7 * carrier.velocity.x;
    return RunTo(defender,
                 {std::lerp(defender.position.x, soon_x, 0.7),
                  std::min(defender.position.y, kScrapeDepthYd)},
                 kScrapeYdPerS + std::abs(carrier.velocity.x));
  }
  return Intercept(defender, carrier);
}

// How defenders differ from each other, and from play to play. Each is drawn uniformly.
constexpr int kMaxReadTicks = 2;
constexpr double kLeadShare = 0.98;
constexpr double kMaxLeadError = 0.22;
constexpr double kMaxSlackYd = 1.3;
constexpr double kMaxDriftYd = 2.3;

}  // namespace

Defender::Defender(Rng& rng)
    : read_ticks_(rng.UpTo(kMaxReadTicks)),
      lead_share_(kLeadShare + rng.UniformWithin(kMaxLeadError)),
      slack_yd_(rng.UniformWithin(kMaxSlackYd)),
      drift_{rng.UniformWithin(kMaxDriftYd), rng.UniformWithin(kMaxDriftYd)} {}

const Action& Defender::Notice(const Action& chosen, const Player& self, const State& seen) {
  // A man defender watches his receiver, and sees only a ball that is thrown near him.
  constexpr double kSeesThrowYd = 8;
  constexpr int kBackTurnedTicks = 13;
  if (chosen.verb != Verb::kPursue) {
    pursues_at_tick_.reset();
    return job_ = chosen;
  }
  if (!pursues_at_tick_) {
    const bool thrown = seen.flight && seen.flight->forward;
    const bool back_turned =
        job_.verb == Verb::kCoverMan
            ? !thrown || Distance(self.position, seen.flight->to) > kSeesThrowYd
            : job_.verb == Verb::kRushLane && thrown;
    const bool far_back = !thrown && self.position.y > kSafetyDepthYd;
    const int late_ticks = far_back ? 1 : 0;
    pursues_at_tick_ = seen.tick + read_ticks_ + (back_turned ? kBackTurnedTicks : late_ticks);
  }
  return seen.tick >= *pursues_at_tick_ ? chosen : job_;
}

Vec2 Defender::CarryOut(const Action& chosen, const Player& self, const State& seen,
                        const State& now) {
  return Steer(Notice(chosen, self, seen), self, seen, now);
}

Vec2 Defender::IdealVelocity(const Action& action, const Player& self, const State& now) {
  return Defender().Steer(action, self, now, now);
}

Vec2 Defender::Steer(const Action& action, const Player& self, const State& seen,
                     const State& now) const {
  switch (action.verb) {
    case Verb::kRushLane:
      return RushLane(self, action.spot.x, now);
    case Verb::kCoverMan:
      return CoverMan(action, slack_yd_, self, seen, now);
    case Verb::kDropTo:
      return CoverZone(action, action.spot + drift_, slack_yd_, self, seen, now);
    case Verb::kFitRun:
      return RunTo(self, action.spot, PaceOf(action, self));
    case Verb::kSpy:
      return GoTo(self, {seen.BallPosition().x, action.spot.y});
    case Verb::kPursue:
      return Pursue(self, lead_share_, seen, now);
    default:
      return {};
  }
}

std::optional<int> Defender::Pressing(const State& state) const {
  constexpr int kLastJamTick = 15;
  const bool presses = job_.verb == Verb::kCoverMan && job_.spot.y <= kPressYd && !has_pressed_ &&
                       state.tick <= kLastJamTick;
  return presses ? state.Find(job_.partner) : std::nullopt;
}

}  // namespace filmroom::rush
