#include "pipeline/report/track_diagram.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::report {
namespace {

// The page styles the drawing by its CSS classes: `offense`, `defense`, `carrier` and `faint`.
class TrackSvg {
 public:
  explicit TrackSvg(const Viewport& view)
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

void DrawPlayers(const Play& play, TrackSvg& drawing) {
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    const std::vector<Vec2> path = PathOf(play, i);
    if (!path.empty())
      drawing.Player(path.front(), player.role,
                     StyleOf(player.side, player.player == play.chart.carrier));
  }
}

}  // namespace

Viewport ViewportFor(const Play& play, std::span<const Rollout> rollouts) {
  constexpr double kMarginYd = 2.5;
  Viewport view;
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

std::string FilmedTracks(const Play& play, const Viewport& view) {
  TrackSvg drawing(view);
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    drawing.Path(PathOf(play, i), StyleOf(player.side, player.player == play.chart.carrier));
  }
  DrawPlayers(play, drawing);
  return drawing.Finish();
}

std::string SimulatedTracks(std::span<const Rollout> rollouts, const Viewport& view) {
  constexpr size_t kMaxShown = 8;
  TrackSvg drawing(view);
  for (const Rollout& rollout : rollouts.first(std::min(rollouts.size(), kMaxShown))) {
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
