#include "labeling/cards/offense_drawing.h"

#include <algorithm>

#include "data/base/polyline.h"
#include "labeling/cards/blocking.h"
#include "labeling/cards/card_spacing.h"
#include "labeling/cards/drawn_routes.h"

namespace filmroom::labeling {
namespace {

constexpr double kOutsideRunYd = 6;    // from the ball, where a run has no gap to go through
constexpr double kRunDrawnToYd = 7.5;  // past the linebackers
constexpr double kPullDepthYd = -2.15;
constexpr int kMaxDrawnPullers = 2;  // more than that is the tracker's mistake

std::optional<double> SecondsTo(EventKind kind, const Chart& chart) {
  const auto event = std::ranges::find(chart.events, kind, &Event::kind);
  if (event == chart.events.end()) return std::nullopt;
  return event->time_s - chart.snap_s.value_or(0);
}

bool StartsInBackfield(const DrawnPlayer& man) {
  return man.at_snap().y < kCardOffLineYd - 0.5 && std::abs(man.at_snap().x) < 5;
}

void GiveRoute(std::vector<Vec2> corners, DrawnPlayer& man) {
  man.job = DrawnJob::kRoute;
  man.path = std::move(corners);
}

class RunDrawer {
 public:
  RunDrawer(const FilmedPlayers& filmed, Drawing& drawing) : filmed_(filmed), drawing_(drawing) {}

  void Draw() {
    const auto runner = std::ranges::find(drawing_.offense, drawing_.ball_to, &DrawnPlayer::role);
    const Flank called = filmed_.chart().call.side;
    hole_x_ = called == Flank::kLeft ? -2 : called == Flank::kRight ? 2 : 0;
    if (runner != drawing_.offense.end()) DrawRunner(*runner);
    for (DrawnPlayer& man : drawing_.offense) {
      if (filmed_.ChartOf(man).goal.name == "pulled-and-led") DrawPull(man);
    }
    for (DrawnPlayer& man : drawing_.offense) {
      if (man.job == DrawnJob::kNone && man.role != "QB") DrawBlockOrFake(man);
    }
    if (runner != drawing_.offense.end() && runner->role != "QB") DrawExchange(*runner);
  }

 private:
  double side() const { return SignOf(hole_x_); }
  bool outside() const { return std::abs(hole_x_) > kOutsideRunYd; }

  // How deep a runner goes across the formation. From beside the quarterback, he passes in front.
  double SweepDepth(const DrawnPlayer& runner) const {
    const Vec2 from = runner.at_snap();
    const auto in_way = [&](const DrawnPlayer& other) {
      return &other != &runner && std::abs(other.place.y - from.y) < 1 &&
             (other.place.x - from.x) * (hole_x_ - other.place.x) > 0;
    };
    if (from.y < kCardFullbackYd + 0.1 && std::ranges::any_of(drawing_.offense, in_way))
      return from.y + 1.3;
    return std::min(from.y, kCardFullbackYd + 0.3);
  }

  // The design ends at the line. What he did after that is the play's result.
  void DrawRunner(DrawnPlayer& runner) {
    std::vector<Vec2> way = filmed_.WayOf(runner, 3.5);
    const auto at_line = std::find_if(way.begin() + 8, way.end() - 1,
                                      [](Vec2 point) { return point.y > kCardOnLineYd; });
    way.erase(at_line + 1, way.end());
    const Vec2 from = way.front();
    hole_x_ = Inbounds(std::clamp(way.back().x, -15.0, 15.0), drawing_, 4);
    if (!outside()) hole_x_ = NearestGap(hole_x_);
    std::vector<Vec2> path;
    const double toward = SignOf(hole_x_ - from.x);
    const double depth = SweepDepth(runner);
    if (std::abs(hole_x_ - from.x) > 4) {
      if (std::abs(depth - from.y) > 0.5) path.push_back({from.x + toward * 1.5, depth});
      path.push_back({hole_x_ - toward * (outside() ? 2.5 : 0.7), std::max(depth, -4.5)});
    } else if (const std::vector<Vec2> bend = SimplifiedPolyline(way, 1.2, 2); bend.size() > 2) {
      path.push_back({bend[1].x, std::clamp(bend[1].y, kCardDeepestBackYd, -3.0)});
    } else if (from.y < -3.5) {
      path.push_back({hole_x_, kCardOffLineYd});
    }
    path.push_back({hole_x_, 0});
    path.push_back({hole_x_ + (outside() ? side() : 0), kRunDrawnToYd});
    GiveRoute(std::move(path), runner);
  }

