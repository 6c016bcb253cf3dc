#include "labeling/action/routes.h"

#include <algorithm>
#include <cmath>

#include "labeling/action/route_features.h"

namespace filmroom::labeling {
namespace {

// Past this, a receiver is improvising for a quarterback in trouble.
constexpr int kMaxRouteTicks = 45;
// The classifier's class for a back or tight end who stays in.
constexpr std::string_view kBlock = "block";

std::string AlignmentOf(const Actor& receiver) {
  if (receiver.unit == Unit::kBack) return "backfield";
  if (receiver.unit != Unit::kReceiver) return "tight";
  return receiver.role.ends_with("WR") ? "wide" : "slot";
}

std::string TurnOf(const TwoLegs& legs, double outside_sign) {
  if (legs.second == Heading::kStop || Along(legs.second).y < -0.5) return "back";
  const double outward = outside_sign * (Along(legs.second).x - Along(legs.first).x);
  if (std::abs(outward) < 0.2) return "none";
  return outward > 0 ? "out" : "in";
}

}  // namespace

Facts Route::facts() const {
  return {{"shape", shape}, {"from", alignment}, {"depth", depth_yd}, {"break", turn}};
}

int RoutesEnd(const Possession& possession) {
  return std::min(possession.arrival_tick, kMaxRouteTicks);
}

std::optional<Route> ReadRoute(const Actor& receiver, const Possession& possession,
                               const Classifier& shapes, const std::string& override_name) {
  const bool targeted = &receiver == possession.player;
  const int last_tick = RoutesEnd(possession);
  std::vector<float> scores = shapes.Scores(RouteFeatures(receiver, last_tick, targeted));
  for (size_t i = 0; i < scores.size(); ++i) {
    if (shapes.classes()[i] == override_name) scores[i] = 1e3;
    if (shapes.classes()[i] == kBlock &&
        (targeted || (!override_name.empty() && override_name != kBlock)))
      scores[i] = -1e3;
  }
  LogSoftmax(scores);
  const auto best = std::ranges::max_element(scores) - scores.begin();
  if (shapes.classes()[best] == kBlock) return std::nullopt;

  Route route{.shape = shapes.classes()[best],
              .alignment = AlignmentOf(receiver),
              .legs = FitTwoLegs(receiver, 0, std::max(last_tick, 2)),
              .confidence = std::exp(scores[best])};
  route.turn = TurnOf(route.legs, OutsideSign(receiver));
  route.depth_yd = receiver.At(route.turn == "none" ? last_tick : route.legs.turn_tick).y;
  return route;
}

bool Contradicts(const Actor& receiver, const std::string& name, const Possession& possession,
                 const Classifier& shapes) {
  constexpr double kMinProbability = 0.01;
  const auto shape = std::ranges::find(shapes.classes(), name);
  if (shape == shapes.classes().end() || name == kBlock) return false;
  std::vector<float> scores = shapes.Scores(RouteFeatures(receiver, RoutesEnd(possession), false));
  LogSoftmax(scores);
  return std::exp(scores[shape - shapes.classes().begin()]) < kMinProbability;
}

}  // namespace filmroom::labeling
