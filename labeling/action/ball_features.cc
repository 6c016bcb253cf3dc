#include "labeling/action/ball_features.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <functional>
#include "labeling/action/classifier.h"

namespace filmroom::labeling {
namespace {

// An actor at one tick.
struct Motion {
  const Actor* actor = nullptr;
  Vec2 at;
  Vec2 velocity;
  Vec2 acceleration;
  bool observed = true;
};

// How a group goes after one player, as means over the group.
struct Pursuit {
  double closing_yd_per_s = 0;
  double aimed = 0;  // 1 for running straight at him
  double turning_yd_per_s2 = 0;
};

Pursuit PursuitOf(const Motion& player, std::span<const Motion> all, const auto& in_group) {
  // A track that is not observed only coasts.
  constexpr double kUnobservedWeight = 0.25;
  Pursuit sum;
  double total = 1e-9;
  for (const Motion& other : all) {
    if (&other == &player || !in_group(*other.actor)) continue;
    // A pursuer aims ahead of his man, the more so the farther away he is.
    const double lead_s = std::min(Distance(other.at, player.at) / 10, 1.5);
    const Vec2 toward = Normalized(player.at + lead_s * player.velocity - other.at);
    const double closing = Dot(other.velocity, toward);
    const double speed = Norm(other.velocity);
    const double weight = other.observed ? 1 : kUnobservedWeight;
    sum.closing_yd_per_s += weight * closing;
    sum.aimed += weight * std::min(speed / 3, 1.0) * std::exp(6 * (closing / (speed + 0.01) - 1));
    sum.turning_yd_per_s2 += weight * Dot(other.acceleration, toward);
    total += weight;
  }
  return {sum.closing_yd_per_s / total, sum.aimed / total, sum.turning_yd_per_s2 / total};
}

// The distances to the nearest four of a side, padded if there are fewer.
std::array<double, 4> NearestOf(const Motion& player, std::span<const Motion> all, bool teammates) {
  std::vector<double> distances(4, 20);
  for (const Motion& other : all) {
    if (&other != &player && (other.actor->side == player.actor->side) == teammates)
      distances.push_back(Distance(other.at, player.at));
  }
  std::array<double, 4> nearest{};
  std::ranges::partial_sort_copy(distances, nearest);
  return nearest;
}

// The distances of a point inside the picture's two sides, that behind the offense first.
std::array<double, 2> InsideSides(const FieldOfView& view, Vec2 point) {
  const auto& [near_left, near_right, far_right, far_left] = view.corners;
  const double left = Cross(Normalized(near_left - far_left), point - far_left);
  const double right = Cross(Normalized(far_right - near_right), point - near_right);
  return near_left.y < near_right.y ? std::array{left, right} : std::array{right, left};
}

// How far downfield the middle of the picture is, at the width of the ball's spot.
double AimYd(const FieldOfView& view) {
  const auto lead = [&](double y) {
    const auto [behind, ahead] = InsideSides(view, {0, y});
    return behind - ahead;
  };
  return std::clamp(-lead(0) / std::max(lead(1) - lead(0), 0.2), -20.0, 60.0);
}

// An operator keeps the ball in the picture, and a track outside it is only a guess.
void AppendView(const Scene& scene, const Motion& player, int tick, Features& features) {
  if (scene.views.empty()) return Append(features, {0, 0, 0, 0, 0});
  const auto aim_yd = [&](int at) {
    return AimYd(scene.views[std::clamp(at, 0, scene.last_tick)]);
  };
  const auto [behind, ahead] = InsideSides(scene.views[tick], player.at);
  Append(features, {1, std::clamp(scene.views[tick].Outside(player.at), -6.0, 3.0),
                    std::clamp((behind - ahead) / std::max(behind + ahead, 1.0), -1.5, 1.5),
                    std::asinh((aim_yd(tick) - aim_yd(0)) / 5),
                    std::clamp(aim_yd(tick + 2) - aim_yd(tick - 2), -6.0, 6.0)});
}

void AppendOwnMotion(const Scene& scene, const Motion& player, int tick, Features& features) {
  const Actor& actor = *player.actor;
  const Vec2 at = player.at;
  for (const bool flag :
       {actor.eligible(), actor.unit == Unit::kQuarterback, actor.unit == Unit::kBack,
        actor.unit == Unit::kLineman, actor.unit == Unit::kDefensiveLine,
        actor.unit == Unit::kSecondary, player.observed})
    features.push_back(flag ? 1 : 0);
  const double to_sideline = std::min(at.x - scene.left_sideline, scene.right_sideline - at.x);
  Append(features, {std::min(tick, 20) * kTickS, std::min(tick, 60) * kTickS,
                    std::min(scene.last_tick - tick, 10) * kTickS, std::asinh(at.y / 3),
                    std::asinh((at.y - actor.At(0).y) / 3), std::min(std::abs(at.x), 25.0),
                    player.velocity.y, at.x < 0 ? -player.velocity.x : player.velocity.x,
                    Norm(player.velocity), Dot(player.acceleration, Normalized(player.velocity)),
                    player.acceleration.y, std::clamp(to_sideline, -2.0, 3.0),
                    std::clamp(scene.yards_to_goal.value_or(50) - at.y, -2.0, 3.0)});
}

void AppendSurroundings(const Motion& player, std::span<const Motion> all, Vec2 passer,
                        Features& features) {
  const Pursuit defense =
      PursuitOf(player, all, [](const Actor& other) { return other.side == Side::kDefense; });
  const Pursuit eligible = PursuitOf(player, all, std::mem_fn(&Actor::eligible));
  const Pursuit linemen =
      PursuitOf(player, all, [](const Actor& other) { return other.unit == Unit::kLineman; });
  const std::array<double, 4> opponents = NearestOf(player, all, false);
  Append(features, {defense.closing_yd_per_s, defense.aimed, defense.turning_yd_per_s2,
                    eligible.closing_yd_per_s, eligible.aimed, linemen.closing_yd_per_s,
                    std::log(0.5 + opponents[0]), std::log(0.5 + opponents[1]),
                    std::log(0.5 + opponents[3]), std::log(0.5 + NearestOf(player, all, true)[0]),
                    std::log(0.5 + Distance(player.at, passer)),
                    Dot(player.velocity, Normalized(passer - player.at))});
}

}  // namespace

PlayerSeries BallFeatures(const Scene& scene) {
  constexpr Vec2 kUnseenPasser = {0, -6};
  const Actor* quarterback = scene.Quarterback();
  PlayerSeries series{scene.last_tick / kTicksPerBallStep + 1, Count(scene.actors)};
  for (int tick = 0; tick <= scene.last_tick; tick += kTicksPerBallStep) {
    std::vector<Motion> all;
    all.reserve(scene.actors.size());
    for (const Actor& actor : scene.actors) {
      all.push_back({&actor, actor.At(tick), actor.Velocity(tick), actor.Acceleration(tick),
                     actor.observed[tick]});
    }
    for (const Motion& player : all) {
      AppendOwnMotion(scene, player, tick, series.values);
      AppendSurroundings(player, all,
                         quarterback != nullptr ? quarterback->At(tick) : kUnseenPasser,
                         series.values);
      AppendView(scene, player, tick, series.values);
    }
  }
  return series;
}

}  // namespace filmroom::labeling
