#include "tracking/synthetic/film_renderer.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "tracking/synthetic/figure.h"
#include "tracking/video/video_writer.h"

namespace filmroom::synthetic {
namespace {

constexpr double kZoomPerS = 0.012;
constexpr double kStridesPerS = 1.8;

Vec2 MiddleOf(const Recording& recording, double time_s) {
  Vec2 sum;
  for (const Track& track : recording.tracks) sum += track.At(time_s);
  return sum / std::max(Count(recording.tracks), 1);
}

}  // namespace

FilmRenderer::FilmRenderer(Recording recording, const RenderOptions& options)
    : recording_(std::move(recording)), options_(options), field_(recording_.field) {
  options_.rig.field_width = recording_.field.width;
}

Camera FilmRenderer::CameraAt(double time_s) const {
  const CameraRig& rig = options_.rig;
  // The operator aims a little short of the players' middle, since the near ones look larger.
  const Vec2 offset = MiddleOf(recording_, time_s - 0.2) - Vec2{rig.x, rig.y + 2};
  const double range = std::hypot(Norm(offset), rig.height);
  return {rig,
          {.pan_rad = std::atan2(offset.x, offset.y),
           .tilt_rad = std::atan2(rig.height, Norm(offset)),
           .focal_px = rig.width_px * range / options_.view_width_yd * (1 + kZoomPerS * time_s)}};
}

cv::Mat3b FilmRenderer::PictureAt(double time_s) const {
  const Camera camera = CameraAt(time_s);
  std::vector<Pose> poses;
  for (const Track& track : recording_.tracks) {
    const Vec2 velocity = (track.At(time_s + 0.2) - track.At(time_s - 0.2)) / 0.4;
    const double toward_line = MiddleOf(recording_, 0).x > track.At(0).x ? 1 : -1;
    poses.push_back({track.team, track.At(time_s),
                     Normalized(velocity + Vec2{1.5 * toward_line, 0}), Norm(velocity),
                     CV_2PI * kStridesPerS * time_s + Count(poses)});
  }
  std::ranges::stable_sort(poses, std::greater(), [](const Pose& pose) { return pose.position.y; });
  cv::Mat3b picture = field_.SeenBy(camera);
  const tracking::Projection projection(camera);
  for (const Pose& pose : poses) DrawFigure(pose, projection, picture);
  return picture;
}

void FilmRenderer::WriteVideo(const std::filesystem::path& path) const {
  tracking::VideoWriter writer(path, {options_.rig.width_px, options_.rig.height_px},
                               options_.frames_per_s);
  const double seconds =
      recording_.tracks.empty() ? 2 : recording_.tracks.front().samples.back().time_s;
  for (int frame = 0; frame <= seconds * options_.frames_per_s; ++frame) {
    writer.Write(PictureAt(static_cast<double>(frame) / options_.frames_per_s));
  }
  writer.Finish();
}

}  // namespace filmroom::synthetic
