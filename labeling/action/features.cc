#include "labeling/action/features.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numeric>

namespace filmroom::labeling {
namespace {

using Group = std::vector<const Actor*>;

// Defenders react to the ball some tenths late and arrive seconds later, so most views lie ahead.
constexpr std::array kViewTicks = {-8, -3, 1, 5, 9, 15};

void Append(Features& features, std::initializer_list<double> values) {
  for (const double value : values) features.push_back(static_cast<float>(value));
}

double Flag(bool value) { return value ? 1 : 0; }

std::vector<double> Each(const Group& group, const auto& measure) {
  std::vector<double> values;
  values.reserve(group.size());
  for (const Actor* actor : group) values.push_back(measure(*actor));
  return values;
}

double Mean(const Group& group, const auto& measure) {
  const std::vector<double> values = Each(group, measure);
  return std::reduce(values.begin(), values.end()) / std::max(Count(values), 1);
}

// Padded, so that the nearest few always exist.
std::vector<double> SortedDistances(const Group& group, Vec2 point, int tick) {
  std::vector<double> distances =
      Each(group, [&](const Actor& a) { return Distance(a.At(tick), point); });
  distances.resize(std::max(Count(distances), 5), 20);
  std::ranges::sort(distances);
  return distances;
}

struct Cast {
  explicit Cast(const Scene& scene)
      : defense(scene.On(Side::kDefense)),
        linemen(scene.In(Unit::kLineman)),
        rushers(scene.In(Unit::kDefensiveLine)),
        linebackers(scene.In(Unit::kLinebacker)),
        eligible(scene.Eligible()),
        quarterback(scene.Quarterback()) {
    std::ranges::copy_if(eligible, std::back_inserter(targets),
                         [&](const Actor* actor) { return actor != quarterback; });
  }

  Vec2 Passer(int tick) const {
    return quarterback != nullptr ? quarterback->At(tick) : Vec2{0, -6};
  }
  double PasserSpeed(int tick) const {
    return quarterback != nullptr ? Norm(quarterback->Velocity(tick)) : 0;
  }

