#include "pipeline/report/diagram.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/model/field.h"
#include "pipeline/report/chalk.h"
#include "pipeline/report/fronts.h"

namespace filmroom::report {
namespace {

constexpr const char* kInk = "#17211c";
constexpr const char* kBall = "#d1341a";
constexpr const char* kDefense = "#2456a6";
constexpr const char* kPaint = "#ccd6cf";
constexpr double kRadius = 1;
constexpr double kTop = 21;
constexpr double kBottom = -11.5;

// Like any scout card, it is not to scale: the box is enlarged, and each flank takes the room that
// is left before its sideline. That also narrows the splits of a play that is moved to a hash.
struct Layout {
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

Layout LayoutOf(const Chalk& chalk, const Field& field, Flank hash) {
  const double near_yd = field.hash_ticks_from_sideline;
  const double from_left = hash == Flank::kLeft    ? near_yd
                           : hash == Flank::kRight ? field.width - near_yd
                           : hash == Flank::kMiddle
                               ? field.width / 2
                               : std::clamp(-chalk.left_sideline, near_yd, field.width - near_yd);
  return {chalk.left_sideline, chalk.right_sideline, -from_left, field.width - from_left};
}

class Card {
 public:
  Card(const Layout& layout, bool small)
      : layout_(layout),
        small_(small),
        weight_(small ? 0.5 : 0.22),
        svg_(fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{:.1f} {} {:.1f} {}" fill="none" )"
            R"(stroke-linecap="round" stroke-linejoin="round" font-family="system-ui,sans-serif" )"
            R"(font-weight="700" text-anchor="middle">)",
            layout.left - 0.2, -kTop, layout.right - layout.left + 0.4, kTop - kBottom)) {}

  void PaintField(const Field& field) {
    for (int yard = -8; yard <= 20; ++yard) {
      const double y = layout_.OnCard({0, 1.0 * yard}).y;
      if (yard % kYardsBetweenLines == 0) {
        Stroke({{layout_.left, y}, {layout_.right, y}}, kPaint, yard == 0 ? 0.2 : 0.09);
      } else if (!small_) {
        for (const double x : {layout_.left + field.hash_ticks_from_sideline,
                               layout_.right - field.hash_ticks_from_sideline})
          Stroke({{x - 0.35, y}, {x + 0.35, y}}, kPaint, 0.09);
      }
    }
    for (const double x : {layout_.left, layout_.right})
      Stroke({{x, kBottom}, {x, kTop}}, kPaint, 0.3);
  }

  // A route ends in an arrow, and a block in a bar. Motion is a zigzag.
  void Assignment(const ChalkPlayer& player) {
    const char* colour = player.gets_ball ? kBall : kInk;
    if (!player.motion.empty())
      Stroke(Zigzag(layout_.OnCard(player.motion.front()), layout_.OnCard(player.place)), colour,
             0.7 * weight_);
    if (player.path.empty()) return;
    const std::vector<Vec2> path = OnCard(player.path);
    Stroke(path, colour, weight_);
    const Vec2 tip = path.back();
    const Vec2 along = Normalised(tip - path[path.size() - 2]);
    const Vec2 across = Perpendicular(along);
    if (player.ending == ChalkPlayer::Ending::kBlock)
      Stroke({tip + 0.65 * across, tip - 0.65 * across}, colour, weight_);
    if (player.ending == ChalkPlayer::Ending::kArrow)
      Stroke({tip, tip - along + 0.45 * across, tip - along - 0.45 * across, tip}, colour, weight_,
             fmt::format(R"( fill="{}")", colour));
  }