  // The first puller kicks out at the hole, and the second turns up through it.
  void DrawPull(DrawnPlayer& lineman) {
    const double turn_x = std::clamp(hole_x_, -kOutsideRunYd - 1, kOutsideRunYd + 1);
    if (pullers_ == kMaxDrawnPullers || side() * (turn_x - lineman.place.x) < 1.5) return;
    lineman.job = DrawnJob::kPull;
    lineman.path = {{lineman.place.x + side() * 0.4, kPullDepthYd},
                    {turn_x + side() * (pullers_ == 0 ? 0.2 : -0.2), kPullDepthYd},
                    pullers_ == 0 ? Vec2{turn_x + side() * 1.5, 2.5} : Vec2{turn_x, 5}};
    ++pullers_;
  }

  void DrawBlockOrFake(DrawnPlayer& man) const {
    const Vec2 from = man.at_snap();
    const double went_x = filmed_.At(man, 1.2).x - filmed_.At(man, 0).x;
    if (StartsInBackfield(man) && side() * went_x < -2) {
      GiveRoute({{-side() * std::max(-side() * from.x + 2, 5.5), from.y},
                 {-side() * 12, std::min(from.y + 1.5, kCardFullbackYd)}},
                man);
    } else if (StartsInBackfield(man)) {
      AimBlock(DrawnJob::kBlock, std::clamp(hole_x_ + side() * 0.5, -9.0, 9.0) - from.x, man);
    } else {
      // The line blocks down when a man pulls inside, and otherwise steps toward the play.
      const double scheme_yd = side() * (pullers_ > 0 && !outside() ? -1 : 0.7);
      AimBlock(DrawnJob::kBlock, (scheme_yd + std::clamp(went_x, -1.5, 1.5)) / 2, man);
    }
  }

  void DrawExchange(const DrawnPlayer& runner) {
    const bool pitch = SecondsTo(EventKind::kPitch, filmed_.chart()).has_value();
    drawing_.delivery = pitch ? Delivery::kPitch : Delivery::kHandoff;
    DrawnPlayer& passer = *std::ranges::find(drawing_.offense, "QB", &DrawnPlayer::role);
    if (pitch) return;
    const std::vector<Vec2> course = DrawnCourse(runner, {});
    const Vec2 behind = {0, std::min(passer.place.y, kCardFullbackYd - 1)};
    // A back who lines up behind the quarterback has taken two steps by the handoff.
    const double steps_yd = passer.place.y == kCardOffLineYd ? 2.5 : 0;
    const Vec2 mesh =
        PointAlongPolyline(course, std::max(NearestAlongPolyline(course, behind), steps_yd));
    const Vec2 way = mesh - passer.place;
    if (Norm(way) > 2.2)
      GiveRoute({passer.place + ClampNorm(way, std::min(Norm(way) - 0.6, 4.5))}, passer);
  }

