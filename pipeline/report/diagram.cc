#include "pipeline/report/diagram.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/model/field.h"
#include "labeling/scouting/diagram_model.h"
#include "labeling/scouting/fronts.h"

namespace filmroom::report {
namespace {

constexpr const char* kOffenseStroke = "#17211c";
constexpr const char* kBallStroke = "#d1341a";
constexpr const char* kDefenseStroke = "#2456a6";
constexpr const char* kFieldStroke = "#ccd6cf";
constexpr double kRadius = 1;
constexpr double kTop = 21;
constexpr double kBottom = -11.5;

// Like any scout card, the layout is not to scale: the box is enlarged, and each flank takes the
// room that is left before its sideline. That also narrows the splits of a play that is moved to a
// hash.
struct CardLayout {
  double filmed_left;
  double filmed_right;
  double left;
  double right;

  Vec2 OnCard(Vec2 place) const {
    constexpr double kBoxYd = 5;
    constexpr double kEnlarged = 1.6;
    const double room = std::max(place.x < 0 ? -filmed_left : filmed_right, 2 * kBoxYd) - kBoxYd;
    const double room_on_card = (place.x < 0 ? -left : right) - kEnlarged * kBoxYd;
    const double x = kEnlarged * std::min(std::abs(place.x), kBoxYd) +
                     std::max(std::abs(place.x) - kBoxYd, 0.0) * std::min(room_on_card / room, 1.0);
    const double y = 1.3 * std::min(place.y, 5.0) + 0.92 * std::max(place.y - 5, 0.0);
    return {std::clamp(std::copysign(x, place.x), left + 0.6, right - 0.6),
            std::clamp(y, kBottom + kRadius, kTop - 0.6)};
  }
};

CardLayout LayoutOf(const labeling::DiagramModel& model, const Field& field, Flank hash) {
  const double from_left = BallFromLeftSideline(model, field, hash);
  return {model.left_sideline, model.right_sideline, -from_left, field.width - from_left};
}

class CardSvg {
 public:
  CardSvg(const CardLayout& layout, bool small)
      : layout_(layout),
        small_(small),
        weight_(small ? 0.5 : 0.22),
        svg_(fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{:.1f} {} {:.1f} {}" fill="none" )"
            R"(stroke-linecap="round" stroke-linejoin="round" font-family="system-ui,sans-serif" )"
            R"(font-weight="700" text-anchor="middle">)",
            layout.left - 0.2, -kTop, layout.right - layout.left + 0.4, kTop - kBottom)) {}

  void DrawField(const Field& field) {
    for (int yard = -8; yard <= 20; ++yard) {
      const double y = layout_.OnCard({0, 1.0 * yard}).y;
      if (yard % kYardsBetweenLines == 0) {
        DrawPolyline({{layout_.left, y}, {layout_.right, y}}, kFieldStroke, yard == 0 ? 0.2 : 0.09);
      } else if (!small_) {
        for (const double x : {layout_.left + field.hash_ticks_from_sideline,
                               layout_.right - field.hash_ticks_from_sideline})
          DrawPolyline({{x - 0.35, y}, {x + 0.35, y}}, kFieldStroke, 0.09);
      }
    }
    for (const double x : {layout_.left, layout_.right})
      DrawPolyline({{x, kBottom}, {x, kTop}}, kFieldStroke, 0.3);
  }

  // A route ends in an arrow, and a block in a bar. Motion is a zigzag.
  void DrawAssignment(const labeling::DiagramPlayer& player) {
    const char* color = player.gets_ball ? kBallStroke : kOffenseStroke;
    if (!player.motion.empty())
      DrawPolyline(Zigzag(layout_.OnCard(player.motion.front()), layout_.OnCard(player.place)),
                   color, 0.7 * weight_);
    if (player.path.empty()) return;
    const std::vector<Vec2> path = OnCard(player.path);
    DrawPolyline(path, color, weight_);
    const Vec2 tip = path.back();
    const Vec2 along = Normalized(tip - path[path.size() - 2]);
    const Vec2 across = Perpendicular(along);
    if (player.ending == labeling::DiagramPlayer::Ending::kBlock)
      DrawPolyline({tip + 0.65 * across, tip - 0.65 * across}, color, weight_);
    if (player.ending == labeling::DiagramPlayer::Ending::kArrow)
      DrawPolyline({tip, tip - along + 0.45 * across, tip - along - 0.45 * across, tip}, color,
                   weight_, fmt::format(R"( fill="{}")", color));
  }