  // A pass or a pitch is dashed, with the ball on it. A handoff is two bars.
  void Ball(const Chalk& chalk) {
    if (!chalk.flight.empty()) {
      const std::vector<Vec2> flight = OnCard(chalk.flight);
      Stroke(flight, kBall, 0.65 * weight_, R"( stroke-dasharray=".55 .6")");
      const Vec2 ball = Lerp(flight[0], flight[1], 0.7);
      const Vec2 way = flight[1] - flight[0];
      svg_ += fmt::format(
          R"svg(<path d="M-.75 0Q0 -.8 .75 0Q0 .8 -.75 0" fill="#8a4b1f" transform="translate({:.1f} {:.1f}) rotate({:.0f})"/>)svg",
          ball.x, -ball.y, -57.3 * std::atan2(way.y, way.x));
    }
    for (const Vec2 mesh : OnCard(chalk.handoff)) {
      for (const double y : {-0.22, 0.22})
        Stroke({mesh + Vec2{-0.7, y}, mesh + Vec2{0.7, y}}, kBall, 0.8 * weight_);
    }
  }

  // The centre is a square, and whoever gets the ball is filled in.
  void Attacker(const ChalkPlayer& player) {
    const Vec2 at = layout_.OnCard(player.place);
    svg_ += fmt::format(
        R"(<rect x="{:.2f}" y="{:.2f}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}" stroke-width="{:.2f}"/>)",
        at.x - kRadius, -at.y - kRadius, 2 * kRadius, 2 * kRadius, player.role == "C" ? 0 : kRadius,
        player.gets_ball ? kBall : "#fff", player.gets_ball ? kBall : kInk, 0.7 * weight_);
    Letter(at, player.label, player.label.size() > 2 ? 0.72 : 0.95,
           player.gets_ball ? "#fff" : kInk);
  }

  void Defender(const ChalkPlayer& player) {
    Letter(layout_.OnCard(player.place), player.label, 1.75, kDefense);
  }

  std::string Finish() { return std::move(svg_) + "</svg>"; }

 private:
  static std::vector<Vec2> Zigzag(Vec2 from, Vec2 to) {
    const int teeth = static_cast<int>(Distance(from, to) / 0.55);
    std::vector<Vec2> points = {from};
    for (int i = 1; i < teeth; ++i)
      points.push_back(Lerp(from, to, 1.0 * i / teeth) +
                       (i % 2 == 0 ? 0.3 : -0.3) * Perpendicular(Normalised(to - from)));
    points.push_back(to);
    return points;
  }

  std::vector<Vec2> OnCard(std::vector<Vec2> points) const {
    for (Vec2& point : points) point = layout_.OnCard(point);
    return points;
  }

  void Stroke(const std::vector<Vec2>& points, const char* colour, double width,
              std::string_view more = "") {
    svg_ += fmt::format(R"(<polyline stroke="{}" stroke-width="{:.2f}"{} points=")", colour, width,
                        more);
    for (const Vec2 point : points) svg_ += fmt::format("{:.2f},{:.2f} ", point.x, -point.y);
    svg_ += R"("/>)";
  }

  void Letter(Vec2 at, std::string text, double size, const char* colour) {
    std::erase_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '$'; });
    if (small_ || text.empty()) return;
    svg_ += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{}" fill="{}">{}</text>)", at.x,
                        0.36 * size - at.y, size, colour, text);
  }

  Layout layout_;
  bool small_;
  double weight_;
  std::string svg_;
};

}  // namespace

std::string PlayDiagram(const Play& play, const DiagramOptions& options) {
  if (play.chart.formation.name.empty()) return "";
  Chalk chalk = ChalkOf(play);
  if (options.flipped) Flip(chalk);
  if (!options.front.empty()) chalk.defense = LineUpFront(options.front, chalk.offense);
  const Field field = FieldOf(play.field);
  Card card(LayoutOf(chalk, field, options.hash), options.small);
  card.PaintField(field);
  for (const ChalkPlayer& player : chalk.defense) card.Defender(player);
  card.Ball(chalk);
  for (const ChalkPlayer& player : chalk.offense) card.Assignment(player);
  for (const ChalkPlayer& player : chalk.offense) card.Attacker(player);
  return card.Finish();
}

}  // namespace filmroom::report
