#include "tracking/registration/shot_camera.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "data/base/statistics.h"
#include "tracking/registration/camera_fit.h"
#include "tracking/registration/camera_search.h"

namespace filmroom::tracking {
namespace {

// Fits one frame's aim, given the aim of the frame before or after it.
class AimFit {
 public:
  AimFit(const Camera& known, bool forward, std::span<const GroundMatch> motion)
      : rig_(known.rig),
        pair_{{{.aim = known.aim}, {.aim = known.aim, .motion = motion}}},
        unknown_(forward ? 1 : 0) {
    pair_[1 - unknown_].aim_is_known = true;
  }

  Camera camera() const { return {rig_, pair_[unknown_].aim}; }
  void Guess(const PanTiltZoom& aim) { pair_[unknown_].aim = aim; }

  void FitTo(std::vector<PaintMatch> matches) {
    pair_[unknown_].paint = std::move(matches);
    FitAims(rig_, pair_);
  }

  void RefineOnPaint(const Paint& paint, const Field& field, double first_tolerance_px,
                     const RegistrationOptions& options) {
    for (const double tolerance_px : {first_tolerance_px, 3.0}) {
      PaintMatching matching = MatchPaint(paint, camera(), field, tolerance_px);
      if (matching.line_points_found < options.min_line_points) break;
      FitTo(std::move(matching.matches));
    }
  }

