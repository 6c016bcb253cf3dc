#include "tracking/registration/camera_search.h"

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

// A mark that may be part of a tick. Its weight is positive at whole yards and negative at half
// yards, so that logos and numerals cancel out and rows of ticks add up.
struct TickVote {
  Vec2 pixel;
  double weight;
};

std::vector<TickVote> TickVotes(const Paint& paint, const YardComb& comb) {
  std::vector<TickVote> votes;
  for (const Mark& mark : paint.marks) {
    if (comb.Levelled(mark.position()).y < 20) continue;
    const double x = comb.XAt(mark.position());
    if (std::abs(std::remainder(x, kYardsBetweenLines)) < 0.5) continue;
    const double alignment =
        Cross(mark.normal(), Normalised(mark.position() - comb.vanishing_point));
    const double weight = mark.strength * std::cos(2 * std::numbers::pi * x);
    if (std::abs(alignment) > 0.6) votes.push_back({mark.position(), weight});
  }
  return votes;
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
CameraCandidate PlaceAcrossField(Camera camera, std::span<const TickVote> votes, const Field& field,
                                 const std::optional<Mount>& known) {
  const Lens<double> lens(camera.aim.pan_rad, camera.aim.tilt_rad, camera.aim.roll_rad,
                          camera.aim.focal_px, 0, camera.mount);
  // Without distortion a pixel's ray is linear in the pixel.
  const auto origin = lens.RayFromPixel({0, 0});
  const auto right = lens.RayFromPixel({1, 0});
  const auto down = lens.RayFromPixel({0, 1});
  const auto component = [&](int i, Vec2 pixel) {
    return origin[i] + pixel.x * (right[i] - origin[i]) + pixel.y * (down[i] - origin[i]);
  };
  std::vector<double> bins(Round((kFarthestYd + field.width) / kBinYd) + 3, 0);
  for (const TickVote& vote : votes) {
    const double bin =
        -camera.mount.height * component(1, vote.pixel) / (component(2, vote.pixel) * kBinYd);
    if (bin > 0 && bin < Count(bins)) bins[static_cast<int>(bin)] += vote.weight;
  }
  // The root makes two faint rows worth more than one bright one.
  std::vector<double> row_merit(bins.size(), 0);
  for (int i = 1; i + 1 < Count(bins); ++i) {
    row_merit[i] = std::sqrt(std::max(0.0, 0.8 * (bins[i - 1] + bins[i + 1]) + bins[i]));
  }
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

// Whether two cameras lay the field over the picture in nearly the same way.
bool Alike(const Camera& a, const Camera& b, double tolerance_yd) {
  const Projection first(a);
  const Projection second(b);
  return std::ranges::all_of(
      std::array{Vec2{0.5, 0.35}, Vec2{0.1, 0.9}, Vec2{0.9, 0.9}}, [&](Vec2 share) {
        const Vec2 pixel = {share.x * a.mount.width_px, share.y * a.mount.height_px};
        const auto one = first.FieldFromImage(pixel);
        const auto other = second.FieldFromImage(pixel);
        return !one || !other || std::abs(one->y - other->y) < tolerance_yd;
      });
}

void KeepBestDistinct(std::vector<CameraCandidate>& candidates, size_t most, double tolerance_yd) {
  std::ranges::stable_sort(candidates, std::greater(), &CameraCandidate::evidence);
  std::vector<CameraCandidate> kept;
  for (const CameraCandidate& candidate : candidates) {
    if (kept.size() == most) break;
    const bool repeat = std::ranges::any_of(kept, [&](const CameraCandidate& other) {
      return Alike(candidate.camera, other.camera, tolerance_yd);
    });
    if (!repeat) kept.push_back(candidate);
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
    const std::vector<TickVote> votes = TickVotes(paint, *comb);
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
