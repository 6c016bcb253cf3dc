#include "tracking/registration/shot_camera.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/camera_search.h"

namespace filmroom::tracking {
namespace {

constexpr int kFramesSearched = 5;
constexpr int kRivalsFollowed = 3;
// Chance alone does not reach this much evidence: about a dozen ticks and two lines.
constexpr double kLeastEvidence = 12;
// A rival needs this share of the best camera's evidence to be followed through the shot.
constexpr double kRivalShare = 0.6;
// While the paint is lost, it is sought afresh in one of every so many frames.
constexpr int kFramesBetweenSearches = 5;
constexpr double kConfirmingTolerancePx = 2.5;
constexpr int kFewestLinePoints = 8;

// Two frames in the order of time, one of whose aims is known.
class Hop {
 public:
  Hop(const Camera& known, bool forward, std::span<const GroundMatch> motion)
      : mount_(known.mount),
        pair_{{{.aim = known.aim}, {.aim = known.aim, .motion = motion}}},
        unknown_(forward ? 1 : 0) {
    pair_[1 - unknown_].aim_is_known = true;
  }

  Camera camera() const { return {mount_, pair_[unknown_].aim}; }
  void Guess(const Aim& aim) { pair_[unknown_].aim = aim; }

  void FitTo(std::vector<PaintMatch> matches) {
    pair_[unknown_].paint = std::move(matches);
    FitAims(mount_, pair_);
  }

  void SettleOn(const Paint& paint, const Field& field, double first_tolerance_px) {
    for (const double tolerance_px : {first_tolerance_px, 3.0}) {
      Survey survey = SurveyPaint(paint, camera(), field, tolerance_px);
      if (survey.line_points_found < kFewestLinePoints) break;
      FitTo(std::move(survey.matches));
    }
  }

