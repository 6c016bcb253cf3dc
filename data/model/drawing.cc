#include "data/model/drawing.h"

#include <algorithm>
#include <cmath>

#include "data/base/polyline.h"
#include "data/base/statistics.h"
#include "data/base/utf8.h"
#include "data/model/field.h"

namespace filmroom {
namespace {

bool IsDrawnLabel(std::string_view label) {
  return CountCharacters(label) <= 3 &&
         std::ranges::none_of(label, [](unsigned char byte) { return byte < ' '; });
}

std::string FaultInDrawnPlayer(const DrawnPlayer& player, bool on_offense,
                               std::span<const DrawnPlayer> opponents) {
  constexpr double kMaxYd = 70;
  const auto on_field = [](Vec2 point) {
    return std::abs(point.x) + std::abs(point.y) < 2 * kMaxYd;
  };
  if (player.role.empty() || player.role.size() > 16) return "a role has 1 to 16 characters";
  if (!IsDrawnLabel(player.letter) || !IsDrawnLabel(player.jersey))
    return "a label has at most three characters";
  if (std::max(player.path.size(), player.motion.size()) > kMaxDrawnCorners)
    return "a line has at most " + std::to_string(kMaxDrawnCorners) + " corners";
  if (!on_field(player.place) || !std::ranges::all_of(player.path, on_field) ||
      !std::ranges::all_of(player.motion, on_field))
    return "a point is off the field";
  if (on_offense ? std::max(player.place.y, player.at_snap().y) > 0 : player.place.y < 0)
    return "a man is offside";
  if ((player.job == DrawnJob::kNone) != player.path.empty())
    return "a job needs a path, and a path a job";
  if (player.job != DrawnJob::kNone && on_offense == (player.job >= DrawnJob::kRush))
    return "a man has a job of the other side's";
  if (!player.target.empty() && FindDrawn(opponents, player.target) == nullptr)
    return "a man's target is not on the other side";
  if (!player.target.empty() && !IsBlock(player.job) && player.job != DrawnJob::kMan)
    return "only a block or man coverage has a target";
  return "";
}

// How far along his course a man is when he takes the ball.
double YardsToExchange(Delivery delivery, std::span<const Vec2> course, Vec2 passer) {
  // These keep the ball's mark clear of the man's circle and of his arrowhead.
  constexpr double kFirstStepYd = 1.3;
  constexpr double kLastStrideYd = 1.6;
  constexpr double kPitchLeadYd = 3.5;
  if (delivery == Delivery::kPass) return PolylineLength(course) - kLastStrideYd;
  if (delivery == Delivery::kScreen) {
    const auto past_line = std::ranges::find_if(course, [](Vec2 corner) { return corner.y > 0; });
    return PolylineLength({course.begin(), past_line});
  }
  const double nearest_yd = NearestAlongPolyline(course, passer);
  return std::max(nearest_yd, delivery == Delivery::kPitch ? kPitchLeadYd : kFirstStepYd);
}

}  // namespace

const DrawnPlayer* FindDrawn(std::span<const DrawnPlayer> side, std::string_view role) {
  const auto found = std::ranges::find(side, role, &DrawnPlayer::role);
  return found == side.end() ? nullptr : &*found;
}

std::vector<Vec2> DrawnCourse(const DrawnPlayer& player, std::span<const DrawnPlayer> opponents) {
  std::vector<Vec2> course = {player.at_snap()};
  course.insert(course.end(), player.path.begin(), player.path.end());
  const DrawnPlayer* target = FindDrawn(opponents, player.target);
  if (target != nullptr && !player.path.empty()) course.back() = target->place;
  return course;
}

std::optional<DrawnExchange> ExchangeIn(const Drawing& drawing) {
  const DrawnPlayer* passer = FindDrawn(drawing.offense, "QB");
  const DrawnPlayer* taker = FindDrawn(drawing.offense, drawing.ball_to);
  if (passer == nullptr || taker == nullptr || taker == passer) return std::nullopt;
  const std::vector<Vec2> passers = DrawnCourse(*passer, drawing.defense);
  const std::vector<Vec2> takers = DrawnCourse(*taker, drawing.defense);
  // After a handoff he may carry out a fake, so only his first leg leads to the exchange.
  const Vec2 from =
      drawing.delivery == Delivery::kHandoff && passers.size() > 1 ? passers[1] : passers.back();
  return DrawnExchange{from,
                       PointAlongPolyline(takers, YardsToExchange(drawing.delivery, takers, from))};
}

void Flip(Drawing& drawing) {
  for (std::vector<DrawnPlayer>* side : {&drawing.offense, &drawing.defense}) {
    for (DrawnPlayer& player : *side) {
      player.place.x = -player.place.x;
      for (Vec2& corner : player.path) corner.x = -corner.x;
      for (Vec2& corner : player.motion) corner.x = -corner.x;
    }
  }
  drawing.ball_from_left = FieldOf(drawing.field).width - drawing.ball_from_left;
}

std::string FaultInDrawing(const Drawing& drawing) {
  if (!(drawing.ball_from_left > 0 && drawing.ball_from_left < FieldOf(drawing.field).width))
    return "the ball is out of bounds";
  if (std::ranges::count(kSupportedPlayersASide, Count(drawing.offense)) == 0)
    return "the offense must have 8, 9, 11 or 12 men";
  if (!drawing.defense.empty() && drawing.defense.size() != drawing.offense.size())
    return "the defense must have as many men as the offense, or none";
  for (const char* role : {"QB", "LG", "C", "RG"}) {
    if (FindDrawn(drawing.offense, role) == nullptr)
      return std::string("the offense has no ") + role;
  }
  const DrawnPlayer* taker = FindDrawn(drawing.offense, drawing.ball_to);
  if (!drawing.ball_to.empty() && (taker == nullptr || taker->is_lineman()))
    return "the ball must go to a back or a receiver";
  if ((taker != nullptr && taker->is_eligible()) != (drawing.delivery != Delivery::kNone))
    return "a delivery needs a man to take the ball, and that man a delivery";
  for (const bool on_offense : {true, false}) {
    const std::vector<DrawnPlayer>& side = on_offense ? drawing.offense : drawing.defense;
    for (const DrawnPlayer& player : side) {
      if (FindDrawn(side, player.role) != &player) return "two men of a side have the same role";
      std::string fault =
          FaultInDrawnPlayer(player, on_offense, on_offense ? drawing.defense : drawing.offense);
      if (!fault.empty()) return fault;
    }
  }
  return "";
}

}  // namespace filmroom
