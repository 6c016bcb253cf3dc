#include "sim_bridge/playbook/keys.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sim_bridge/playbook/options.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kLineDepthYd = 2.5;
constexpr double kBoxDepthYd = 8;
constexpr double kBoxWidthYd = 8;
// A defender at the wrong level is a key only if nobody is at the right one.
constexpr double kWrongLevelYd = 100;

// A key is the defender who lined up nearest to a spot, among those at its level of the defense.
struct KeySpot {
  std::string_view name;
  Vec2 spot;
};
constexpr auto kKeySpots = std::to_array<KeySpot>({
    {"left-end", {-7, 1}},
    {"right-end", {7, 1}},
    {"left-tackle", {-1.5, 1}},
    {"right-tackle", {1.5, 1}},
    {"left-linebacker", {-3.5, 5}},
    {"middle-linebacker", {0, 5}},
    {"right-linebacker", {3.5, 5}},
    {"left-overhang", {-9, 4.5}},
    {"right-overhang", {9, 4.5}},
    {"left-safety", {-8, 13}},
    {"right-safety", {8, 13}},
});

// Left and right are the offense's.
constexpr auto kDefenderMeasures = std::to_array<Measure>({
    {"depth", "{0} is {1} yd off the line", "{0} is {1} yd into the backfield"},
    {"lateral", "{0} is {1} yd right of the ball", "{0} is {1} yd left of the ball"},
    {"dropped", "{0} has dropped {1} yd", "{0} has come up {1} yd"},
    {"slid", "{0} has moved {1} yd to the right", "{0} has moved {1} yd to the left"},
    {"dropping", "{0} is dropping at {1} yd/s", "{0} is coming up at {1} yd/s"},
    {"sliding", "{0} is moving right at {1} yd/s", "{0} is moving left at {1} yd/s"},
});

constexpr auto kMatchupMeasures = std::to_array<Measure>({
    {"leverage", "{0} is {1} yd inside of him", "{0} is {1} yd outside of him"},
    {"cushion", "{0} is {1} yd deeper than he is", "{0} is {1} yd shallower than he is"},
    {"separation", "{0} is {1} yd from him"},
    {"window", "{0} and the rest leave him {1} yd of room"},
    {"window-lead", "{0} and the rest leave him {1} yd more room than anyone else",
     "{0} and the rest leave him {1} yd less room than someone else"},
});

constexpr auto kDefenseMeasures = std::to_array<Measure>({
    {"blitzers", "the defense blitzes {2}"},
    {"extra-rushers", "the rush has {2} more than usual", "the rush has {2} fewer than usual"},
    {"extra-in-box", "the box has {2} more than usual", "the box has {2} fewer than usual"},
    {"deep", "the defense has {2} deep"},
    {"room", "the nearest rusher is {1} yd from the quarterback"},
});

// 0 on the line between the ends, 1 underneath, and 2 deep.
int LevelOf(Vec2 place) {
  if (place.y < kLineDepthYd && std::abs(place.x) < kBoxWidthYd) return 0;
  return place.y < kBoxDepthYd ? 1 : 2;
}

template <size_t N>
void AddReadings(std::string_view key, const std::array<Measure, N>& measures,
                 const std::array<double, N>& values, std::vector<KeyReading>& readings) {
  for (size_t i = 0; i < N; ++i) readings.push_back({key, &measures[i], values[i]});
}

void ReadDefender(std::string_view key, const Body& defender, std::vector<KeyReading>& readings) {
  const Vec2 moved = defender.position - defender.start;
  AddReadings(key, kDefenderMeasures,
              {defender.position.y, defender.position.x, moved.y, moved.x, defender.velocity.y,
               defender.velocity.x},
              readings);
}

double WindowOf(const Body& receiver, const Moment& moment) {
  const auto gap = [&](const Body& other) { return Distance(other.position, receiver.position); };
  return gap(moment.BestDefender(gap));
}

void ReadMatchup(std::string_view role, const Moment& moment,
                 std::span<const std::string> receivers, std::vector<KeyReading>& readings) {
  // A man is over a receiver if he is in line with him, even at a depth.
  constexpr double kDepthWeight = 0.4;
  const Body& receiver = *moment.Find(role);
  const Body& man = moment.BestDefender([&](const Body& other) {
    return Norm({other.start.x - receiver.start.x, kDepthWeight * other.start.y}) +
           (LevelOf(other.start) == 0 ? kWrongLevelYd : 0);
  });
  double best_other_yd = 0;
  for (const std::string& other : receivers) {
    if (other != role)
      best_other_yd = std::max(best_other_yd, WindowOf(*moment.Find(other), moment));
  }
  const Vec2 offset = man.position - receiver.position;
  const double window_yd = WindowOf(receiver, moment);
  AddReadings(role, kMatchupMeasures,
              {receiver.start.x < 0 ? offset.x : -offset.x, offset.y, Norm(offset), window_yd,
               window_yd - best_other_yd},
              readings);
  ReadDefender(role, man, readings);
}

void ReadDefense(const Moment& moment, std::vector<KeyReading>& readings) {
  const auto count = [&](const auto& test) {
    return static_cast<double>(std::ranges::count_if(moment.defense, test));
  };
  // Of eleven men, four usually rush and seven are in the box.
  const auto usual = [&](double of_eleven) {
    return std::round(of_eleven * static_cast<double>(moment.defense.size()) / 11);
  };
  const auto rushes = [](const Body& man) {
    return IsBlitzing(man) || (LevelOf(man.start) == 0 && man.After(0.5).y < kLineDepthYd);
  };
  const auto in_box = [](const Body& man) {
    return man.position.y < kBoxDepthYd && std::abs(man.position.x) < kBoxWidthYd;
  };
  const auto is_deep = [](const Body& man) { return man.position.y > kBoxDepthYd + 1; };
  AddReadings("defense", kDefenseMeasures,
              {count(IsBlitzing), count(rushes) - usual(4), count(in_box) - usual(7),
               count(is_deep), WindowOf(*moment.Find("QB"), moment)},
              readings);
}

}  // namespace

std::vector<KeyReading> ReadKeys(const Moment& moment, std::span<const std::string> receivers) {
  const auto is_missing = [&](std::string_view role) { return moment.Find(role) == nullptr; };
  if (moment.defense.empty() || is_missing("QB") || std::ranges::any_of(receivers, is_missing))
    return {};
  std::vector<KeyReading> readings;
  ReadDefense(moment, readings);
  for (const std::string& role : receivers) ReadMatchup(role, moment, receivers, readings);
  for (const KeySpot& key : kKeySpots) {
    const Body& defender = moment.BestDefender([&](const Body& other) {
      return Distance(other.start, key.spot) +
             (LevelOf(other.start) == LevelOf(key.spot) ? 0 : kWrongLevelYd);
    });
    ReadDefender(key.name, defender, readings);
  }
  return readings;
}

}  // namespace filmroom::sim_bridge
