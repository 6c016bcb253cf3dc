#include "tracking/registration/shot_camera.h"

#include <algorithm>
#include <array>

#include "data/model/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/camera_search.h"
#include "tracking/registration/survey.h"

namespace filmroom::tracking {
namespace {

constexpr int kFramesSearched = 5;
constexpr int kRivalsFollowed = 3;
// Chance alone does not reach this much evidence: about a dozen ticks and two lines.
constexpr double kLeastEvidence = 12;
// A rival needs this share of the best camera's evidence to be followed through the shot.
constexpr double kRivalShare = 0.6;
// Two mounts of one camera, fitted from single frames, differ by less than this share of its range.
constexpr double kSameMountShare = 0.2;

struct Seed {
  int frame = 0;
  CameraCandidate candidate;
};

bool SameMount(const Mount& a, const Mount& b) {
  const Vec2 first = {a.field_width / 2 - a.y, a.height};
  const Vec2 second = {b.field_width / 2 - b.y, b.height};
  return Distance(first, second) < kSameMountShare * Norm(first) &&
         std::abs(a.height - b.height) < kSameMountShare * a.height;
}

// The best cameras found in a few frames across the shot, each from a different place.
std::vector<Seed> FindSeeds(std::span<const GroundEvidence> frames, const Field& field) {
  std::vector<Seed> seeds;
  const int searches = std::min(kFramesSearched, 1 + Count(frames) / 8);
  for (int i = 0; i < searches; ++i) {
    const int frame = (4 * i + 1) * Count(frames) / (4 * searches);
    for (const auto& candidate : SearchCamera(frames[frame].paint, field)) {
      if (candidate.evidence >= kLeastEvidence) seeds.push_back({frame, candidate});
    }
  }
  std::ranges::stable_sort(seeds, std::greater(),
                           [](const Seed& seed) { return seed.candidate.evidence; });
  std::vector<Seed> rivals;
  for (const Seed& seed : seeds) {
    if (Count(rivals) == kRivalsFollowed) break;
    if (seed.candidate.evidence < kRivalShare * seeds.front().candidate.evidence) break;
    const bool repeat = std::ranges::any_of(rivals, [&](const Seed& rival) {
      return SameMount(rival.candidate.camera.mount, seed.candidate.camera.mount);
    });
    if (!repeat) rivals.push_back(seed);
  }
  return rivals;
}

// Carries the aim from one frame to its neighbour by the ground's motion, then onto the paint.
Aim Step(std::span<const GroundEvidence> frames, const Field& field, const Camera& known, int from,
         int to) {
  std::array<FrameFit, 2> pair = {{{.aim = known.aim}, {.aim = known.aim}}};
  pair[1].motion = frames[std::max(from, to)].motion;
  pair[from < to ? 0 : 1].aim_is_known = true;
  FrameFit& next = pair[from < to ? 1 : 0];
  FitAims(known.mount, pair);
  // Graphics and rain on the lens stand still while the ground moves, so the paint has the last
  // word.
  const bool had_motion = !pair[1].motion.empty();
  for (const double tolerance_px : {had_motion ? 7.0 : 20.0, 3.0}) {
    Survey survey = SurveyPaint(frames[to].paint, {known.mount, next.aim}, field, tolerance_px);
    if (survey.line_points_found < 8) break;
    next.paint = std::move(survey.matches);
    FitAims(known.mount, pair);
  }
  return next.aim;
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
    const bool on_paint =
        survey.line_points_found >= 8 && 4 * survey.line_points_found >= survey.line_points;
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

ShotCamera Follow(std::span<const GroundEvidence> frames, const Field& field, const Seed& seed) {
  const Camera& start = seed.candidate.camera;
  ShotCamera followed{start.mount, std::vector<Aim>(frames.size(), start.aim)};
  std::vector<Aim>& aims = followed.aims;
  for (const int step : {1, -1}) {
    for (int i = seed.frame; i + step >= 0 && i + step < Count(frames); i += step) {
      aims[i + step] = Step(frames, field, {start.mount, aims[i]}, i, i + step);
    }
  }
  for (const double tolerance_px : {4.0, 3.0}) {
    std::vector<FrameFit> fits = Review(frames, field, tolerance_px, followed);
    FitCamera(followed.mount, fits);
    std::ranges::transform(fits, aims.begin(), &FrameFit::aim);
  }
  Review(frames, field, 2.5, followed);
  return followed;
}

}  // namespace

std::optional<ShotCamera> FitShotCamera(std::span<const GroundEvidence> frames,
                                        const Field& field) {
  std::optional<ShotCamera> best;
  for (const Seed& seed : FindSeeds(frames, field)) {
    ShotCamera followed = Follow(frames, field, seed);
    if (followed.evidence > (best ? best->evidence : 0)) best = std::move(followed);
  }
  return best;
}

}  // namespace filmroom::tracking
