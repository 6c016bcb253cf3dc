#include "pipeline/report/card_layout.h"

#include <algorithm>

#include "data/model/field.h"

namespace filmroom::report {
namespace {

double OnCardScale(const std::vector<Vec2>& knots, double yards) {
  yards = std::clamp(yards, knots.front().x, knots.back().x);
  const auto next =
      std::ranges::lower_bound(knots.begin() + 1, knots.end() - 1, yards, {}, &Vec2::x);
  const Vec2 last = *(next - 1);
  return std::lerp(last.y, next->y, (yards - last.x) / (next->x - last.x));
}

// The yards from the ball to the widest point of the drawing on one side.
double DrawnWidth(const Drawing& drawing, double side) {
  double width_yd = 0;
  for (const std::vector<DrawnPlayer>* team : {&drawing.offense, &drawing.defense}) {
    for (const DrawnPlayer& player : *team) {
      width_yd = std::max(width_yd, side * player.place.x);
      for (const Vec2 corner : DrawnCourse(player, {}))
        width_yd = std::max(width_yd, side * corner.x);
    }
  }
  return width_yd;
}

}  // namespace

Vec2 CardLayout::OnCard(Vec2 place) const {
  return {OnCardScale(across, place.x), OnCardScale(downfield, place.y)};
}

CardLayout LayOutCard(const Drawing& drawing, const DiagramOptions& options) {
  constexpr double kBoxYd = 5.5;
  constexpr double kBoxOnCard = 1.85 * kBoxYd;
  const Field field = FieldOf(drawing.field);
  const double hash_yd = field.hash_ticks_from_sideline;
  double from_left_yd = drawing.ball_from_left;
  if (options.hash != Flank::kUnknown) {
    const bool left = (options.hash == Flank::kLeft) != options.flipped;
    from_left_yd = options.hash == Flank::kMiddle ? field.width / 2
                   : left                         ? hash_yd
                                                  : field.width - hash_yd;
  }
  // The hash marks are drawn a little toward the middle, which leaves the short side more room.
  const auto ball_on_card = [&](double yards) {
    return kCardSize.x * (0.5 + 0.7 * (yards / field.width - 0.5));
  };
  const double ball = ball_on_card(from_left_yd);
  const auto room_yd = [&](double side, double to_sideline_yd) {
    return side * std::max({to_sideline_yd, DrawnWidth(drawing, side) + 1, 2 * kBoxYd});
  };
  CardLayout layout{{{room_yd(-1, from_left_yd), 0},
                     {-kBoxYd, ball - kBoxOnCard},
                     {kBoxYd, ball + kBoxOnCard},
                     {room_yd(1, field.width - from_left_yd), kCardSize.x}},
                    {{-9, kCardSize.y}, {0, 20.5}, {5, 12}, {20, 0}},
                    ball_on_card(hash_yd)};
  const bool turned = options.subject == Side::kDefense;
  if (options.flipped != turned) {
    for (Vec2& knot : layout.across) knot.y = kCardSize.x - knot.y;
  }
  if (turned) {
    for (Vec2& knot : layout.downfield) knot.y = kCardSize.y - knot.y;
  }
  return layout;
}

}  // namespace filmroom::report
