#include "sim_bridge/host/play_observer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/base/error.h"
#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom::game {
namespace {

// A longer step is more likely to be in milliseconds than to be meant.
constexpr double kMaxStepS = 1;
// The longest field, the Canadian, has this much between its goal lines.
constexpr double kMaxYardsToGoal = 110;
// A frame this near to a tick is taken for it, since a host's steps are rounded.
constexpr double kSameTimeS = 0.002;
// Steering is given no larger place or speed, so that its arithmetic stays finite.
constexpr double kMaxPlaceYd = 1000;
constexpr double kMaxPlayerYdPerS = 15;
// A ball that is slower than this is loose, and is not flying to anyone.
constexpr double kMinFlightYdPerS = 3;

// A role that Rush does not know has an ordinary player's traits.
rush::Traits TraitsOf(const std::string& role) {
  constexpr double kOrdinaryYdPerS = 8;
  static const rush::TraitsByRole kTraits = rush::ParseTraits(
#include <filmroom/traits.inc>
      , "traits.rush");
  const auto traits = kTraits.find(role);
  return traits != kTraits.end() ? traits->second : rush::Traits{kOrdinaryYdPerS};
}

Vec2 Bounded(Vec2 value) {
  return {std::clamp(value.x, -kMaxPlaceYd, kMaxPlaceYd),
          std::clamp(value.y, -kMaxPlaceYd, kMaxPlaceYd)};
}

// A host's own offense may call its center anything, so he is also known by his place.
bool CanSnap(const PlayerPercept& player) {
  constexpr double kOverBallYd = 1.5;
  return player.side == Side::kOffense && player.role != "QB" &&
         (player.role == "C" || Norm(player.position) < kOverBallYd);
}

// Moves a frame's players a share of the way to where another frame has them. The ball stays.
PerceptualState MovedToward(PerceptualState frame, const PerceptualState& other, double share) {
  for (PlayerPercept& player : frame.players) {
    const auto there = std::ranges::find(other.players, player.role, &PlayerPercept::role);
    if (there == other.players.end()) continue;
    player.position = Lerp(player.position, there->position, share);
    player.velocity = Lerp(player.velocity, there->velocity, share);
  }
  return frame;
}

// The ball is taken to come down where it passes nearest to a receiver.
rush::Flight EstimateFlight(const rush::State& state, Vec2 position, Vec2 velocity) {
  rush::Flight flight{position, position, state.tick, state.tick + 1};
  if (velocity == Vec2{}) return flight;
  double best_miss_yd = std::numeric_limits<double>::infinity();
  for (const rush::Player& player : state.players) {
    if (player.side != Side::kOffense || !rush::IsEligible(player.role)) continue;
    const double seconds = SecondsToClosestApproach(position, velocity, player);
    const Vec2 point = position + seconds * velocity;
    const double miss_yd = Distance(point, player.position + seconds * player.velocity);
    if (miss_yd >= best_miss_yd) continue;
    best_miss_yd = miss_yd;
    flight.to = point;
  }
  return flight;
}

}  // namespace

void CheckStep(double step_s) {
  if (std::isnan(step_s) || step_s < 0 || step_s > kMaxStepS)
    throw InputError("step_s", "it is " + NumberText(step_s) + ", and must be from 0 to " +
                                   NumberText(kMaxStepS) + " second");
}

double SecondsToClosestApproach(Vec2 ball_position, Vec2 ball_velocity,
                                const rush::Player& player) {
  constexpr double kMaxFlightS = 4;  // longer than any pass hangs
  const Vec2 closing = ball_velocity - player.velocity;
  if (Dot(closing, closing) == 0) return 0;
  return std::clamp(Dot(player.position - ball_position, closing) / Dot(closing, closing), 0.0,
                    kMaxFlightS);
}

PlayObserver::PlayObserver(double yards_to_goal) : state_{.yards_to_goal = yards_to_goal} {
  if (std::isnan(yards_to_goal) || yards_to_goal <= 0 || yards_to_goal > kMaxYardsToGoal)
    throw InputError("yards_to_goal", "it is " + NumberText(yards_to_goal) +
                                          ", and must be above 0 and at most " +
                                          NumberText(kMaxYardsToGoal));
}

