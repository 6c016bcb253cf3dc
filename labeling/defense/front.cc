#include "labeling/defense/front.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace filmroom::labeling {
namespace {

constexpr double kOnLineYd = 1.8;
constexpr double kDeepSafetyYd = 9;

// How far from the ball the linemen of one side stand. `end` is a tight end's place, even if he is
// not there.
struct LineSpacing {
  double guard = 0;
  double tackle = 0;
  double end = 0;
  bool has_end = false;
};

LineSpacing SpacingToward(const Scene& scene, double lateral_yd) {
  constexpr double kUsualSplitYd = 1.55;
  const double sign = std::copysign(1, lateral_yd);
  std::vector<double> places;
  for (const Actor* player : scene.On(Side::kOffense)) {
    const bool on_line = player->unit == Unit::kLineman || player->unit == Unit::kTightEnd;
    if (on_line && player->role != "C" && sign * player->At(0).x > 0)
      places.push_back(sign * player->At(0).x);
  }
  std::ranges::sort(places);
  const bool has_end = places.size() > 2;
  while (places.size() < 3) places.push_back((places.empty() ? 0 : places.back()) + kUsualSplitYd);
  return {places[0], places[1], places[2], has_end};
}

// A defender is head up on a lineman, or on one of his shoulders.
std::string_view TechniqueOf(const Scene& scene, const Actor& defender) {
  constexpr double kShoulderYd = 0.5;
  constexpr double kWidestYd = 2.5;  // outside the tight end
  const Vec2 at = defender.At(0);
  const auto [guard, tackle, end, has_end] = SpacingToward(scene, at.x);
  const double width = std::abs(at.x);
  const bool covers = defender.unit == Unit::kSecondary && width > end;
  if (at.y > kOnLineYd || width > end + kWidestYd || covers) return "";
  if (!has_end && width > tackle + kShoulderYd) return width < end ? "5" : "9";
  const std::array<double, kTechniques.size()> places = {
      0,      kShoulderYd,          guard - kShoulderYd,
      guard,  guard + kShoulderYd,  tackle - kShoulderYd,
      tackle, tackle + kShoulderYd, end - kShoulderYd,
      end,    end + kShoulderYd};
  const auto distance = [&](double place) { return std::abs(place - width); };
  return kTechniques.at(std::ranges::min_element(places, {}, distance) - places.begin());
}

struct DefensiveLineman {
  double lateral_yd = 0;
  std::string technique;
};

// A front is set to the tight end, or with none or two to the formation's strength.
double StrongSign(const Scene& scene, Flank strength) {
  const bool left_end = SpacingToward(scene, -1).has_end;
  if (left_end != SpacingToward(scene, 1).has_end) return left_end ? -1 : 1;
  if (strength == Flank::kMiddle) return 0;
  return strength == Flank::kLeft ? -1 : 1;
}

FrontAlignment AlignmentOf(std::span<const DefensiveLineman> line, double strong_sign) {
  const auto plays = [&](double sign, std::initializer_list<std::string_view> techniques) {
    return std::ranges::any_of(line, [&](const DefensiveLineman& lineman) {
      return sign * lineman.lateral_yd >= 0 &&
             std::ranges::count(techniques, lineman.technique) > 0;
    });
  };
  if (line.size() < 2) return FrontAlignment::kUnknown;
  const bool nose = plays(0, {"0", "1"});
  if (nose && plays(-1, {"2i", "2", "3"}) && plays(1, {"2i", "2", "3"}))
    return FrontAlignment::kBear;
  if (nose && !plays(0, {"2i", "2", "3"}) && (plays(0, {"0"}) || line.size() % 2 == 1))
    return FrontAlignment::kOdd;
  // Otherwise the front is named by the side of its one 3 technique.
  const auto has_three = [&](double sign) {
    return plays(sign, {"3", "4i"}) && !plays(sign, {"1", "2i", "2"});
  };
  if (has_three(-1) == has_three(1))
    return nose && has_three(1) ? FrontAlignment::kOdd : FrontAlignment::kEven;
  return strong_sign == 0 || has_three(strong_sign) ? FrontAlignment::kOver
                                                    : FrontAlignment::kUnder;
}

bool IsDeepSafety(const Actor* defender) {
  return defender->At(0).y > kDeepSafetyYd && !defender->role.ends_with("CB");
}

// A safety who is not in the picture may be deep, so it takes everyone to rule one out.
Shell ShellOf(const Scene& scene, int players_a_side) {
  int seen = 0;
  int deep = 0;
  for (const Actor* defender : scene.On(Side::kDefense)) {
    if (defender->At(0).y > kOnLineYd && !defender->observed.front()) continue;
    ++seen;
    deep += IsDeepSafety(defender) ? 1 : 0;
  }
  if (deep >= 2) return Shell::kTwoHigh;
  if (seen < players_a_side) return Shell::kUnknown;
  return deep == 1 ? Shell::kOneHigh : Shell::kZeroHigh;
}

// Only a corner with a wide receiver across from him can press.
Corners CornersOf(const Scene& scene) {
  constexpr double kAcrossYd = 3;
  constexpr double kPressYd = 2.5;
  bool press = false;
  bool off = false;
  for (const Actor* corner : scene.In(Unit::kSecondary)) {
    const auto is_across = [&](const Actor* receiver) {
      return std::abs(receiver->At(0).x - corner->At(0).x) < kAcrossYd;
    };
    if (corner->role.ends_with("CB") && std::ranges::any_of(scene.In(Unit::kReceiver), is_across))
      (corner->At(0).y < kPressYd ? press : off) = true;
  }
  if (press) return off ? Corners::kMixed : Corners::kPress;
  return off ? Corners::kOff : Corners::kUnknown;
}

}  // namespace

