#include "pipeline/report/diagram.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "data/base/polyline.h"
#include "data/base/statistics.h"
#include "data/model/field.h"
#include "labeling/cards/diagram_model.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/report/card_layout.h"
#include "pipeline/report/svg_path.h"

namespace filmroom::report {
namespace {

// Each meaning has a shape as well as a color, since many cards are printed in gray.
constexpr const char* kOffenseStroke = "#17211c";
constexpr const char* kBallStroke = "#d1341a";
constexpr const char* kPullStroke = "#13824a";
constexpr const char* kDefenseStroke = "#2456a6";
constexpr const char* kOpponentStroke = "#6b766f";
constexpr const char* kFieldStroke = "#d5ddd7";
constexpr double kRadius = 1.15;

class CardSvg {
 public:
  CardSvg(const Drawing& drawing, const DiagramOptions& options)
      : drawing_(drawing),
        options_(options),
        layout_(LayOutCard(drawing, options)),
        weight_(options.small ? 0.5 : 0.27) {}

  std::string Draw() {
    svg_ = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {} {}" fill="none" )"
        R"(stroke-linecap="round" stroke-linejoin="round" font-family="system-ui,sans-serif" )"
        R"(font-weight="700" text-anchor="middle">)",
        kCardSize.x, kCardSize.y);
    DrawField();
    for (const DrawnPlayer& player : drawing_.offense) DrawMotion(player);
    if (shows_offense()) {
      for (const DrawnPlayer& player : drawing_.offense) DrawOffensiveJob(player);
      DrawDelivery();
      for (const DrawnPlayer& player : drawing_.defense) DrawDefender(player);
      for (const DrawnPlayer& player : drawing_.offense) DrawOffensivePlayer(player);
    } else {
      for (const DrawnPlayer& player : drawing_.offense) DrawOffensivePlayer(player);
      for (const DrawnPlayer& player : drawing_.defense) DrawDefensiveJob(player);
      for (const DrawnPlayer& player : drawing_.defense) DrawDefender(player);
    }
    return std::move(svg_) + "</svg>";
  }

 private:
  bool shows_offense() const { return options_.subject != Side::kDefense; }
  bool HasBall(const DrawnPlayer& player) const {
    return shows_offense() && player.role == drawing_.ball_to;
  }
  const char* ColorOf(const DrawnPlayer& player) const {
    return HasBall(player) ? kBallStroke : shows_offense() ? kOffenseStroke : kOpponentStroke;
  }

  void DrawField() {
    for (int yard = -8; yard < 20; ++yard) {
      const double y = layout_.OnCard({0, 1.0 * yard}).y;
      if (yard % kYardsBetweenLines == 0) {
        Stroke(StraightPath({{0, y}, {kCardSize.x, y}}), kFieldStroke, yard == 0 ? 0.2 : 0.08);
      } else if (!options_.small) {
        for (const double x : {layout_.hash_from_edge, kCardSize.x - layout_.hash_from_edge})
          Stroke(StraightPath({{x - 0.35, y}, {x + 0.35, y}}), kFieldStroke, 0.08);
      }
    }
    for (const double x : {0.0, kCardSize.x})
      Stroke(StraightPath({{x, 0}, {x, kCardSize.y}}), kFieldStroke, 0.5);
  }

