#include "sim_bridge/rush/passer.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

using Release = MotorCommand::Release;

constexpr double kHandoffReachYd = 1.9;
constexpr double kPitchReachYd = 10;
constexpr int kSecureTicks = 6;  // to take the snap and turn with the ball

// The passer moves sideways and away from the nearest free rusher, but not toward the line.
Vec2 Escape(const State& state, const Player& passer) {
  const std::optional<int> rusher = NearestFree(state, passer.position);
  if (!rusher) return {};
  const Vec2 away = passer.position - state.players[*rusher].position;
  const double forward = passer.position.y < -3 ? away.y / 2 : std::min(away.y, 0.0);
  return 0.8 * passer.traits.speed_yd_per_s *
         Normalized({away.x + std::copysign(1, away.x), forward});
}

// The handoff happens where the two players are closest.
MotorCommand HandTo(int runner, const State& state, const Player& passer) {
  const Player& other = state.players[runner];
  const Vec2 gap = other.position - passer.position;
  const bool closing = Dot(gap, other.velocity - passer.velocity) < -Norm(gap) && Norm(gap) > 1.3;
  if (state.tick >= kSecureTicks && Norm(gap) < kHandoffReachYd && !closing)
    return {.release = Release::kHandoff, .target = runner};
  // The quarterback goes to the mesh point, a step to the side of the runner's path.
  const Vec2 course = Normalized(other.velocity);
  const double ahead_yd = -Dot(gap, course);
  const Vec2 mesh = other.position + std::max(ahead_yd, 0.0) * course;
  return {GoTo(passer, mesh + 0.8 * Normalized(passer.position - mesh),
               ahead_yd > 1 ? Vec2{} : other.velocity)};
}

MotorCommand PitchTo(int runner, const State& state, const Player& passer) {
  const Player& other = state.players[runner];
  if (Distance(other.position, passer.position) > kPitchReachYd) return {Intercept(passer, other)};
  return state.tick < kSecureTicks ? MotorCommand{}
                                   : MotorCommand{.release = Release::kPitch, .target = runner};
}

// A quarterback with no progression throws to the most open receiver, once the routes have
// developed. He accepts a covered receiver late in the play or under pressure.
MotorCommand PassToOpenReceiver(const State& state, const Player& passer) {
  constexpr int kFirstReadTick = 20;
  constexpr int kLastReadTick = 36;
  constexpr double kOpenYd = 3;
  std::optional<int> best;
  double best_score = 0;
  for (int i = 0; i < Count(state.players); ++i) {
    const Player& other = state.players[i];
    if (other.side != Side::kOffense || other.verb != Verb::kStride || IsLineman(other.role))
      continue;
    const Vec2 soon = other.position + 0.3 * other.velocity;
    const double score =
        std::min(Separation(state, soon), kOpenYd + 1) + 0.03 * std::clamp(soon.y, -5.0, 15.0);
    if (score > best_score) std::tie(best, best_score) = std::tuple(i, score);
  }
  const double separation = Separation(state, passer.position);
  if (state.tick >= kLastReadTick || separation < 2.3 ||
      (state.tick >= kFirstReadTick && best_score > kOpenYd))
    return {.release = Release::kThrow, .target = best};
  return {separation < 4 ? Escape(state, passer) : Vec2{}};
}

}  // namespace

MotorCommand HandleBall(const Action& action, const State& state, const Player& passer) {
  // Past the line, or after one forward pass, all that he may do is run.
  if (passer.position.y > 0 || state.caught) return {RunToDaylight(state, passer)};
  std::optional<int> partner = state.Find(action.partner);
  if (partner == state.holder) partner.reset();
  switch (action.verb) {
    case Verb::kHandTo:
      return partner ? HandTo(*partner, state, passer) : MotorCommand{};
    case Verb::kPitchTo:
      return partner ? PitchTo(*partner, state, passer) : MotorCommand{};
    case Verb::kThrowTo:
      if (!partner || IsLineman(action.partner)) return {};
      return {.release = Release::kThrow, .target = partner};
    case Verb::kThrowAway:
      return {.release = Release::kThrow};
    case Verb::kPassToOpenReceiver:
      return PassToOpenReceiver(state, passer);
    case Verb::kEscapePocket:
      return {Escape(state, passer)};
    case Verb::kFakeTo:
      return {passer.velocity};
    default:
      return {};
  }
}

}  // namespace filmroom::rush