  const FilmedPlayers& filmed_;
  Drawing& drawing_;
  double hole_x_ = 0;
  int pullers_ = 0;
};

void DrawDrop(Flank rollout, DrawnPlayer& passer) {
  const double depth = std::max(std::min(passer.place.y - 2.2, -6.0), kCardDeepestBackYd);
  if (rollout == Flank::kLeft || rollout == Flank::kRight) {
    const double side = rollout == Flank::kLeft ? -1 : 1;
    GiveRoute({{side * 2, depth}, {side * 9, depth + 1}}, passer);
  } else if (depth < passer.place.y - 1) {
    GiveRoute({{0, depth}}, passer);
  }
}

// A lineman releases flat down the line, and turns up in front of the catch.
void DrawScreenBlock(double catch_x, DrawnPlayer& man) {
  const Vec2 from = man.at_snap();
  if (std::abs(from.x) > kOutsideRunYd) {
    AimBlock(DrawnJob::kBlock, std::clamp(catch_x - from.x, -2.0, 2.0), man);
    return;
  }
  const double side = SignOf(catch_x - from.x);
  const double turn_x = std::clamp(catch_x, -12.0, 12.0) + 0.8 * from.x;
  man.job = DrawnJob::kScreenBlock;
  man.path = {{from.x + side * 0.6, 0.5}, {turn_x, 0.5}, {turn_x + side, 5.5}};
}

// A lineman who releases late gets no screen-blocking goal, so he is recognized by how far he has
// gone toward the catch.
bool ReleasesToScreen(const FilmedPlayers& filmed, const DrawnPlayer& man, double catch_x) {
  const Vec2 went = filmed.At(man, 4) - filmed.At(man, 0);
  return filmed.ChartOf(man).goal.name == "screen-blocked" ||
         (man.is_lineman() && SignOf(catch_x) * went.x > 4 && went.y > -1);
}

void DrawPass(const FilmedPlayers& filmed, Drawing& drawing) {
  constexpr double kUsualThrowS = 2.7;
  const double route_s = std::clamp(
      SecondsTo(EventKind::kThrow, filmed.chart()).value_or(kUsualThrowS) + 0.5, 1.0, 4.0);
  // A scramble or a sack was not the call.
  if (drawing.ball_to == "QB") drawing.ball_to.clear();
  std::optional<double> screen_x;
  for (DrawnPlayer& man : drawing.offense) {
    const PlayerChart& chart = filmed.ChartOf(man);
    const bool thrown_to = man.role == drawing.ball_to;
    if (!man.is_eligible() || (chart.goal.name == "screen-blocked" && !thrown_to)) continue;
    // A receiver whom the film says nothing of clears out.
    const bool clears = chart.route.empty() && !thrown_to && std::abs(man.at_snap().x) > 6.5;
    if (chart.route.empty() && !thrown_to && !clears) continue;
    GiveRoute(DrawnRoute(clears ? "go" : chart.route, chart.route_depth_yd.value_or(0),
                         filmed.WayOf(man, route_s)),
              man);
    if (thrown_to) drawing.delivery = chart.route == "screen" ? Delivery::kScreen : Delivery::kPass;
    if (thrown_to && chart.route == "screen") screen_x = man.path.front().x;
  }
  for (DrawnPlayer& man : drawing.offense) {
    if (man.role == "QB") {
      DrawDrop(filmed.chart().call.rollout, man);
    } else if (man.job != DrawnJob::kNone) {
      continue;
    } else if (screen_x && ReleasesToScreen(filmed, man, *screen_x)) {
      DrawScreenBlock(*screen_x, man);
    } else {
      AimBlock(DrawnJob::kPassBlock, SignOf(man.place.x) * (StartsInBackfield(man) ? 1.5 : 0.3),
               man);
    }
  }
}

}  // namespace

void DrawOffensiveJobs(const FilmedPlayers& filmed, Drawing& drawing) {
  const PlayType type = filmed.chart().call.type;
  if (type == PlayType::kRun) {
    RunDrawer(filmed, drawing).Draw();
  } else if (type == PlayType::kPass) {
    DrawPass(filmed, drawing);
  } else {
    drawing.ball_to.clear();
  }
  for (DrawnPlayer& man : drawing.offense) {
    for (Vec2& corner : man.path)
      corner = {Inbounds(corner.x, drawing, 1),
                std::clamp(corner.y, kCardDeepestBackYd, kCardDeepestYd)};
  }
}

}  // namespace filmroom::labeling
