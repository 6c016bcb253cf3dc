#include "pipeline/report/diagram.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::report {
namespace {

// Styled by the page's classes: `offense`, `defense`, `carrier`, `faint` and `ball`.
class Drawing {
 public:
  explicit Drawing(const View& view)
      : svg_(fmt::format(R"(<svg viewBox="{:.1f} {:.1f} {:.1f} {:.1f}" role="img">)", view.left,
                         -view.front, view.right - view.left, view.front - view.back)) {
    for (int yard = 5 * Round(view.back / 5); yard < view.front; yard += 5) {
      const double y = yard;
      Path(std::array{Vec2{view.left, y}, Vec2{view.right, y}}, yard == 0 ? "scrimmage" : "yard");
      if (yard != 0)
        svg_ += fmt::format(R"(<text class="yard" x="{:.1f}" y="{:.1f}">{:+}</text>)",
                            view.left + 1.2, -y - 0.3, yard);
    }
  }

  void Path(std::span<const Vec2> points, std::string_view style) {
    svg_ += fmt::format(R"(<polyline class="{}" points=")", style);
    for (const Vec2 point : points) svg_ += fmt::format("{:.1f},{:.1f} ", point.x, -point.y);
    svg_ += R"("/>)";
  }

  // A route ends in an arrow, and a block in a bar.
  void Assignment(std::span<const Vec2> points, bool blocks, std::string_view style) {
    Path(points, style);
    const Vec2 tip = points.back();
    const Vec2 along = Normalised(tip - points[points.size() - 2]);
    const Vec2 base = tip - (blocks ? 0 : 0.8) * along;
    Path(std::array{base + 0.55 * Perpendicular(along), tip, base - 0.55 * Perpendicular(along)},
         style);
  }

  void Player(Vec2 at, std::string role, std::string_view style) {
    std::erase_if(role, [](unsigned char c) { return std::isalnum(c) == 0; });
    svg_ += fmt::format(
        R"(<g class="{0}"><circle cx="{1:.1f}" cy="{2:.1f}" r="0.75"/><text x="{1:.1f}" y="{2:.1f}">{3}</text></g>)",
        style, at.x, -at.y, role);
  }

  std::string Finish() { return std::move(svg_) + "</svg>"; }

 private:
  std::string svg_;
};

std::string_view StyleOf(Side side, bool carrier) {
  return carrier ? "carrier" : side == Side::kOffense ? "offense" : "defense";
}

// A play with no percepts, such as a still picture, has only the players' places.
std::vector<Vec2> PathOf(const Play& play, size_t player) {
  std::vector<Vec2> path;
  for (const PerceptualState& state : play.percepts) path.push_back(state.players[player].position);
  if (path.empty() && player < play.tracks.size()) {
    path.push_back(play.chart.scrimmage.OffenseFromField(
        play.tracks[player].At(play.chart.snap_s.value_or(0))));
  }
  return path;
}

void DrawPlayers(const Play& play, Drawing& drawing) {
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    const std::vector<Vec2> path = PathOf(play, i);
    if (!path.empty())
      drawing.Player(path.front(), player.role,
                     StyleOf(player.side, player.player == play.chart.carrier));
  }
}

void DrawAssignment(const Play& play, size_t index, Drawing& drawing) {
  const PlayerChart& player = play.chart.players[index];
  const std::vector<Vec2> path = PathOf(play, index);
  if (path.empty()) return;
  std::vector<Vec2> corners = {path.front()};
  bool blocks = false;
  for (const ActivityInterval& interval : player.activities) {
    const ActivityKind kind = interval.activity.kind;
    const int tick = std::clamp(Round((interval.end_s - play.chart.snap_s.value_or(0)) / kTickS), 0,
                                Count(path) - 1);
    if (kind == ActivityKind::kWatch || kind == ActivityKind::kRead) break;
    blocks = kind == ActivityKind::kPassBlock || kind == ActivityKind::kRunBlock;
    const Vec2 along = Along(interval.activity.heading);
    // A block is drawn to where it is made, not to wherever the pile then goes.
    const double yards =
        std::min(Dot(path[tick] - corners.back(), along), blocks && corners.size() > 1 ? 1.5 : 99);
    const Vec2 corner =
        kind == ActivityKind::kCarry ? path[tick] : corners.back() + std::max(yards, 0.0) * along;
    if (Distance(corner, corners.back()) > 0.5) corners.push_back(corner);
  }
  if (corners.size() > 1)
    drawing.Assignment(corners, blocks, StyleOf(player.side, player.player == play.chart.carrier));
}

void DrawBallFlight(const Play& play, Drawing& drawing) {
  for (size_t tick = 1; tick < play.percepts.size(); ++tick) {
    const BallPercept& before = play.percepts[tick - 1].ball;
    const BallPercept& now = play.percepts[tick].ball;
    if (before.holder != now.holder || before.state == BallState::kInAir) {
      drawing.Path(std::array{before.position, now.position}, "ball");
    }
  }
}

}  // namespace

View ViewFor(const Play& play, std::span<const Rollout> rollouts) {
  constexpr double kMarginYd = 2.5;
  View view;
  const auto include = [&](std::span<const Vec2> path) {
    for (const Vec2 point : path) {
      if (!(Norm(point) < 150)) continue;
      view = {std::min(view.left, point.x - kMarginYd), std::max(view.right, point.x + kMarginYd),
              std::min(view.back, point.y - kMarginYd), std::max(view.front, point.y + kMarginYd)};
    }
  };
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    if (play.chart.players[i].side == Side::kOffense) include(PathOf(play, i));
  }
  for (const Rollout& rollout : rollouts.first(std::min<size_t>(rollouts.size(), 1))) {
    for (const RolloutTrack& track : rollout.tracks) {
      if (track.side == Side::kOffense) include(track.path);
    }
  }
  return view;
}

std::string PlayDiagram(const Play& play, const View& view) {
  Drawing drawing(view);
  DrawBallFlight(play, drawing);
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    if (play.chart.players[i].side == Side::kOffense) DrawAssignment(play, i, drawing);
  }
  DrawPlayers(play, drawing);
  return drawing.Finish();
}

std::string FilmedTracks(const Play& play, const View& view) {
  Drawing drawing(view);
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    drawing.Path(PathOf(play, i), StyleOf(player.side, player.player == play.chart.carrier));
  }
  DrawPlayers(play, drawing);
  return drawing.Finish();
}

std::string SimulatedTracks(std::span<const Rollout> rollouts, const View& view) {
  constexpr size_t kMostShown = 8;
  Drawing drawing(view);
  for (const Rollout& rollout : rollouts.first(std::min(rollouts.size(), kMostShown))) {
    const bool in_full = &rollout == rollouts.data();
    for (const RolloutTrack& track : rollout.tracks) {
      const bool carrier = track.side == Side::kOffense && track.player == rollout.carrier;
      if (in_full || carrier)
        drawing.Path(track.path, in_full ? StyleOf(track.side, carrier) : "carrier faint");
      if (in_full && !track.path.empty())
        drawing.Player(track.path.front(), track.role, StyleOf(track.side, carrier));
    }
  }
  return drawing.Finish();
}

}  // namespace filmroom::report
