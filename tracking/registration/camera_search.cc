#include "tracking/registration/camera_search.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "data/base/statistics.h"
#include "tracking/detection/hough_lines.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/paint_matching.h"
#include "tracking/registration/projection.h"
#include "tracking/registration/yard_line_pencil.h"

namespace filmroom::tracking {
namespace {

// The search for the distance from the sideline has this resolution.
constexpr double kBinYd = 1.0 / 3;

// The ridge points that may be parts of ticks. A weight is positive at whole yards and negative at
// half yards, so that logos and numerals cancel out and rows of ticks add up.
struct TickVotes {
  Eigen::ArrayXf x;
  Eigen::ArrayXf y;
  Eigen::ArrayXf weights;
};

TickVotes FindTickVotes(const Paint& paint, const YardLinePencil& pencil) {
  std::vector<RidgePoint> votes;
  for (RidgePoint ridge : paint.ridge_points.all()) {
    const Vec2 along = ridge.position() - pencil.vanishing_point;
    if (Square(Cross(ridge.normal(), along)) <= Square(0.6) * Dot(along, along)) continue;
    if (pencil.Leveled(ridge.position()).y < 20) continue;
    const double x = pencil.XAt(ridge.position());
    if (std::abs(x - kYardsBetweenLines * std::rint(x / kYardsBetweenLines)) < 0.5) continue;
    ridge.strength *= std::cos(static_cast<float>(2 * std::numbers::pi * x));
    votes.push_back(ridge);
  }
  const auto column = [&](float RidgePoint::*member) {
    Eigen::ArrayXf values(votes.size());
    std::ranges::transform(votes, values.begin(), member);
    return values;
  };
  return {column(&RidgePoint::x), column(&RidgePoint::y), column(&RidgePoint::strength)};
}

// The pencil and a focal length determine all of the camera but its distance from the sideline,
// which is left at 0.
Camera CameraFromPencil(const YardLinePencil& pencil, double focal_px, cv::Size size,
                        const Field& field) {
  const Vec2 center = pencil.Leveled({(size.width - 1) / 2.0, (size.height - 1) / 2.0});
  const double tilt = std::atan2(center.y, focal_px);
  const double pan = std::atan2(center.x * std::cos(tilt), focal_px);
  const double height = pencil.yards_per_slope * std::cos(tilt) / std::cos(pan);
  const double middle_x = pencil.x_at_zero_slope + pencil.yards_per_slope * center.x / center.y;
  return {{.x = middle_x - height * std::sin(pan) / std::tan(tilt),
           .height = height,
           .field_width = field.width,
           .width_px = size.width,
           .height_px = size.height},
          {pan, tilt, pencil.roll_rad, focal_px}};
}

// Slides the field's four rows of ticks across the votes, to find the camera's distance.
CameraCandidate PlaceAcrossField(Camera camera, const TickVotes& votes, const Field& field,
                                 const std::optional<CameraRig>& known,
                                 const RegistrationOptions& options) {
  const Lens<double> lens(camera.aim.pan_rad, camera.aim.tilt_rad, camera.aim.roll_rad,
                          camera.aim.focal_px, 0, camera.rig);
  // Without distortion a pixel's ray is linear in the pixel.
  const auto origin = lens.RayFromPixel({0, 0});
  const auto right = lens.RayFromPixel({1, 0});
  const auto down = lens.RayFromPixel({0, 1});
  const auto component = [&](int i) {
    return static_cast<float>(origin[i]) + votes.x * static_cast<float>(right[i] - origin[i]) +
           votes.y * static_cast<float>(down[i] - origin[i]);
  };
  // The first and last bins take the votes that fall outside, and are then emptied.
  const int last = Round((options.max_distance_yd + field.width) / kBinYd) + 3;
  const Eigen::ArrayXf places =
      (static_cast<float>(-camera.rig.height / kBinYd) * component(1) / component(2).min(-1e-6F))
          .max(0.0F)
          .min(static_cast<float>(last));
  // Neighboring votes often share a bin, and each would wait for the one before. So they take turns
  // among several histograms.
  constexpr int kHistograms = 4;
  Eigen::ArrayXXf histograms = Eigen::ArrayXXf::Zero(last + 1, kHistograms);
  for (Eigen::Index i = 0; i < places.size(); ++i)
    histograms(static_cast<int>(places[i]), i % kHistograms) += votes.weights[i];
  Eigen::ArrayXf bins = histograms.rowwise().sum();
  bins[0] = bins[last] = 0;
  // The square root makes two faint rows worth more than one bright one.
  Eigen::ArrayXf row_scores = Eigen::ArrayXf::Zero(last + 1);
  row_scores.segment(1, last - 1) =
      (0.8F * (bins.head(last - 1) + bins.tail(last - 1)) + bins.segment(1, last - 1))
          .max(0)
          .sqrt();
  std::array<int, 4> rows{};
  std::ranges::transform(field.tick_rows(), rows.begin(),
                         [](double y) { return Round(y / kBinYd); });
  CameraCandidate best{camera};
  const double slack_yd = known ? options.same_stand_share / 2 * (field.width / 2 - known->y) : 0;
  const double nearest_yd =
      known ? std::max(-known->y - slack_yd, options.min_distance_yd) : options.min_distance_yd;
  const double farthest_yd =
      known ? std::min(-known->y + slack_yd, options.max_distance_yd) : options.max_distance_yd;
  best.camera.rig.y = -nearest_yd;
  for (int sideline = Round(nearest_yd / kBinYd); sideline < farthest_yd / kBinYd; ++sideline) {
    double score = 0;
    for (const int row : rows) score += row_scores[sideline + row];
    if (score <= best.evidence) continue;
    best.evidence = score;
    best.camera.rig.y = -(sideline + 0.5) * kBinYd;
  }
  return best;
}

// Returns the field's y at three probe pixels, with NaN for one whose ray misses the ground.
Eigen::Array3d FieldYAtProbes(const Camera& camera) {
  const Projection projection(camera);
  const auto y_at = [&](double across, double down) {
    const auto on_field =
        projection.FieldFromImage({across * camera.rig.width_px, down * camera.rig.height_px});
    return on_field ? on_field->y : std::nan("");
  };
  return {y_at(0.5, 0.35), y_at(0.1, 0.9), y_at(0.9, 0.9)};
}

// Non-maximum suppression: of cameras that agree at the probe pixels, only the best is kept.
void KeepBestDistinct(std::vector<CameraCandidate>& candidates, int max_count,
                      double tolerance_yd) {
  std::ranges::stable_sort(candidates, std::greater(), &CameraCandidate::evidence);
  std::vector<CameraCandidate> kept;
  std::vector<Eigen::Array3d> kept_probes;
  for (const CameraCandidate& candidate : candidates) {
    if (Count(kept) == max_count) break;
    const Eigen::Array3d probes = FieldYAtProbes(candidate.camera);
    const auto differs = [&](const Eigen::Array3d& other) {
      return ((probes - other).abs() >= tolerance_yd).any();
    };
    if (!std::ranges::all_of(kept_probes, differs)) continue;
    kept.push_back(candidate);
    kept_probes.push_back(probes);
  }
  candidates = std::move(kept);
}

bool SameHeight(const CameraRig& a, const CameraRig& b, const RegistrationOptions& options) {
  return std::abs(a.height - b.height) < options.same_stand_share * a.height;
}

bool Plausible(const CameraRig& rig, const RegistrationOptions& options) {
  return rig.height > options.min_height_yd && rig.height < options.max_height_yd;
}

std::vector<CameraCandidate> GridCandidates(const YardLinePencil& found, const Paint& paint,
                                            const Field& field,
                                            const std::optional<CameraRig>& known,
                                            const RegistrationOptions& options) {
  std::vector<CameraCandidate> candidates;
  for (int roll = -options.roll_steps; roll <= options.roll_steps; ++roll) {
    const std::optional<YardLinePencil> pencil =
        found.WithRoll(roll * kMaxRollRad / options.roll_steps);
    if (!pencil) continue;
    const TickVotes votes = FindTickVotes(paint, *pencil);
    for (int step = 0; step < options.focal_steps; ++step) {
      const double focal_px = options.min_focal_px * std::pow(options.focal_step_ratio, step);
      const Camera camera = CameraFromPencil(*pencil, focal_px, paint.size, field);
      if (known ? SameHeight(*known, camera.rig, options) : Plausible(camera.rig, options)) {
        candidates.push_back(PlaceAcrossField(camera, votes, field, known, options));
      }
    }
  }
  KeepBestDistinct(candidates, options.candidates_matched, 1.5);
  return candidates;
}

void Refine(CameraCandidate& candidate, const Paint& paint, const Field& field) {
  Camera& camera = candidate.camera;
  for (const double tolerance_px : {5.0, 4.0, 3.0}) {
    FrameFit frame{camera.aim, MatchPaint(paint, camera, field, tolerance_px).matches};
    FitCamera(camera.rig, {&frame, 1});
    camera.aim = frame.aim;
  }
  candidate.evidence = MatchPaint(paint, camera, field, 2).evidence;
}

}  // namespace

bool SameStand(const CameraRig& a, const CameraRig& b, const RegistrationOptions& options) {
  const Vec2 first = {a.field_width / 2 - a.y, a.height};
  const Vec2 second = {b.field_width / 2 - b.y, b.height};
  return Distance(first, second) < options.same_stand_share * Norm(first) &&
         SameHeight(a, b, options);
}

std::vector<CameraCandidate> SearchCamera(const Paint& paint, const Field& field,
                                          const std::optional<CameraRig>& known,
                                          const RegistrationOptions& options) {
  std::vector<CameraCandidate> candidates;
  for (const YardLinePencil& pencil : FindYardLinePencils(FindLines(paint), paint)) {
    for (CameraCandidate& candidate : GridCandidates(pencil, paint, field, known, options)) {
      candidate.evidence = MatchPaint(paint, candidate.camera, field, 4).evidence;
      candidates.push_back(candidate);
    }
  }
  KeepBestDistinct(candidates, options.candidates_refined, 2.5);
  for (CameraCandidate& candidate : candidates) Refine(candidate, paint, field);
  std::erase_if(candidates, [&](const CameraCandidate& candidate) {
    return !Plausible(candidate.camera.rig, options) || candidate.camera.rig.y > 0;
  });
  KeepBestDistinct(candidates, options.candidates_refined, 2.5);
  return candidates;
}

}  // namespace filmroom::tracking
