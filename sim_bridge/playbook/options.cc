#include "sim_bridge/playbook/options.h"

#include <algorithm>
#include <cmath>

#include "data/model/role.h"

namespace filmroom::sim_bridge {
namespace {

// A defender farther than this from anything has no bearing on it.
constexpr double kOutOfPlayYd = 10;

constexpr auto kTargetMeasures = std::to_array<Measure>({
    {"window", "{0} has {1} yd of room", "", "room"},
    {"help", "the second defender is {1} yd from {0}", "", "distance from a second defender"},
    {"lane", "the nearest defender is {1} yd from the throwing lane", "", "a clear throwing lane"},
    {"depth", "{0} is {1} yd downfield", "{0} is {1} yd behind the line", "depth"},
    {"width", "{0} is {1} yd wide of the ball", "", "width"},
    {"braking", "{0} is slowing by {1} yd/s²", "{0} is speeding up by {1} yd/s²",
     "a man who is settling"},
    {"cutting", "{0} is changing his velocity by {1} yd/s²", "", "a man in his break"},
    {"converging", "the coverage is breaking toward {0} at {1} yd/s²",
     "the coverage is breaking away from {0} at {1} yd/s²",
     "the man whom the coverage breaks toward"},
});

constexpr auto kPocketMeasures = std::to_array<Measure>({
    {"time", "he has had the ball {1} s"},
    {"room", "the nearest rusher will be {1} yd from him in half a second"},
    {"lane", "he has {1} yd to run before the first defender"},
    {"blitzers", "the defense blitzes {2}"},
    {"window", "his most open receiver has {1} yd of room"},
    {"braking", "a receiver is slowing by {1} yd/s²"},
    {"converging", "the coverage is breaking toward a receiver at {1} yd/s²"},
});

constexpr auto kHoleMeasures = std::to_array<Measure>({
    {"room", "the nearest defender is {1} yd from {0}", "", "room"},
    {"numbers", "blockers outnumber defenders at {0} by {1}",
     "defenders outnumber blockers at {0} by {1}", "more blockers than defenders"},
    {"backer", "the nearest linebacker is {1} yd wide of {0}", "", "no linebacker behind it"},
    {"off-course", "{0} is {1} yd off his course", "", "a change of course"},
    {"across", "{0} is {1} yd to one side of him", "", "distance across the field"},
    {"flow", "{0} is {1} yd toward the side to which the line is moving",
     "{0} is {1} yd toward the side that the line is leaving",
     "the side to which the line is moving"},
    {"width", "{0} is {1} yd wide of the ball", "", "width"},
});

constexpr auto kBlockMeasures = std::to_array<Measure>({
    {"distance", "{0} is {1} yd away", "", "distance"},
    {"meeting", "their courses bring {0} {1} yd from him", "", "a man who is off his course"},
    {"depth", "{0} is {1} yd off the line", "{0} is {1} yd into the backfield", "depth"},
    {"step", "{0} is {1} yd to the side of his first step",
     "{0} is {1} yd to the side away from his first step", "the side of his first step"},
    {"claim", "he is {1} yd nearer to {0} than any teammate", "a teammate is {1} yd nearer to {0}",
     "a man with no teammate nearer"},
});

struct Hole {
  std::string_view name;
  double lateral_yd;
};
constexpr auto kHoles = std::to_array<Hole>({{"left-D", -7.5},
                                             {"left-C", -4},
                                             {"left-B", -2.4},
                                             {"left-A", -0.8},
                                             {"right-A", 0.8},
                                             {"right-B", 2.4},
                                             {"right-C", 4},
                                             {"right-D", 7.5}});

// The least of a distance over some players, and at most `limit_yd`.
double Least(const std::vector<Body>& players, const auto& distance,
             double limit_yd = kOutOfPlayYd) {
  for (const Body& player : players) limit_yd = std::min<double>(limit_yd, distance(player));
  return limit_yd;
}

double DistanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
  const double length = std::max(Distance(from, to), 1e-6);
  const double share = std::clamp(Dot(point - from, to - from) / Square(length), 0.0, 1.0);
  return Distance(point, Lerp(from, to, share));
}

Option TargetOption(const Body& receiver, const Moment& moment) {
  constexpr double kWideOpenYd = 5;
  constexpr Vec2 kUsualPocket = {0, -7};
  const Vec2 soon = receiver.After(0.5);
  std::vector<double> gaps_yd = {kOutOfPlayYd, kOutOfPlayYd};
  double lane_yd = kWideOpenYd;
  double converging = 0;
  double covering = 0;
  for (const Body& defender : moment.defense) {
    gaps_yd.push_back(Distance(defender.After(0.5), soon));
    if (defender.position.y <= 0) continue;
    ++covering;
    lane_yd = std::min(lane_yd, DistanceToSegment(defender.After(0.5), kUsualPocket, soon));
    converging += Dot(defender.acceleration, Normalized(receiver.After(0.8) - defender.position));
  }
  std::ranges::sort(gaps_yd);
  return {
      std::string(receiver.role),
      receiver.position,
      {std::min(gaps_yd[0], kWideOpenYd), gaps_yd[1], lane_yd, receiver.position.y,
       std::abs(receiver.position.x), -Dot(receiver.acceleration, Normalized(receiver.velocity)),
       Norm(receiver.acceleration), converging / std::max(covering, 1.0)}};
}

std::vector<Option> TargetOptions(const Moment& moment) {
  std::vector<Option> options;
  for (const Body& player : moment.offense) {
    if (IsBackOrReceiver(player.role)) options.push_back(TargetOption(player, moment));
  }
  return options;
}

Option PocketOption(const Moment& moment, const Body& passer) {
  const std::vector<Option> targets = TargetOptions(moment);
  const auto most = [&](std::string_view attribute) {
    const size_t index = IndexOfMeasure(OptionKind::kTarget, attribute);
    double value = 0;
    for (const Option& target : targets) {
      if (target.position.y > 0) value = std::max(value, target.values[index]);
    }
    return value;
  };
  const auto rush = [&](const Body& other) { return Distance(other.After(0.5), passer.position); };
  const auto ahead = [&](const Body& other) {
    const Vec2 offset = other.position - passer.position;
    return offset.y > std::abs(offset.x) / 2 ? Norm(offset) : kOutOfPlayYd;
  };
  return {"now",
          passer.position,
          {moment.tick * kTickS, Least(moment.defense, rush), Least(moment.defense, ahead),
           static_cast<double>(std::ranges::count_if(moment.defense, IsBlitzing)), most("window"),
           most("braking"), most("converging")}};
}

Option HoleOption(const Hole& hole, const Moment& moment, const Body& runner) {
  constexpr double kNearYd = 2.5;
  constexpr double kSecondLevelYd = 2;
  // The outer holes reach to the sidelines.
  const double course_yd = runner.After(0.8).x;
  const bool is_beyond =
      std::abs(hole.lateral_yd) == kHoles.back().lateral_yd && course_yd / hole.lateral_yd > 1;
  const Vec2 place = {is_beyond ? course_yd : hole.lateral_yd, 0};
  const auto gap = [&](const Body& other) { return Distance(other.After(0.3), place); };
  double numbers = 0;
  double flow_yd_per_s = 0;
  double linemen = 0;
  for (const Body& other : moment.defense) numbers -= std::exp(-Square(gap(other) / kNearYd));
  for (const Body& mate : moment.offense) {
    if (&mate != &runner) numbers += std::exp(-Square(gap(mate) / kNearYd));
    if (!IsOffensiveLineRole(mate.role)) continue;
    flow_yd_per_s += mate.velocity.x;
    ++linemen;
  }
  const auto backer = [&](const Body& other) {
    return other.position.y > kSecondLevelYd && other.position.y < kOutOfPlayYd
               ? std::abs(other.After(0.3).x - place.x)
               : kOutOfPlayYd;
  };
  return {std::string(hole.name),
          {place.x, kSecondLevelYd},
          {Least(moment.defense, gap, 4), numbers, Least(moment.defense, backer, 5),
           std::abs(course_yd - place.x), std::abs(runner.position.x - place.x),
           std::tanh(flow_yd_per_s / std::max(linemen, 1.0)) * place.x, std::abs(place.x)}};
}

Option BlockOption(const Body& defender, const Moment& moment, const Body& blocker) {
  const Vec2 offset = defender.position - blocker.position;
  const auto from_mate = [&](const Body& mate) {
    return &mate == &blocker ? kOutOfPlayYd : Distance(mate.position, defender.position);
  };
  return {
      std::string(defender.role),
      defender.position,
      {Norm(offset), Distance(defender.After(0.6), blocker.After(0.6)), defender.position.y,
       std::tanh(blocker.velocity.x) * offset.x, Least(moment.offense, from_mate) - Norm(offset)}};
}

}  // namespace

