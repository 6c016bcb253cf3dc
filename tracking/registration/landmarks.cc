#include "tracking/registration/landmarks.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/calib3d.hpp>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

constexpr double kShortestFocalPx = 400;
constexpr double kFocalStep = 1.02;
constexpr int kFocalSteps = 160;  // up to 9,500 pixels
constexpr double kClickErrorPx = 2;
// The worst that a careful person's points miss a true camera by, with its lens and crown unknown.
constexpr double kWorstMissPx = 12;
constexpr double kLowestYd = 1;
constexpr double kMostHandheldRollRad = 0.2;
// Points within this of one line leave the camera free to turn about it.
constexpr double kLeastSpreadYd = 1;

// OpenCV's pose maps the field into a frame whose axes are right, down and forward.
Camera CameraFromPose(const cv::Vec3d& turn, const cv::Vec3d& shift, double focal_px, Mount mount) {
  cv::Matx33d camera_from_field;
  cv::Rodrigues(turn, camera_from_field);
  const cv::Vec3d place = -(camera_from_field.t() * shift);
  std::tie(mount.x, mount.y, mount.height) = std::tuple(place[0], place[1], place[2]);
  return {mount,
          {.pan_rad = std::atan2(camera_from_field(2, 0), camera_from_field(2, 1)),
           .tilt_rad = std::asin(-camera_from_field(2, 2)),
           .roll_rad = std::atan2(-camera_from_field(0, 2), -camera_from_field(1, 2)),
           .focal_px = focal_px}};
}

double WorstMiss(const Camera& camera, std::span<const Landmark> landmarks) {
  const Projection projection(camera);
  double worst_px = 0;
  for (const Landmark& landmark : landmarks) {
    const std::optional<Vec2> pixel = projection.ImageFromField(landmark.on_field);
    if (!pixel) return std::numeric_limits<double>::infinity();
    worst_px = std::max(worst_px, Distance(*pixel, landmark.in_picture));
  }
  return worst_px;
}

// Whether no line passes through all the points but one.
bool WellSpread(std::span<const Landmark> landmarks) {
  for (const Landmark& first : landmarks) {
    for (const Landmark& second : landmarks) {
      const Vec2 along = Normalised(second.on_field - first.on_field);
      const auto off_line = std::ranges::count_if(landmarks, [&](const Landmark& other) {
        return std::abs(Cross(other.on_field - first.on_field, along)) > kLeastSpreadYd;
      });
      if (along != Vec2{} && off_line < 2) return false;
    }
  }
  return std::ranges::count(landmarks, landmarks[0].on_field, &Landmark::on_field) <
         Count(landmarks);
}

}  // namespace

std::optional<Camera> CameraFromLandmarks(std::span<const Landmark> landmarks, cv::Size size,
                                          const Field& field) {
  if (Count(landmarks) < kFewestLandmarks || !WellSpread(landmarks)) return std::nullopt;
  std::vector<cv::Point3d> on_field;
  std::vector<cv::Point2d> in_picture;
  for (const Landmark& landmark : landmarks) {
    on_field.emplace_back(landmark.on_field.x, landmark.on_field.y, 0);
    in_picture.emplace_back(landmark.in_picture.x, landmark.in_picture.y);
  }
  const Mount mount{.field_width = field.width, .width_px = size.width, .height_px = size.height};
  std::optional<Camera> best;
  double least_miss_px = kWorstMissPx;
  for (int step = 0; step < kFocalSteps; ++step) {
    const double focal_px = kShortestFocalPx * std::pow(kFocalStep, step);
    const cv::Matx33d lens(focal_px, 0, (size.width - 1) / 2.0, 0, focal_px,
                           (size.height - 1) / 2.0, 0, 0, 1);
    cv::Vec3d turn;
    cv::Vec3d shift;
    if (!cv::solvePnP(on_field, in_picture, lens, cv::noArray(), turn, shift)) continue;
    const Camera camera = CameraFromPose(turn, shift, focal_px, mount);
    const double miss_px = WorstMiss(camera, landmarks);
    if (camera.mount.height > kLowestYd && std::abs(camera.aim.roll_rad) < kMostHandheldRollRad &&
        miss_px < least_miss_px) {
      std::tie(least_miss_px, best) = std::tuple(miss_px, camera);
    }
  }
  return best;
}

Camera SettledOnPaint(const Camera& camera, std::span<const Landmark> landmarks, const Paint& paint,
                      const Field& field) {
  Camera settled = camera;
  for (const double tolerance_px : {kWorstMissPx, kWorstMissPx, 8.0, 5.0, 3.0}) {
    FrameFit frame{settled.aim, SurveyPaint(paint, settled, field, tolerance_px).matches};
    std::ranges::copy(AsMatches(landmarks), std::back_inserter(frame.paint));
    FitCamera(settled.mount, {&frame, 1});
    settled.aim = frame.aim;
  }
  const auto evidence = [&](const Camera& each) {
    return SurveyPaint(paint, each, field, 3).evidence;
  };
  const bool better = evidence(settled) > std::max(evidence(camera), 0.0) &&
                      WorstMiss(settled, landmarks) < 2 * kWorstMissPx;
  return better ? settled : camera;
}

std::vector<PaintMatch> AsMatches(std::span<const Landmark> landmarks) {
  std::vector<PaintMatch> matches;
  for (const Landmark& landmark : landmarks) {
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
      matches.push_back({landmark.on_field, landmark.in_picture, axis / kClickErrorPx});
    }
  }
  return matches;
}

}  // namespace filmroom::tracking