  Group defense;
  Group linemen;
  Group rushers;
  Group linebackers;
  Group eligible;
  Group targets;
  const Actor* quarterback;
};

// An operator keeps the ball in the picture, and a track outside it is only a guess.
double OutsideView(const Scene& scene, const Actor& player, int tick) {
  return std::clamp(scene.views[tick].Outside(player.At(tick)), -8.0, 3.0);
}

Features TeamView(const Scene& scene, const Cast& cast, int tick) {
  const auto speed = [&](const Actor& a) { return Norm(a.Velocity(tick)); };
  const auto speeding_up = [&](const Actor& a) {
    return Dot(a.Acceleration(tick), Normalised(a.Velocity(tick)));
  };
  const auto downfield = [&](const Actor& a) { return a.Velocity(tick).y; };
  const auto at_passer = [&](const Actor& a) {
    return Dot(a.Velocity(tick), Normalised(cast.Passer(tick) - a.At(tick)));
  };
  Features view;
  Append(view,
         {Mean(cast.defense, speed), Mean(cast.defense, speeding_up), Mean(cast.defense, downfield),
          Mean(cast.targets, speed), Mean(cast.targets, speeding_up), Mean(cast.linemen, speed),
          Mean(cast.linemen, downfield),
          std::min(Mean(cast.linemen, [&](const Actor& a) { return a.At(tick).y; }), 6.0),
          Mean(cast.rushers, at_passer), Mean(cast.rushers, speed), cast.PasserSpeed(tick)});
  if (scene.views.empty()) return view;
  Append(view, {std::clamp(scene.views[tick].Outside(cast.Passer(tick)), -8.0, 3.0)});
  for (const Group* group : {&cast.defense, &cast.targets, &cast.linemen}) {
    Append(view,
           {Mean(*group, [&](const Actor& a) { return Flag(OutsideView(scene, a, tick) > 0); })});
  }
  return view;
}

// The first two of a player's view, which are also compared with his rivals'.
constexpr int kPursuit = 0;
constexpr int kCrowding = 1;

Features PlayerView(const Scene& scene, const Cast& cast, const Actor& player, int tick) {
  const Vec2 at = player.At(tick);
  const Vec2 velocity = player.Velocity(tick);
  // A pursuer aims ahead of his man, the more so the farther away he is.
  const auto toward = [&](const Actor& other) {
    const double lead_s = std::min(Distance(other.At(tick), at) / 10, 1.5);
    return Normalised(at + lead_s * velocity - other.At(tick));
  };
  const auto closing = [&](const Actor& other) { return Dot(other.Velocity(tick), toward(other)); };
  const auto aimed = [&](const Actor& other) {
    const double speed = Norm(other.Velocity(tick));
    return std::min(speed / 3, 1.0) * std::exp(6 * (closing(other) / (speed + 0.01) - 1));
  };
  const auto turning = [&](const Actor& other) {
    return Dot(other.Acceleration(tick), toward(other));
  };
  const std::vector<double> near = SortedDistances(cast.defense, at, tick);
  const double to_sideline = std::min(at.x - scene.left_sideline, scene.right_sideline - at.x);
  Features view;
  Append(view,
         {Mean(cast.defense, closing), -(near[0] + near[1] + near[2] + near[3] + near[4]) / 5,
          Mean(cast.defense, aimed), Mean(cast.defense, turning), Mean(cast.targets, closing),
          Mean(cast.targets, aimed), Mean(cast.linemen, closing), std::min(near[0], 6.0),
          std::min(near[1], 10.0), std::clamp(at.y, -10.0, 25.0), std::min(std::abs(at.x), 25.0),
          velocity.y, at.x < 0 ? -velocity.x : velocity.x, Norm(velocity),
          Dot(player.Acceleration(tick), Normalised(velocity)), player.Acceleration(tick).y,
          std::log(0.5 + Distance(at, cast.Passer(tick))), std::clamp(to_sideline, -2.0, 3.0),
          std::clamp(scene.yards_to_goal.value_or(50) - at.y, -2.0, 3.0)});
  if (!scene.views.empty()) Append(view, {OutsideView(scene, player, tick)});
  return view;
}

// Each player's view, with his lead over the best of the others.
std::vector<Features> PlayerViews(const Scene& scene, const Cast& cast, int tick) {
  std::vector<Features> views;
  for (const Actor* player : cast.eligible) views.push_back(PlayerView(scene, cast, *player, tick));
  for (Features& view : views) {
    for (const int measure : {kPursuit, kCrowding}) {
      float lead = 5;
      for (const Features& other : views) {
        if (&other != &view) lead = std::min(lead, view[measure] - other[measure]);
      }
      view.push_back(std::max(lead, -8.0F));
    }
  }
  return views;
}

}  // namespace

Features PlayTypeFeatures(const Scene& scene) {
  const Cast cast(scene);
  Features features;
  for (const int tick : {6, 11, 16, 22, 28}) {
    const auto advance = [&](const Actor& a) { return a.At(tick).y - a.At(0).y; };
    const std::vector<double> line = Each(cast.linemen, advance);
    const std::vector<double> targets = Each(cast.targets, advance);
    const Vec2 passer = cast.Passer(tick);
    Append(
        features,
        {Median(line), Quantile(line, 0), Quantile(line, 1),
         std::abs(Mean(cast.linemen, [&](const Actor& a) { return a.At(tick).x - a.At(0).x; })),
         Median(targets), Quantile(targets, 0), Quantile(targets, 1),
         Mean(cast.targets, [&](const Actor& a) { return Norm(a.Velocity(tick)); }),
         Mean(cast.targets, [&](const Actor& a) { return Distance(a.At(tick), passer); }), passer.y,
         cast.PasserSpeed(tick), std::min(SortedDistances(cast.targets, passer, tick)[0], 6.0),
         Mean(cast.defense, [&](const Actor& a) { return a.Velocity(tick).y; }),
         Mean(cast.linebackers, advance), Mean(cast.rushers, advance),
         SortedDistances(cast.defense, passer, tick)[2]});
  }
  return features;
}

std::vector<std::vector<Features>> PossessionFeatures(const Scene& scene) {
  const Cast cast(scene);
  std::vector<Features> team_views;
  std::vector<std::vector<Features>> player_views;
  for (int tick = 0; tick <= scene.last_tick; ++tick) {
    team_views.push_back(TeamView(scene, cast, tick));
    player_views.push_back(PlayerViews(scene, cast, tick));
  }
  std::vector<std::vector<Features>> all(scene.last_tick + 1);
  for (int tick = 0; tick <= scene.last_tick; ++tick) {
    for (size_t i = 0; i < cast.eligible.size(); ++i) {
      const Actor& player = *cast.eligible[i];
      Features& features = all[tick].emplace_back();
      Append(features, {Flag(&player == cast.quarterback), Flag(player.unit == Unit::kBack),
                        std::min(tick, 20) * kTickS, std::min(tick, 50) * kTickS});
      for (const int offset : kViewTicks) {
        const int seen = std::clamp(tick + offset, 0, scene.last_tick);
        std::ranges::copy(player_views[seen][i], std::back_inserter(features));
        std::ranges::copy(team_views[seen], std::back_inserter(features));
      }
    }
  }
  return all;
}

double OutsideSign(const Actor& receiver) {
  // A back behind the ball has no side until he takes one.
  const double lateral = receiver.At(receiver.unit == Unit::kBack ? 15 : 0).x;
  return lateral < 0 ? -1 : 1;
}

Features RouteFeatures(const Actor& receiver, int last_tick, bool targeted) {
  const double sign = OutsideSign(receiver);
  const Vec2 start = receiver.At(0);
  Features features;
  Append(features, {sign * start.x, start.y, sign * receiver.velocity_at_snap.x, last_tick * kTickS,
                    Flag(targeted), Flag(receiver.unit == Unit::kBack),
                    Flag(receiver.unit == Unit::kReceiver)});
  const auto describe = [&](int tick) {
    const Vec2 moved = receiver.At(tick) - start;
    const Vec2 velocity = receiver.Velocity(tick);
    Append(features, {sign * moved.x, moved.y, sign * velocity.x, velocity.y});
  };
  for (int eighth = 1; eighth <= 8; ++eighth) describe(last_tick * eighth / 8);
  for (const int tick : {8, 14, 20, 26, 32}) describe(std::min(tick, last_tick));
  // One who is not thrown to goes on with his route, which shows a break that comes late.
  describe(last_tick + (targeted ? 0 : 5));
  return features;
}

}  // namespace filmroom::labeling