std::span<const Measure> MeasuresOf(OptionKind kind) {
  return std::array<std::span<const Measure>, 4>{kTargetMeasures, kPocketMeasures, kHoleMeasures,
                                                 kBlockMeasures}
      .at(static_cast<size_t>(kind));
}

size_t IndexOfMeasure(OptionKind kind, std::string_view attribute) {
  const std::span<const Measure> measures = MeasuresOf(kind);
  return std::ranges::find(measures, attribute, &Measure::attribute) - measures.begin();
}

std::vector<Option> OptionsOf(OptionKind kind, const Moment& moment, const Body& chooser) {
  constexpr double kBlockableYd = 7;
  if (moment.defense.empty()) return {};
  if (kind == OptionKind::kTarget) return TargetOptions(moment);
  if (kind == OptionKind::kPocket) return {PocketOption(moment, chooser)};
  std::vector<Option> options;
  if (kind == OptionKind::kHole) {
    for (const Hole& hole : kHoles) options.push_back(HoleOption(hole, moment, chooser));
    return options;
  }
  for (const Body& defender : moment.defense) {
    if (Distance(defender.position, chooser.position) < kBlockableYd)
      options.push_back(BlockOption(defender, moment, chooser));
  }
  return options;
}

size_t HoleAt(double lateral_yd) {
  const auto miss = [&](const Hole& hole) { return std::abs(hole.lateral_yd - lateral_yd); };
  return std::ranges::min_element(kHoles, {}, miss) - kHoles.begin();
}

bool IsBlitzing(const Body& defender) {
  constexpr Vec2 kBackfield = {0, -5};
  constexpr double kChargeYdPerS = 1.5;
  const bool began_on_line = defender.start.y < 2.5 && std::abs(defender.start.x) < 8;
  return !began_on_line && defender.After(1).y < 3 &&
         Dot(defender.velocity, Normalized(kBackfield - defender.position)) > kChargeYdPerS;
}

}  // namespace filmroom::sim_bridge