// These bounds agree best with Next Gen Stats' count of the box.
bool IsInBox(const Scene& scene, const Actor& defender) {
  constexpr double kDepthYd = 6.5;
  constexpr double kOutsideTackleYd = 3;
  constexpr double kOutsideTackleOnLineYd = 4;
  const Vec2 at = defender.At(0);
  const double outside = std::abs(at.x) - SpacingToward(scene, at.x).tackle;
  return at.y < kDepthYd &&
         outside < (at.y < kOnLineYd ? kOutsideTackleOnLineYd : kOutsideTackleYd);
}

std::string GapAt(const Scene& scene, double lateral_yd) {
  const LineSpacing spacing = SpacingToward(scene, lateral_yd);
  const auto outside =
      std::ranges::count_if(std::array{spacing.guard, spacing.tackle, spacing.end},
                            [&](double place) { return std::abs(lateral_yd) > place; });
  return fmt::format("{} {}", lateral_yd < 0 ? "left" : "right",
                     std::string_view("ABCD").at(outside));
}

void ChartFront(const Scene& scene, const DefenseRulings& rulings, int players_a_side,
                Chart& chart) {
  std::vector<DefensiveLineman> line;
  int box = 0;
  int deep = 0;
  for (const Actor* defender : scene.On(Side::kDefense)) {
    const auto ruled = rulings.defenders.find(defender->id);
    std::string& technique = chart.players[defender - scene.actors.data()].defender.technique;
    if (ruled != rulings.defenders.end()) technique = ruled->second.technique;
    if (technique.empty()) technique = TechniqueOf(scene, *defender);
    if (!technique.empty()) line.push_back({defender->At(0).x, technique});
    box += IsInBox(scene, *defender) ? 1 : 0;
    deep += IsDeepSafety(defender) ? 1 : 0;
  }
  std::ranges::stable_sort(line, {}, &DefensiveLineman::lateral_yd);

  Front& front = chart.front = rulings.front;
  front.name = fmt::format("{}-{}", scene.In(Unit::kDefensiveLine).size(),
                           scene.In(Unit::kLinebacker).size());
  front.deep_safeties = deep;
  for (const DefensiveLineman& lineman : line)
    front.techniques += (front.techniques.empty() ? "" : " ") + lineman.technique;
  if (!front.box) front.box = box;
  if (front.alignment == FrontAlignment::kUnknown)
    front.alignment = AlignmentOf(line, StrongSign(scene, chart.formation.strength));
  if (front.shell == Shell::kUnknown) front.shell = ShellOf(scene, players_a_side);
  if (front.corners == Corners::kUnknown) front.corners = CornersOf(scene);
}

}  // namespace filmroom::labeling