  void DrawMotion(const DrawnPlayer& player) {
    if (player.motion.empty()) return;
    std::vector<Vec2> way = OnCard(player.motion);
    way.insert(way.begin(), layout_.OnCard(player.place));
    Stroke(ZigzagPath(way), ColorOf(player), 0.7 * weight_, R"( class="motion")");
    // A dot marks where he is at the snap.
    svg_ += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r=".4" fill="{}"/>)", way.back().x,
                        way.back().y, ColorOf(player));
  }

  // A route ends in an arrow, and a block in a bar against its defender. A pull is curved, and a
  // release for a screen is curved and dashed.
  void DrawOffensiveJob(const DrawnPlayer& player) {
    using enum DrawnJob;
    if (player.job == kNone) return;
    const std::vector<Vec2> course = DrawnCourse(player, drawing_.defense);
    const std::vector<Vec2> line = WithoutEnd(OnCard(course), player.target.empty() ? 0 : 1.2);
    const bool leaves_line = player.job == kPull || player.job == kScreenBlock;
    const bool carries = HasBall(player) && drawing_.delivery != Delivery::kPass;
    const bool sharp = player.job == kRoute && !carries && player.role != "QB";
    const char* color = leaves_line ? kPullStroke : ColorOf(player);
    const double width = weight_ * (HasBall(player) ? 1.4 : player.job == kPassBlock ? 0.7 : 1);
    Stroke(sharp ? StraightPath(line) : RoundedPath(line), color, width,
           fmt::format(R"( class="{}"{})", Name(player.job),
                       player.job == kScreenBlock ? R"( stroke-dasharray=".7 .55")" : ""));
    if (IsBlock(player.job)) {
      Stroke(BarAtEnd(line), color, width);
    } else if (player.role != "QB" || carries || PolylineLength(course) > 6) {
      DrawArrowhead(line, color);
    }
    if (sharp) DrawBreakDepth(course, line);
  }

  // The depth of a route's break is written beside it, on the side that he does not break to.
  void DrawBreakDepth(std::span<const Vec2> course, std::span<const Vec2> line) {
    if (course.size() < 3 || line.size() != course.size()) return;
    const size_t corner = course.size() - 2;
    if (course[corner].y < 3) return;
    const double away = line.back().x > line[corner].x ? -1 : 1;
    DrawLabel(line[corner] + Vec2{1.2 * away, -0.3}, std::to_string(Round(course[corner].y)), 1.15,
              kOpponentStroke);
  }

  // The first point of the runner's line, from the mesh on, that no man's circle would hide.
  Vec2 InTheClear(Vec2 mesh) const {
    const std::vector<Vec2> line =
        OnCard(DrawnCourse(*FindDrawn(drawing_.offense, drawing_.ball_to), {}));
    const auto hides = [&](const DrawnPlayer& player) {
      return Distance(layout_.OnCard(player.place), mesh) < kRadius + 0.55;
    };
    const double start = NearestAlongPolyline(line, mesh);
    for (int step = 1; step < 20 && std::ranges::any_of(drawing_.offense, hides); ++step)
      mesh = PointAlongPolyline(line, start + 0.25 * step);
    return mesh;
  }

  // A pass or a pitch is dotted, with the ball on it. A handoff is the ball alone.
  void DrawDelivery() {
    const std::optional<DrawnExchange> exchange = ExchangeIn(drawing_);
    if (!exchange) return;
    const std::vector<Vec2> flight = {layout_.OnCard(exchange->from), layout_.OnCard(exchange->to)};
    const bool handed = drawing_.delivery == Delivery::kHandoff;
    if (!handed)
      Stroke(StraightPath(flight), kBallStroke, 0.7 * weight_, R"( stroke-dasharray=".05 .55")");
    const Vec2 ball = handed ? InTheClear(flight[1]) : Lerp(flight[0], flight[1], 0.7);
    const Vec2 way = flight[1] - flight[0];
    svg_ += fmt::format(
        R"svg(<path class="ball" d="M-.9 0Q0 -1.05 .9 0Q0 1.05 -.9 0M-.3 0H.3" fill="#7a3b12" stroke="#fff" )svg"
        R"svg(stroke-width=".1" transform="translate({:.1f} {:.1f}) rotate({:.0f})"/>)svg",
        ball.x, ball.y, 180 / std::numbers::pi * std::atan2(way.y, way.x));
  }

  // A rush is an arrow, which is red from off the line. Man coverage is dashed, and a zone an oval.
  void DrawDefensiveJob(const DrawnPlayer& player) {
    if (player.job == DrawnJob::kNone) return;
    const std::vector<Vec2> line = OnCard(DrawnCourse(player, drawing_.offense));
    if (player.job == DrawnJob::kRush) {
      const bool blitzes = player.place.y > 3;
      const char* color = blitzes ? kBallStroke : kDefenseStroke;
      Stroke(RoundedPath(line), color, weight_ * (blitzes ? 1.4 : 1), R"( class="rush")");
      DrawArrowhead(line, color);
    } else if (player.job == DrawnJob::kMan) {
      Stroke(StraightPath(WithoutEnd(line, player.target.empty() ? 0 : kRadius)), kDefenseStroke,
             0.8 * weight_, R"( class="man" stroke-dasharray=".5 .55")");
    } else {
      const bool deep = player.path.back().y > 13;
      svg_ += fmt::format(
          R"(<ellipse class="zone" cx="{:.2f}" cy="{:.2f}" rx="{}" ry="{}" fill="{}" fill-opacity=".1" stroke="{}" stroke-width=".08"/>)",
          line.back().x, line.back().y, deep ? 5.2 : 3.4, deep ? 2.4 : 1.8, kDefenseStroke,
          kDefenseStroke);
      if (PolylineLength(line) < 2) return;
      Stroke(RoundedPath(line), kDefenseStroke, 0.8 * weight_);
      DrawArrowhead(line, kDefenseStroke);
    }
  }

  // The center is a square, whoever gets the ball is filled in, and an unseen man is dashed.
  void DrawOffensivePlayer(const DrawnPlayer& player) {
    const Vec2 at = layout_.OnCard(player.place);
    const double radius = shows_offense() ? kRadius : 0.85 * kRadius;
    svg_ += fmt::format(
        R"(<rect class="offense" x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}" fill="{}" stroke="{}" stroke-width="{:.2f}"{}/>)",
        at.x - radius, at.y - radius, 2 * radius, 2 * radius, player.role == "C" ? 0 : radius,
        HasBall(player) ? kBallStroke : "#fff", ColorOf(player), 0.7 * weight_,
        player.unseen ? R"( stroke-dasharray=".35 .4")" : "");
    DrawLabelInside(at, player, HasBall(player) ? "#fff" : ColorOf(player));
  }

  void DrawDefender(const DrawnPlayer& player) {
    const Vec2 at = layout_.OnCard(player.place);
    if (shows_offense()) {
      DrawLabel(at, player.letter, player.letter.size() > 1 ? 1.6 : 2, kDefenseStroke,
                R"( class="defense" stroke="#fff" stroke-width=".4" paint-order="stroke")");
      return;
    }
    svg_ += fmt::format(
        R"(<circle class="defense" cx="{:.2f}" cy="{:.2f}" r="{}" fill="{}" stroke="{}" stroke-width=".15"{}/>)",
        at.x, at.y, kRadius, player.unseen ? "#fff" : kDefenseStroke, kDefenseStroke,
        player.unseen ? R"( stroke-dasharray=".35 .4")" : "");
    DrawLabelInside(at, player, player.unseen ? kDefenseStroke : "#fff");
  }

  std::vector<Vec2> OnCard(std::vector<Vec2> points) const {
    for (Vec2& point : points) point = layout_.OnCard(point);
    return points;
  }

  void Stroke(const std::string& path, const char* color, double width,
              std::string_view attributes = "") {
    svg_ += fmt::format(R"(<path stroke="{}" stroke-width="{:.2f}"{} d="{}"/>)", color, width,
                        attributes, path);
  }

  void DrawArrowhead(std::span<const Vec2> line, const char* color) {
    Stroke(ArrowheadAtEnd(line), color, weight_, fmt::format(R"( fill="{}")", color));
  }

  void DrawLabelInside(Vec2 at, const DrawnPlayer& player, const char* color) {
    const bool jersey = options_.labels == CardLabels::kJerseys && !player.jersey.empty();
    const std::string& label = jersey ? player.jersey : player.letter;
    DrawLabel(at, label, label.size() > 2 ? 0.9 : label.size() > 1 ? 1.25 : 1.6, color);
  }

  void DrawLabel(Vec2 at, std::string_view text, double size, const char* color,
                 std::string_view attributes = "") {
    if (options_.small || text.empty()) return;
    svg_ += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{}" fill="{}"{}>)", at.x,
                        at.y + 0.36 * size, size, color, attributes);
    for (const char c : text)
      svg_ += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
    svg_ += "</text>";
  }

  const Drawing& drawing_;
  const DiagramOptions& options_;
  CardLayout layout_;
  double weight_;
  std::string svg_;
};

}  // namespace

std::string DrawingSvg(const Drawing& drawing, const DiagramOptions& options) {
  return CardSvg(drawing, options).Draw();
}

std::string PlayDiagram(const Play& play, const DiagramOptions& options) {
  if (!pipeline::ShowsFormation(play)) return "";
  return DrawingSvg(labeling::DiagramModelOf(play, options.front), options);
}

}  // namespace filmroom::report
