#include "labeling/formation/scene.h"

#include <cmath>
#include <tuple>

#include "labeling/formation/roles.h"
#include "labeling/formation/track_queries.h"

namespace filmroom::labeling {
namespace {

// Once nine in ten players are down to a walk, the whistle has surely blown.
constexpr double kWalkYdPerS = 2;
constexpr int kMinPlayTicks = 30;

std::vector<const Actor*> Select(const std::vector<Actor>& actors, const auto& wanted) {
  std::vector<const Actor*> chosen;
  for (const Actor& actor : actors) {
    if (wanted(actor)) chosen.push_back(&actor);
  }
  return chosen;
}

// A pile can push on at a walk, so a person or a table that marks the end is believed.
int EarliestEndTick(const Recording& recording, double snap_s) {
  const auto marked = std::ranges::find_if(recording.events, [](const Event& event) {
    return event.kind == EventKind::kTackle || event.kind == EventKind::kTouchdown;
  });
  const Overrides& overrides = recording.overrides;
  const double end_s = std::max({marked == recording.events.end() ? snap_s : marked->time_s,
                                 overrides.arrival ? overrides.arrival->time_s : snap_s,
                                 overrides.end_s.value_or(snap_s)});
  return std::max(kMinPlayTicks, Round((end_s - snap_s) / kTickS) + 1);
}

int LastTick(const Recording& recording, double snap_s) {
  const std::vector<Track>& tracks = recording.tracks;
  const int recorded =
      std::clamp(Round((TickTimes(tracks).back() - snap_s) / kTickS), 0, kMaxPlayTicks);
  for (int tick = EarliestEndTick(recording, snap_s); tick < recorded; ++tick) {
    const double time_s = snap_s + tick * kTickS;
    std::vector<double> speeds;
    for (const Track& track : tracks) {
      if (track.ObservedAt(time_s)) speeds.push_back(Norm(VelocityOver(track, time_s - 1, time_s)));
    }
    if (Quantile(speeds, 0.9) < kWalkYdPerS) return tick;
  }
  return recorded;
}

std::vector<Vec2> PathOf(const Track& track, const Scene& scene) {
  std::vector<Vec2> path;
  for (int tick = 0; tick <= scene.last_tick; ++tick) {
    const double time_s = scene.TimeOf(tick);
    const bool inner = track.Covers(time_s - kTickS) && track.Covers(time_s + kTickS);
    const Vec2 neighbors = Lerp(track.At(time_s - kTickS), track.At(time_s + kTickS), 0.5);
    path.push_back(
        scene.scrimmage.OffenseFromField(Lerp(track.At(time_s), neighbors, inner ? 0.5 : 0)));
  }
  return path;
}

std::vector<bool> TicksObserved(const Track& track, const Scene& scene) {
  std::vector<bool> observed;
  for (int tick = 0; tick <= scene.last_tick; ++tick)
    observed.push_back(track.Covers(scene.TimeOf(tick)) && track.ObservedAt(scene.TimeOf(tick)));
  return observed;
}

std::vector<FieldOfView> ViewsOf(std::span<const FieldOfView> filmed, const Scene& scene) {
  std::vector<FieldOfView> views;
  for (int tick = 0; tick <= scene.last_tick && !filmed.empty(); ++tick) {
    FieldOfView view = *std::ranges::lower_bound(
        filmed.first(filmed.size() - 1), scene.TimeOf(tick) - kTickS / 2, {}, &FieldOfView::time_s);
    for (Vec2& corner : view.corners) corner = scene.scrimmage.OffenseFromField(corner);
    views.push_back(view);
  }
  return views;
}

}  // namespace

// The windows slide inward at the ends of the path, so that its end does not look like a stop.
Vec2 Actor::Velocity(int tick) const {
  const int to = std::min(std::max(tick + 2, 4), Count(path) - 1);
  return (At(to) - At(to - 4)) / (4 * kTickS);
}

Vec2 Actor::Acceleration(int tick) const {
  const int to = std::min(tick + 2, Count(path) - 3);
  return (Velocity(to) - Velocity(to - 4)) / (4 * kTickS);
}

std::vector<const Actor*> Scene::On(Side side) const {
  return Select(actors, [&](const Actor& actor) { return actor.side == side; });
}

std::vector<const Actor*> Scene::In(Unit unit) const {
  return Select(actors, [&](const Actor& actor) { return actor.unit == unit; });
}

std::vector<const Actor*> Scene::Eligible() const {
  return Select(actors, [](const Actor& actor) { return actor.eligible(); });
}

const Actor* Scene::Quarterback() const {
  const std::vector<const Actor*> found = In(Unit::kQuarterback);
  return found.empty() ? nullptr : found.front();
}

Scene SetScene(const Recording& recording, const OffensiveLine& line, double snap_s) {
  const Field& field = recording.field;
  const Scrimmage& scrimmage = line.scrimmage;
  Scene scene{snap_s, LastTick(recording, snap_s), scrimmage};
  std::tie(scene.left_sideline, scene.right_sideline) = std::minmax(
      {scrimmage.OffenseFromField({0, 0}).x, scrimmage.OffenseFromField({0, field.width}).x});
  if (recording.x_is_absolute) {
    const double goal_x = scrimmage.sign() > 0 ? field.right_goal() : field.left_goal();
    // The ball is never spotted inside the length of itself from the goal line.
    scene.yards_to_goal = std::max(scrimmage.OffenseFromField({goal_x, 0}).y, 0.3);
  }
  for (const Track& track : recording.tracks) {
    const Vec2 velocity = VelocityOver(track, snap_s - 0.5, snap_s);
    scene.actors.push_back(
        {.id = track.player,
         .side = track.team == line.offense_team ? Side::kOffense : Side::kDefense,
         .velocity_at_snap = scrimmage.OffenseFromField(scrimmage.spot + velocity),
         .covariance_at_snap = Scrimmage::OffenseCovariance(track.NearestSample(snap_s).covariance),
         .path = PathOf(track, scene),
         .observed = TicksObserved(track, scene)});
  }
  if (recording.ball) scene.ball = PathOf(*recording.ball, scene);
  if (recording.filming) scene.views = ViewsOf(recording.filming->views, scene);
  AssignRoles(line, scene.actors);
  OverruleRoles(recording.overrides.roles, scene.actors);
  return scene;
}

}  // namespace filmroom::labeling