std::vector<PerceptualState> PlayObserver::Observe(PerceptualState frame, double step_s) {
  CheckStep(step_s);
  const double elapsed_s = step_s_;
  time_s_ += elapsed_s;
  step_s_ = step_s;
  FollowBall(frame, elapsed_s);

  std::vector<PerceptualState> due;
  for (; ticks_ * kTickS <= time_s_ + kSameTimeS; ++ticks_) {
    const double ago_s = time_s_ - ticks_ * kTickS;
    if (ago_s <= kSameTimeS) {
      due.push_back(frame);
    } else if (ago_s < kTickS - kSameTimeS) {
      due.push_back(MovedToward(frame, frame_, ago_s / elapsed_s));
    } else {
      // Only the last tick of a long step learns what has become of the ball.
      due.push_back(MovedToward(frame_, frame, 1 - ago_s / elapsed_s));
    }
  }
  UpdateState(frame, elapsed_s);
  frame_ = std::move(frame);
  return due;
}

void PlayObserver::FollowBall(PerceptualState& frame, double elapsed_s) {
  const bool in_air = frame.ball.state == BallState::kInAir;
  const Vec2 position = Bounded(frame.ball.position);
  if (elapsed_s > 0) ball_velocity_ = Bounded((position - ball_position_) / elapsed_s);
  if (!in_air || Norm(ball_velocity_) < kMinFlightYdPerS) ball_velocity_ = {};
  ball_position_ = position;

  const auto holder = std::ranges::find(frame.players, frame.ball.holder, &PlayerPercept::role);
  if (frame.ball.state == BallState::kHeld) {
    if (snapper_.empty() && CanSnap(*holder)) snapper_ = holder->role;
    snapping_ &= holder->role == snapper_;
    turned_over_ |= holder->side == Side::kDefense;
    state_.caught |= released_at_ && holder->position.y > released_at_->y;
    released_at_.reset();
  } else if (in_air && !snapping_ && !released_at_) {
    released_at_ = state_.BallPosition();
  }
  const auto passer = std::ranges::find(frame.players, "QB", &PlayerPercept::role);
  if (snapping_ && frame.ball.state != BallState::kDead && passer != frame.players.end())
    frame.ball = {BallState::kHeld, passer->position, passer->role};
}

void PlayObserver::UpdateState(const PerceptualState& frame, double elapsed_s) {
  std::vector<rush::Player> players;
  state_.holder.reset();
  for (const PlayerPercept& seen : frame.players) {
    if (frame.ball.state == BallState::kHeld && seen.role == frame.ball.holder)
      state_.holder = Count(players);
    rush::Player& player = players.emplace_back(rush::Player{
        seen.role, seen.side, TraitsOf(seen.role), Bounded(seen.position), Bounded(seen.velocity)});
    // A host need not report velocities, and its players would then never gather speed.
    const auto before = std::ranges::find(state_.players, seen.role, &rush::Player::role);
    if (seen.velocity == Vec2{} && before != state_.players.end())
      player.velocity = elapsed_s > 0 ? Bounded((player.position - before->position) / elapsed_s)
                                      : before->velocity;
    player.velocity = ClampNorm(player.velocity, kMaxPlayerYdPerS);
    // Until a player's action is known, he is taken to be running a route.
    player.verb = rush::Verb::kStride;
  }
  state_.players = std::move(players);
  state_.tick = ticks_ - 1;
  state_.flight.reset();
  if (!state_.holder) state_.flight = EstimateFlight(state_, ball_position_, ball_velocity_);
}

double PlayObserver::AcceleratingSeconds() const {
  // A step's velocity is that of its middle. Rush's first moving step has a whole tick of
  // acceleration behind its middle, so the same start at any rate is half a tick before that step.
  constexpr double kStartS = (kSnapTicks - 0.5) * kTickS;
  return std::clamp(time_s_ + step_s_ / 2 - kStartS, 0.0, step_s_);
}

}  // namespace filmroom::game