 private:
  CameraRig rig_;
  std::array<FrameFit, 2> pair_;
  int unknown_;
};

struct ScoredAim {
  PanTiltZoom aim;
  double evidence = 0;
};

ScoredAim ScoreAim(const AimFit& aim_fit, const Paint& paint, const Field& field,
                   const RegistrationOptions& options) {
  return {aim_fit.camera().aim,
          MatchPaint(paint, aim_fit.camera(), field, options.confirming_tolerance_px).evidence};
}

// Predicts a frame's aim from its neighbor's by optical flow, and refines it on the paint. The
// paint is looked for farther off if the flow has failed since the last key frame.
ScoredAim StepByMotion(std::span<const GroundFeatures> frames, const Field& field,
                       const Camera& known, int from, int to, bool flow_failed,
                       const RegistrationOptions& options) {
  const std::vector<GroundMatch>& motion = frames[std::max(from, to)].motion;
  AimFit aim_fit(known, from < to, motion);
  aim_fit.FitTo({});
  aim_fit.RefineOnPaint(frames[to].paint, field, flow_failed ? 20 : 7, options);
  return ScoreAim(aim_fit, frames[to].paint, field, options);
}

// Predicts the aim by a constant-velocity model. This replaces optical flow, which fails in a blur
// and when a pan moves each tick onto the next.
ScoredAim StepByConstantVelocity(const Paint& paint, const Field& field, const Camera& known,
                                 const PanTiltZoom& earlier, const RegistrationOptions& options) {
  const PanTiltZoom& last = known.aim;
  AimFit aim_fit(known, true, {});
  aim_fit.Guess({2 * last.pan_rad - earlier.pan_rad, 2 * last.tilt_rad - earlier.tilt_rad,
                 last.roll_rad, Square(last.focal_px) / earlier.focal_px});
  aim_fit.RefineOnPaint(paint, field, 20, options);
  return ScoreAim(aim_fit, paint, field, options);
}

// Finds the paint again after a whip pan or a blur. Yard lines are all
// alike, but from a known tripod only the right ones slant as they do in the picture.
ScoredAim Relocalize(const Paint& paint, const Field& field, const Camera& last,
                     const RegistrationOptions& options) {
  const std::vector<CameraCandidate> found = SearchCamera(paint, field, last.rig, options);
  ScoredAim best{last.aim};
  if (found.empty()) return best;
  Camera rough = found.front().camera;
  const int nearest_line = Round((last.rig.x - rough.rig.x) / kYardsBetweenLines);
  rough.rig.x += kYardsBetweenLines * (nearest_line - 1);
  for (int i = 0; i < 3; ++i, rough.rig.x += kYardsBetweenLines) {
    AimFit aim_fit(last, true, {});
    aim_fit.Guess(rough.aim);
    aim_fit.FitTo(MatchPaint(paint, rough, field, 3).matches);
    aim_fit.RefineOnPaint(paint, field, 4, options);
    best =
        std::ranges::max(best, ScoreAim(aim_fit, paint, field, options), {}, &ScoredAim::evidence);
  }
  return best;
}

enum class Motion { kReliable, kMisleading };

// Finds the aims of the frames beyond `first`, in the direction of `step`. Records in `motions`
// where the paint contradicts the optical flow.
void FollowAims(std::span<const GroundFeatures> frames, const Field& field, int first, int step,
                ShotCamera& camera, std::span<Motion> motions, const RegistrationOptions& options) {
  std::vector<PanTiltZoom>& aims = camera.aims;
  int frames_lost = 0;
  double last_evidence = 0;
  bool flow_failed = false;
  for (int i = first + step; i >= 0 && i < Count(frames); i += step) {
    const Paint& paint = frames[i].paint;
    const Camera known{camera.rig, aims[i - step]};
    flow_failed |= frames[std::max(i, i - step)].motion.empty();
    ScoredAim best = StepByMotion(frames, field, known, i - step, i, flow_failed, options);
    aims[i] = best.aim;
    if (!paint.was_sought()) continue;
    flow_failed = false;
    const auto consider = [&](const ScoredAim& other, double lead) {
      if (other.evidence < std::max(best.evidence, 0.0) + lead) return;
      best = other;
      motions[std::max(i, i - step)] = Motion::kMisleading;
    };
    if (i - step != first &&
        best.evidence < std::max(last_evidence, options.min_evidence_log_odds) / 2) {
      consider(StepByConstantVelocity(paint, field, known, aims[i - 2 * step], options),
               options.min_evidence_log_odds / 4);
    }
    frames_lost = best.evidence < options.min_evidence_log_odds / 2 ? frames_lost + 1 : 0;
    if (frames_lost % options.frames_between_searches == 2) {
      consider(Relocalize(paint, field, {camera.rig, best.aim}, options),
               options.min_evidence_log_odds);
    }
    aims[i] = best.aim;
    last_evidence = best.evidence;
  }
}

// Matches every frame to its paint and updates the camera's scores. Returns the matches for the
// next fit.
std::vector<FrameFit> MatchAllFrames(std::span<const GroundFeatures> frames, const Field& field,
                                     double tolerance_px, ShotCamera& camera,
                                     const RegistrationOptions& options) {
  std::vector<FrameFit> fits;
  int ticks = 0;
  int ticks_found = 0;
  camera.evidence = 0;
  camera.on_paint.clear();
  for (int i = 0; i < Count(frames); ++i) {
    PaintMatching matching =
        MatchPaint(frames[i].paint, {camera.rig, camera.aims[i]}, field, tolerance_px);
    const bool on_paint = matching.line_points_found >= options.min_line_points &&
                          4 * matching.line_points_found >= matching.line_points;
    camera.on_paint.push_back(on_paint);
    if (on_paint) {
      // A frame that fits badly must not cost more than one that is lost altogether.
      camera.evidence += std::max(matching.evidence, 0.0);
      ticks += matching.ticks;
      ticks_found += matching.ticks_found;
    } else {
      matching.matches.clear();
    }
    fits.push_back({camera.aims[i], std::move(matching.matches), frames[i].motion});
  }
  camera.ticks_found = static_cast<double>(ticks_found) / std::max(ticks, 1);
  return fits;
}

}  // namespace

std::vector<InitialCamera> FindInitialCameras(std::span<const GroundFeatures> frames,
                                              const Field& field,
                                              const std::optional<CameraRig>& known,
                                              const RegistrationOptions& options) {
  std::vector<std::pair<double, InitialCamera>> found;
  std::vector<int> key_frames;
  for (int i = 0; i < Count(frames); ++i) {
    if (frames[i].paint.was_sought()) key_frames.push_back(i);
  }
  const int searches =
      std::min({options.frames_searched, 1 + Count(frames) / 8, Count(key_frames)});
  const auto frame_of = [&](int search) {
    const int evenly_spaced = (4 * search + 1) * Count(frames) / (4 * searches);
    return std::ranges::min(key_frames, {}, [&](int i) { return std::abs(i - evenly_spaced); });
  };
  std::vector<std::vector<CameraCandidate>> candidates(searches);
  tbb::parallel_for(0, searches, [&](int i) {
    candidates[i] = SearchCamera(frames[frame_of(i)].paint, field, known, options);
  });
  for (int i = 0; i < searches; ++i) {
    for (const auto& [camera, evidence] : candidates[i]) {
      const bool from_known_stand = known && SameStand(*known, camera.rig, options);
      if (evidence >= (from_known_stand ? options.min_evidence_from_known_stand
                                        : options.min_evidence_log_odds))
        found.emplace_back(evidence, InitialCamera{frame_of(i), camera});
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<InitialCamera> rivals;
  for (const auto& [evidence, initial] : found) {
    if (Count(rivals) == options.max_initial_cameras ||
        evidence < options.min_rival_evidence_share * found.front().first)
      break;
    const CameraRig& rig = initial.camera.rig;
    const bool repeat = std::ranges::any_of(rivals, [&](const InitialCamera& rival) {
      return SameStand(rival.camera.rig, rig, options);
    });
    if (!repeat) rivals.push_back(initial);
  }
  return rivals;
}

ShotCamera FollowCamera(std::span<const GroundFeatures> frames, const Field& field,
                        const InitialCamera& initial, const RegistrationOptions& options) {
  ShotCamera camera{initial.camera.rig,
                    std::vector<PanTiltZoom>(frames.size(), initial.camera.aim)};
  std::vector<Motion> motions(frames.size(), Motion::kReliable);
  tbb::parallel_for(-1, 2, 2, [&](int step) {
    FollowAims(frames, field, initial.frame, step, camera, motions, options);
  });
  for (const double tolerance_px : {4.0, 3.0}) {
    std::vector<FrameFit> fits = MatchAllFrames(frames, field, tolerance_px, camera, options);
    for (size_t i = 0; i < fits.size(); ++i) {
      if (motions[i] == Motion::kMisleading) fits[i].motion = {};
    }
    std::ranges::copy(initial.anchors, std::back_inserter(fits[initial.frame].paint));
    FitCamera(camera.rig, fits);
    std::ranges::transform(fits, camera.aims.begin(), &FrameFit::aim);
  }
  MatchAllFrames(frames, field, options.confirming_tolerance_px, camera, options);
  return camera;
}

ShotCamera PropagateCamera(std::span<const GroundFeatures> frames, const InitialCamera& initial) {
  ShotCamera camera{initial.camera.rig, std::vector<PanTiltZoom>(frames.size(), initial.camera.aim),
                    std::vector(frames.size(), false)};
  for (const int step : {1, -1}) {
    for (int i = initial.frame + step; i >= 0 && i < Count(frames); i += step) {
      AimFit aim_fit({camera.rig, camera.aims[i - step]}, step > 0,
                     frames[std::max(i, i - step)].motion);
      aim_fit.FitTo({});
      camera.aims[i] = aim_fit.camera().aim;
    }
  }
  return camera;
}

}  // namespace filmroom::tracking
