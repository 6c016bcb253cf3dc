#include "tracking/film/registered_shot.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/players/teams.h"

namespace filmroom::tracking {
namespace {

Snapshot SnapshotOf(const Evidence& frame, double step_s, const Camera& camera,
                    const FieldFit& fit) {
  Snapshot snapshot{frame.time_s, camera, {}, frame.players.heatmap};
  for (size_t i = 0; i < frame.players.detections.size(); ++i) {
    const Detection& detection = frame.players.detections[i];
    auto sighting = PlaceOnField(detection, camera, fit.field, frame.players.detections);
    if (!sighting) continue;
    const double x = sighting->position.value.x;
    if (fit.x_is_absolute && (x < 0 || x > fit.field.length())) continue;
    sighting->uniform = frame.uniforms[i];
    if (const std::optional<BodyMotion>& motion = frame.motions[i]) {
      sighting->movement = MovementOnField(*motion, step_s, sighting->position.value, camera);
    }
    snapshot.sightings.push_back(*sighting);
  }
  return snapshot;
}

// Where a side edge of the picture meets the field, at the bottom or as near the top as it does.
Vec2 CornerOnField(const Camera& camera, double column, bool top) {
  constexpr double kFarthestYd = 200;
  const Projection projection(camera);
  const Vec2 tripod = {camera.mount.x, camera.mount.y};
  for (int row = top ? 0 : camera.mount.height_px; row <= camera.mount.height_px; row += 4) {
    const auto corner = projection.FieldFromImage({column, 1.0 * row}, kBoxCentreYd);
    if (corner && Distance(*corner, tripod) < kFarthestYd) return *corner;
  }
  return tripod;
}

}  // namespace

FieldOfView ViewOf(const Camera& camera, double time_s) {
  const double right = camera.mount.width_px;
  return {time_s,
          {CornerOnField(camera, 0, false), CornerOnField(camera, right, false),
           CornerOnField(camera, right, true), CornerOnField(camera, 0, true)}};
}

std::vector<FieldOfView> RegisteredShot::Views() const {
  std::vector<FieldOfView> views;
  views.reserve(snapshots.size());
  for (const Snapshot& snapshot : snapshots)
    views.push_back(ViewOf(snapshot.camera, snapshot.time_s));
  return views;
}

Footage RegisteredShot::FootageAround(double time_s) const {
  Footage footage{snapshots.front().camera.mount};
  for (const Snapshot& snapshot : snapshots) {
    footage.aims.push_back({snapshot.time_s, snapshot.camera.aim});
  }
  const auto nearest = std::ranges::min_element(
      pictures, {}, [&](const auto& picture) { return std::abs(picture.first - time_s); });
  if (nearest != pictures.end()) std::tie(footage.picture_time_s, footage.picture_jpeg) = *nearest;
  return footage;
}

RegisteredShot RegisterShot(std::vector<Evidence> frames, FieldFit fit) {
  RegisteredShot shot{std::move(fit)};
  const ShotCamera& camera = shot.fit.camera;
  for (int i = 0; i < Count(frames); ++i) {
    if (!shot.fit.Covers(i)) continue;
    const double step_s = frames[i].time_s - frames[std::max(i - 1, 0)].time_s;
    shot.snapshots.push_back(
        SnapshotOf(frames[i], step_s, {camera.mount, camera.aims[i]}, shot.fit));
    if (!frames[i].jpeg.empty()) shot.pictures[frames[i].time_s] = std::move(frames[i].jpeg);
  }
  SplitTeams(shot.snapshots);
  return shot;
}

}  // namespace filmroom::tracking