 private:
  Mount mount_;
  std::array<FrameFit, 2> pair_;
  int unknown_;
};

struct Finding {
  Aim aim;
  double evidence = 0;
};

Finding Judge(const Hop& hop, const Paint& paint, const Field& field) {
  return {hop.camera().aim,
          SurveyPaint(paint, hop.camera(), field, kConfirmingTolerancePx).evidence};
}

// Carries the aim from one frame to its neighbour by the ground's motion, then onto the paint.
Finding StepByMotion(std::span<const GroundEvidence> frames, const Field& field,
                     const Camera& known, int from, int to) {
  const std::vector<GroundMatch>& motion = frames[std::max(from, to)].motion;
  Hop hop(known, from < to, motion);
  hop.FitTo({});
  hop.SettleOn(frames[to].paint, field, motion.empty() ? 20 : 7);
  return Judge(hop, frames[to].paint, field);
}

// Lets the camera turn on as it was turning. The motion misleads when a pan moves each tick onto
// the next, and is lost in a blur.
Finding StepByMomentum(const Paint& paint, const Field& field, const Camera& known,
                       const Aim& earlier) {
  const Aim& last = known.aim;
  Hop hop(known, true, {});
  hop.Guess({2 * last.pan_rad - earlier.pan_rad, 2 * last.tilt_rad - earlier.tilt_rad,
             last.roll_rad, Square(last.focal_px) / earlier.focal_px});
  hop.SettleOn(paint, field, 20);
  return Judge(hop, paint, field);
}

// Finds the paint again after a whip pan or a blur. Yard lines are all
// alike, but from a known tripod only the right ones slant as they do in the picture.
Finding SearchAfresh(const Paint& paint, const Field& field, const Camera& last) {
  const std::vector<CameraCandidate> found = SearchCamera(paint, field, last.mount);
  Finding best{last.aim};
  if (found.empty()) return best;
  Camera rough = found.front().camera;
  const int nearest_line = Round((last.mount.x - rough.mount.x) / kYardsBetweenLines);
  rough.mount.x += kYardsBetweenLines * (nearest_line - 1);
  for (int i = 0; i < 3; ++i, rough.mount.x += kYardsBetweenLines) {
    Hop hop(last, true, {});
    hop.Guess(rough.aim);
    hop.FitTo(SurveyPaint(paint, rough, field, 3).matches);
    hop.SettleOn(paint, field, 4);
    best = std::ranges::max(best, Judge(hop, paint, field), {}, &Finding::evidence);
  }
  return best;
}

enum class Motion { kSound, kMisleading };

// Finds the aims from the frame after `first` on. Notes where the paint contradicts the motion.
void Sweep(std::span<const GroundEvidence> frames, const Field& field, int first, int step,
           ShotCamera& camera, std::span<Motion> motions) {
  std::vector<Aim>& aims = camera.aims;
  int frames_lost = 0;
  double last_evidence = 0;
  for (int i = first + step; i >= 0 && i < Count(frames); i += step) {
    const Paint& paint = frames[i].paint;
    const Camera known{camera.mount, aims[i - step]};
    Finding best = StepByMotion(frames, field, known, i - step, i);
    const auto consider = [&](const Finding& other, double lead) {
      if (other.evidence < std::max(best.evidence, 0.0) + lead) return;
      best = other;
      motions[std::max(i, i - step)] = Motion::kMisleading;
    };
    if (i - step != first && best.evidence < std::max(last_evidence, kLeastEvidence) / 2) {
      consider(StepByMomentum(paint, field, known, aims[i - 2 * step]), kLeastEvidence / 4);
    }
    frames_lost = best.evidence < kLeastEvidence / 2 ? frames_lost + 1 : 0;
    if (frames_lost % kFramesBetweenSearches == 2) {
      consider(SearchAfresh(paint, field, {camera.mount, best.aim}), kLeastEvidence);
    }
    aims[i] = best.aim;
    last_evidence = best.evidence;
  }
}

// Surveys every frame, and returns the matches for the next fit.
std::vector<FrameFit> Review(std::span<const GroundEvidence> frames, const Field& field,
                             double tolerance_px, ShotCamera& camera) {
  std::vector<FrameFit> fits;
  int ticks = 0;
  int ticks_found = 0;
  camera.evidence = 0;
  camera.on_paint.clear();
  for (int i = 0; i < Count(frames); ++i) {
    Survey survey =
        SurveyPaint(frames[i].paint, {camera.mount, camera.aims[i]}, field, tolerance_px);
    const bool on_paint = survey.line_points_found >= kFewestLinePoints &&
                          4 * survey.line_points_found >= survey.line_points;
    camera.on_paint.push_back(on_paint);
    if (on_paint) {
      // A frame that fits badly must not cost more than one that is lost altogether.
      camera.evidence += std::max(survey.evidence, 0.0);
      ticks += survey.ticks;
      ticks_found += survey.ticks_found;
    } else {
      survey.matches.clear();
    }
    fits.push_back({camera.aims[i], std::move(survey.matches), frames[i].motion});
  }
  camera.ticks_found = static_cast<double>(ticks_found) / std::max(ticks, 1);
  return fits;
}

}  // namespace

std::vector<Seed> FindSeeds(std::span<const GroundEvidence> frames, const Field& field,
                            const std::optional<Mount>& known) {
  std::vector<std::pair<double, Seed>> found;
  const int searches = std::min(kFramesSearched, 1 + Count(frames) / 8);
  const auto frame_of = [&](int search) {
    return (4 * search + 1) * Count(frames) / (4 * searches);
  };
  std::vector<std::vector<CameraCandidate>> candidates(searches);
  tbb::parallel_for(0, searches, [&](int i) {
    candidates[i] = SearchCamera(frames[frame_of(i)].paint, field, known);
  });
  for (int i = 0; i < searches; ++i) {
    for (const auto& [camera, evidence] : candidates[i]) {
      if (evidence >= kLeastEvidence) found.emplace_back(evidence, Seed{frame_of(i), camera});
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Seed> rivals;
  for (const auto& [evidence, seed] : found) {
    if (Count(rivals) == kRivalsFollowed || evidence < kRivalShare * found.front().first) break;
    const Mount& mount = seed.camera.mount;
    const bool repeat = std::ranges::any_of(
        rivals, [&](const Seed& rival) { return SameStand(rival.camera.mount, mount); });
    if (!repeat) rivals.push_back(seed);
  }
  return rivals;
}

ShotCamera FollowCamera(std::span<const GroundEvidence> frames, const Field& field,
                        const Seed& seed) {
  ShotCamera camera{seed.camera.mount, std::vector<Aim>(frames.size(), seed.camera.aim)};
  std::vector<Motion> motions(frames.size(), Motion::kSound);
  tbb::parallel_for(-1, 2, 2,
                    [&](int step) { Sweep(frames, field, seed.frame, step, camera, motions); });
  for (const double tolerance_px : {4.0, 3.0}) {
    std::vector<FrameFit> fits = Review(frames, field, tolerance_px, camera);
    for (size_t i = 0; i < fits.size(); ++i) {
      if (motions[i] == Motion::kMisleading) fits[i].motion = {};
    }
    std::ranges::copy(seed.anchors, std::back_inserter(fits[seed.frame].paint));
    FitCamera(camera.mount, fits);
    std::ranges::transform(fits, camera.aims.begin(), &FrameFit::aim);
  }
  Review(frames, field, kConfirmingTolerancePx, camera);
  return camera;
}

ShotCamera CarryCamera(std::span<const GroundEvidence> frames, const Seed& seed) {
  ShotCamera camera{seed.camera.mount, std::vector<Aim>(frames.size(), seed.camera.aim),
                    std::vector(frames.size(), false)};
  for (const int step : {1, -1}) {
    for (int i = seed.frame + step; i >= 0 && i < Count(frames); i += step) {
      Hop hop({camera.mount, camera.aims[i - step]}, step > 0,
              frames[std::max(i, i - step)].motion);
      hop.FitTo({});
      camera.aims[i] = hop.camera().aim;
    }
  }
  return camera;
}

}  // namespace filmroom::tracking
