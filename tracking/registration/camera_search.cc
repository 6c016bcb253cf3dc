#include "tracking/registration/camera_search.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "data/model/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/lines.h"
#include "tracking/registration/projection.h"
#include "tracking/registration/survey.h"
#include "tracking/registration/yard_comb.h"

namespace filmroom::tracking {
namespace {

constexpr double kShortestFocalPx = 550;
constexpr double kFocalStep = 1.015;  // moves the far sideline by under a yard
constexpr int kFocalSteps = 185;      // up to 8,500 pixels
constexpr int kRollSteps = 12;        // to either side

// Where cameras stand, in yards from the near sideline and above the ground.
constexpr double kNearestYd = 1;
constexpr double kFarthestYd = 110;
constexpr double kLowestYd = 2.5;
constexpr double kHighestYd = 70;

// Two mounts of one camera, fitted from single frames, differ by less than this share of its range.
constexpr double kSameStandShare = 0.2;

constexpr double kBinYd = 1.0 / 3;
constexpr size_t kCandidatesSurveyed = 30;
constexpr size_t kCandidatesRefined = 5;

// The marks that may be parts of ticks. A weight is positive at whole yards and negative at half
// yards, so that logos and numerals cancel out and rows of ticks add up.
struct TickVotes {
  Eigen::ArrayXf x;
  Eigen::ArrayXf y;
  Eigen::ArrayXf weights;
};

TickVotes FindTickVotes(const Paint& paint, const YardComb& comb) {
  std::vector<Mark> votes;
  for (Mark mark : paint.marks.all()) {
    const Vec2 along = mark.position() - comb.vanishing_point;
    if (Square(Cross(mark.normal(), along)) <= Square(0.6) * Dot(along, along)) continue;
    if (comb.Levelled(mark.position()).y < 20) continue;
    const double x = comb.XAt(mark.position());
    if (std::abs(x - kYardsBetweenLines * std::rint(x / kYardsBetweenLines)) < 0.5) continue;
    mark.strength *= std::cos(static_cast<float>(2 * std::numbers::pi * x));
    votes.push_back(mark);
  }
  const auto column = [&](float Mark::*member) {
    Eigen::ArrayXf values(votes.size());
    std::ranges::transform(votes, values.begin(), member);
    return values;
  };
  return {column(&Mark::x), column(&Mark::y), column(&Mark::strength)};
}

// The comb and a focal length fix all of the camera but its distance from the sideline, left at 0.
Camera CameraFromComb(const YardComb& comb, double focal_px, cv::Size size, const Field& field) {
  const Vec2 centre = comb.Levelled({(size.width - 1) / 2.0, (size.height - 1) / 2.0});
  const double tilt = std::atan2(centre.y, focal_px);
  const double pan = std::atan2(centre.x * std::cos(tilt), focal_px);
  const double height = comb.yards_per_slope * std::cos(tilt) / std::cos(pan);
  const double middle_x = comb.x_at_zero_slope + comb.yards_per_slope * centre.x / centre.y;
  return {{.x = middle_x - height * std::sin(pan) / std::tan(tilt),
           .height = height,
           .field_width = field.width,
           .width_px = size.width,
           .height_px = size.height},
          {pan, tilt, comb.roll_rad, focal_px}};
}

// Slides the field's four rows of ticks across the votes, to find the camera's distance.
CameraCandidate PlaceAcrossField(Camera camera, const TickVotes& votes, const Field& field,
                                 const std::optional<Mount>& known) {
  const Lens<double> lens(camera.aim.pan_rad, camera.aim.tilt_rad, camera.aim.roll_rad,
                          camera.aim.focal_px, 0, camera.mount);
  // Without distortion a pixel's ray is linear in the pixel.
  const auto origin = lens.RayFromPixel({0, 0});
  const auto right = lens.RayFromPixel({1, 0});
  const auto down = lens.RayFromPixel({0, 1});
  const auto component = [&](int i) {
    return static_cast<float>(origin[i]) + votes.x * static_cast<float>(right[i] - origin[i]) +
           votes.y * static_cast<float>(down[i] - origin[i]);
  };
  // The first and last bins take the votes that fall outside, and are then emptied.
  const int last = Round((kFarthestYd + field.width) / kBinYd) + 3;
  const Eigen::ArrayXf places =
      (static_cast<float>(-camera.mount.height / kBinYd) * component(1) / component(2).min(-1e-6F))
          .max(0.0F)
          .min(static_cast<float>(last));
  Eigen::ArrayXf bins = Eigen::ArrayXf::Zero(last + 1);
  for (int i = 0; i < places.size(); ++i) bins[static_cast<int>(places[i])] += votes.weights[i];
  bins[0] = bins[last] = 0;
  // The root makes two faint rows worth more than one bright one.
  Eigen::ArrayXf row_merit = Eigen::ArrayXf::Zero(last + 1);
  row_merit.segment(1, last - 1) =
      (0.8F * (bins.head(last - 1) + bins.tail(last - 1)) + bins.segment(1, last - 1))
          .max(0)
          .sqrt();
  std::array<int, 4> rows{};
  std::ranges::transform(field.tick_rows(), rows.begin(),
                         [](double y) { return Round(y / kBinYd); });
  CameraCandidate best{camera};
  const double slack_yd = known ? kSameStandShare / 2 * (field.width / 2 - known->y) : 0;
  const double nearest_yd = known ? std::max(-known->y - slack_yd, kNearestYd) : kNearestYd;
  const double farthest_yd = known ? std::min(-known->y + slack_yd, kFarthestYd) : kFarthestYd;
  best.camera.mount.y = -nearest_yd;
  for (int sideline = Round(nearest_yd / kBinYd); sideline < farthest_yd / kBinYd; ++sideline) {
    double merit = 0;
    for (const int row : rows) merit += row_merit[sideline + row];
    if (merit <= best.evidence) continue;
    best.evidence = merit;
    best.camera.mount.y = -(sideline + 0.5) * kBinYd;
  }
  return best;
}

// How far across the field three points of the picture fall: NaN for one that misses the ground.
Eigen::Array3d LayOfField(const Camera& camera) {
  const Projection projection(camera);
  const auto y_at = [&](double across, double down) {
    const auto spot =
        projection.FieldFromImage({across * camera.mount.width_px, down * camera.mount.height_px});
    return spot ? spot->y : std::nan("");
  };
  return {y_at(0.5, 0.35), y_at(0.1, 0.9), y_at(0.9, 0.9)};
}

// Of cameras that lay the field over the picture in nearly the same way, only the best is kept.
void KeepBestDistinct(std::vector<CameraCandidate>& candidates, size_t most, double tolerance_yd) {
  std::ranges::stable_sort(candidates, std::greater(), &CameraCandidate::evidence);
  std::vector<CameraCandidate> kept;
  std::vector<Eigen::Array3d> lays;
  for (const CameraCandidate& candidate : candidates) {
    if (kept.size() == most) break;
    const Eigen::Array3d lay = LayOfField(candidate.camera);
    const auto differs = [&](const Eigen::Array3d& other) {
      return ((lay - other).abs() >= tolerance_yd).any();
    };
    if (!std::ranges::all_of(lays, differs)) continue;
    kept.push_back(candidate);
    lays.push_back(lay);
  }
  candidates = std::move(kept);
}

bool SameHeight(const Mount& a, const Mount& b) {
  return std::abs(a.height - b.height) < kSameStandShare * a.height;
}

bool Plausible(const Mount& mount) { return mount.height > kLowestYd && mount.height < kHighestYd; }

std::vector<CameraCandidate> RoughCandidates(const YardComb& found, const Paint& paint,
                                             const Field& field,
                                             const std::optional<Mount>& known) {
  std::vector<CameraCandidate> candidates;
  for (int roll = -kRollSteps; roll <= kRollSteps; ++roll) {
    const std::optional<YardComb> comb = found.WithRoll(roll * kMostRollRad / kRollSteps);
    if (!comb) continue;
    const TickVotes votes = FindTickVotes(paint, *comb);
    for (int step = 0; step < kFocalSteps; ++step) {
      const double focal_px = kShortestFocalPx * std::pow(kFocalStep, step);
      const Camera camera = CameraFromComb(*comb, focal_px, paint.size, field);
      if (known ? SameHeight(*known, camera.mount) : Plausible(camera.mount)) {
        candidates.push_back(PlaceAcrossField(camera, votes, field, known));
      }
    }
  }
  KeepBestDistinct(candidates, kCandidatesSurveyed, 1.5);
  return candidates;
}

void Refine(CameraCandidate& candidate, const Paint& paint, const Field& field) {
  Camera& camera = candidate.camera;
  for (const double tolerance_px : {5.0, 4.0, 3.0}) {
    FrameFit frame{camera.aim, SurveyPaint(paint, camera, field, tolerance_px).matches};
    FitCamera(camera.mount, {&frame, 1});
    camera.aim = frame.aim;
  }
  candidate.evidence = SurveyPaint(paint, camera, field, 2).evidence;
}

}  // namespace

bool SameStand(const Mount& a, const Mount& b) {
  const Vec2 first = {a.field_width / 2 - a.y, a.height};
  const Vec2 second = {b.field_width / 2 - b.y, b.height};
  return Distance(first, second) < kSameStandShare * Norm(first) && SameHeight(a, b);
}

std::vector<CameraCandidate> SearchCamera(const Paint& paint, const Field& field,
                                          const std::optional<Mount>& known) {
  std::vector<CameraCandidate> candidates;
  for (const YardComb& comb : FindYardCombs(FindLines(paint), paint)) {
    for (CameraCandidate& candidate : RoughCandidates(comb, paint, field, known)) {
      candidate.evidence = SurveyPaint(paint, candidate.camera, field, 4).evidence;
      candidates.push_back(candidate);
    }
  }
  KeepBestDistinct(candidates, kCandidatesRefined, 2.5);
  for (CameraCandidate& candidate : candidates) Refine(candidate, paint, field);
  std::erase_if(candidates, [](const CameraCandidate& candidate) {
    return !Plausible(candidate.camera.mount) || candidate.camera.mount.y > 0;
  });
  KeepBestDistinct(candidates, kCandidatesRefined, 2.5);
  return candidates;
}

}  // namespace filmroom::tracking