  // A pass or a pitch is dashed, with the ball on it. A handoff is two bars.
  void DrawBall(const labeling::DiagramModel& model) {
    if (!model.flight.empty()) {
      const std::vector<Vec2> flight = OnCard(model.flight);
      DrawPolyline(flight, kBallStroke, 0.65 * weight_, R"( stroke-dasharray=".55 .6")");
      const Vec2 ball = Lerp(flight[0], flight[1], 0.7);
      const Vec2 direction = flight[1] - flight[0];
      svg_ += fmt::format(
          R"svg(<path d="M-.75 0Q0 -.8 .75 0Q0 .8 -.75 0" fill="#8a4b1f" transform="translate({:.1f} {:.1f}) rotate({:.0f})"/>)svg",
          ball.x, -ball.y, -57.3 * std::atan2(direction.y, direction.x));
    }
    for (const Vec2 mesh : OnCard(model.handoff)) {
      for (const double y : {-0.22, 0.22})
        DrawPolyline({mesh + Vec2{-0.7, y}, mesh + Vec2{0.7, y}}, kBallStroke, 0.8 * weight_);
    }
  }

  // The center is a square, and whoever gets the ball is filled in.
  void DrawOffensivePlayer(const labeling::DiagramPlayer& player) {
    const Vec2 at = layout_.OnCard(player.place);
    svg_ += fmt::format(
        R"(<rect x="{:.2f}" y="{:.2f}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}" stroke-width="{:.2f}"/>)",
        at.x - kRadius, -at.y - kRadius, 2 * kRadius, 2 * kRadius, player.role == "C" ? 0 : kRadius,
        player.gets_ball ? kBallStroke : "#fff", player.gets_ball ? kBallStroke : kOffenseStroke,
        0.7 * weight_);
    DrawLabel(at, player.label, player.label.size() > 2 ? 0.72 : 0.95,
              player.gets_ball ? "#fff" : kOffenseStroke);
  }

  void DrawDefender(const labeling::DiagramPlayer& player) {
    DrawLabel(layout_.OnCard(player.place), player.label, 1.75, kDefenseStroke);
  }

  std::string Finish() { return std::move(svg_) + "</svg>"; }

 private:
  static std::vector<Vec2> Zigzag(Vec2 from, Vec2 to) {
    const int segments = static_cast<int>(Distance(from, to) / 0.55);
    std::vector<Vec2> points = {from};
    for (int i = 1; i < segments; ++i)
      points.push_back(Lerp(from, to, 1.0 * i / segments) +
                       (i % 2 == 0 ? 0.3 : -0.3) * Perpendicular(Normalized(to - from)));
    points.push_back(to);
    return points;
  }

  std::vector<Vec2> OnCard(std::vector<Vec2> points) const {
    for (Vec2& point : points) point = layout_.OnCard(point);
    return points;
  }

  void DrawPolyline(const std::vector<Vec2>& points, const char* color, double width,
                    std::string_view attributes = "") {
    svg_ += fmt::format(R"(<polyline stroke="{}" stroke-width="{:.2f}"{} points=")", color, width,
                        attributes);
    for (const Vec2 point : points) svg_ += fmt::format("{:.2f},{:.2f} ", point.x, -point.y);
    svg_ += R"("/>)";
  }

  void DrawLabel(Vec2 at, std::string text, double size, const char* color) {
    std::erase_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '$'; });
    if (small_ || text.empty()) return;
    svg_ += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{}" fill="{}">{}</text>)", at.x,
                        0.36 * size - at.y, size, color, text);
  }

  CardLayout layout_;
  bool small_;
  double weight_;
  std::string svg_;
};

}  // namespace

std::string PlayDiagram(const Play& play, const DiagramOptions& options) {
  if (play.chart.formation.name.empty()) return "";
  labeling::DiagramModel model = labeling::DiagramModelOf(play);
  if (options.flipped) Flip(model);
  if (!options.front.empty()) model.defense = labeling::LineUpFront(options.front, model.offense);
  const Field field = FieldOf(play.field);
  CardSvg card(LayoutOf(model, field, options.hash), options.small);
  card.DrawField(field);
  for (const labeling::DiagramPlayer& player : model.defense) card.DrawDefender(player);
  card.DrawBall(model);
  for (const labeling::DiagramPlayer& player : model.offense) card.DrawAssignment(player);
  for (const labeling::DiagramPlayer& player : model.offense) card.DrawOffensivePlayer(player);
  return card.Finish();
}

}  // namespace filmroom::report
