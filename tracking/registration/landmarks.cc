#include "tracking/registration/landmarks.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/calib3d.hpp>
#include <tuple>

#include "data/base/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

constexpr double kMinPnpFocalPx = 400;
constexpr double kPnpFocalStep = 1.02;
constexpr int kPnpFocalSteps = 160;  // up to 9,500 pixels
constexpr double kClickErrorPx = 2;
// Carefully clicked points miss the true camera by at most this, while its distortion and the crown
// are unknown.
constexpr double kMaxReprojectionErrorPx = 12;
constexpr double kMinCalibratedHeightYd = 1;
constexpr double kMaxHandheldRollRad = 0.2;
// Points within this of one line leave the camera free to turn about it.
constexpr double kMinSpreadYd = 1;

// OpenCV's pose maps the field into a frame whose axes are right, down and forward.
Camera CameraFromPose(const cv::Vec3d& rotation, const cv::Vec3d& translation, double focal_px,
                      CameraRig rig) {
  cv::Matx33d camera_from_field;
  cv::Rodrigues(rotation, camera_from_field);
  const cv::Vec3d position = -(camera_from_field.t() * translation);
  std::tie(rig.x, rig.y, rig.height) = std::tuple(position[0], position[1], position[2]);
  return {rig,
          {.pan_rad = std::atan2(camera_from_field(2, 0), camera_from_field(2, 1)),
           .tilt_rad = std::asin(-camera_from_field(2, 2)),
           .roll_rad = std::atan2(-camera_from_field(0, 2), -camera_from_field(1, 2)),
           .focal_px = focal_px}};
}

double MaxReprojectionError(const Camera& camera, std::span<const Landmark> landmarks) {
  const Projection projection(camera);
  double max_px = 0;
  for (const Landmark& landmark : landmarks) {
    const std::optional<Vec2> pixel = projection.ImageFromField(landmark.on_field);
    if (!pixel) return std::numeric_limits<double>::infinity();
    max_px = std::max(max_px, Distance(*pixel, landmark.in_picture));
  }
  return max_px;
}

// Whether no line passes through all the points but one.
bool InGeneralPosition(std::span<const Landmark> landmarks) {
  for (const Landmark& first : landmarks) {
    for (const Landmark& second : landmarks) {
      const Vec2 along = Normalized(second.on_field - first.on_field);
      const auto off_line = std::ranges::count_if(landmarks, [&](const Landmark& other) {
        return std::abs(Cross(other.on_field - first.on_field, along)) > kMinSpreadYd;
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
  if (Count(landmarks) < kMinLandmarks || !InGeneralPosition(landmarks)) return std::nullopt;
  std::vector<cv::Point3d> on_field;
  std::vector<cv::Point2d> in_picture;
  for (const Landmark& landmark : landmarks) {
    on_field.emplace_back(landmark.on_field.x, landmark.on_field.y, 0);
    in_picture.emplace_back(landmark.in_picture.x, landmark.in_picture.y);
  }
  const CameraRig rig{.field_width = field.width, .width_px = size.width, .height_px = size.height};
  std::optional<Camera> best;
  double min_error_px = kMaxReprojectionErrorPx;
  for (int step = 0; step < kPnpFocalSteps; ++step) {
    const double focal_px = kMinPnpFocalPx * std::pow(kPnpFocalStep, step);
    const cv::Matx33d intrinsics(focal_px, 0, (size.width - 1) / 2.0, 0, focal_px,
                                 (size.height - 1) / 2.0, 0, 0, 1);
    cv::Vec3d rotation;
    cv::Vec3d translation;
    if (!cv::solvePnP(on_field, in_picture, intrinsics, cv::noArray(), rotation, translation))
      continue;
    const Camera camera = CameraFromPose(rotation, translation, focal_px, rig);
    const double error_px = MaxReprojectionError(camera, landmarks);
    if (camera.rig.height > kMinCalibratedHeightYd &&
        std::abs(camera.aim.roll_rad) < kMaxHandheldRollRad && error_px < min_error_px) {
      std::tie(min_error_px, best) = std::tuple(error_px, camera);
    }
  }
  return best;
}

Camera RefinedOnPaint(const Camera& camera, std::span<const Landmark> landmarks, const Paint& paint,
                      const Field& field) {
  Camera refined = camera;
  for (const double tolerance_px :
       {kMaxReprojectionErrorPx, kMaxReprojectionErrorPx, 8.0, 5.0, 3.0}) {
    FrameFit frame{refined.aim, MatchPaint(paint, refined, field, tolerance_px).matches};
    std::ranges::copy(AsMatches(landmarks), std::back_inserter(frame.paint));
    FitCamera(refined.rig, {&frame, 1});
    refined.aim = frame.aim;
  }
  const auto evidence = [&](const Camera& each) {
    return MatchPaint(paint, each, field, 3).evidence;
  };
  const bool better = evidence(refined) > std::max(evidence(camera), 0.0) &&
                      MaxReprojectionError(refined, landmarks) < 2 * kMaxReprojectionErrorPx;
  return better ? refined : camera;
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
