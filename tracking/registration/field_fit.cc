#include "tracking/registration/field_fit.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "tracking/registration/camera_search.h"
#include "tracking/registration/landmarks.h"
#include "tracking/registration/numerals.h"
#include "tracking/registration/shot_type.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {
namespace {

// A calibration belongs to a frame within this time: a little over one step at 10 Hz.
constexpr double kMaxFrameS = 0.11;

std::optional<int> ShiftByNumerals(std::span<const FrameFeatures> frames, const FieldFit& fit,
                                   const OnnxNetwork& network, const RegistrationOptions& options) {
  std::vector<size_t> chosen;
  for (size_t i = 0; i < frames.size(); ++i) {
    if (!frames[i].jpeg.empty() && fit.camera.on_paint[i]) chosen.push_back(i);
  }
  chosen = EvenSample(chosen, options.max_numeral_pictures);
  // The pictures are read in rounds that each span the shot, until the vote is beyond doubt.
  constexpr int kRounds = 3;
  std::vector<std::vector<NumeralReading>> by_picture(chosen.size());
  std::optional<YardLineVote> vote;
  for (int round = 0; round < kRounds; ++round) {
    tbb::parallel_for(round, Count(chosen), kRounds, [&](int i) {
      by_picture[i] =
          ReadNumerals(FromJpeg(frames[chosen[i]].jpeg),
                       {fit.camera.rig, fit.camera.aims[chosen[i]]}, fit.field, network);
    });
    std::vector<NumeralReading> readings;
    for (const auto& some : by_picture) readings.insert(readings.end(), some.begin(), some.end());
    vote = VoteOnYardLine(readings, fit.field);
    if (vote && vote->margin >= options.decisive_numeral_margin) break;
  }
  return vote ? std::optional(vote->shift_yd) : std::nullopt;
}

// Moves the camera by whole yard lines to stand as near to `x` as it can.
void ShiftToward(double x, CameraRig& rig) {
  rig.x = x + std::remainder(rig.x - x, kYardsBetweenLines);
}

// Makes the camera's x absolute by the numerals, or else by the game's rig. With neither, the
// camera is placed near midfield, so that x is at least plausible.
void FindYardLine(std::span<const FrameFeatures> frames, const FieldHints& hints,
                  const OnnxNetwork& numerals, FieldFit& fit, const RegistrationOptions& options) {
  CameraRig& rig = fit.camera.rig;
  if (const std::optional<int> shift = ShiftByNumerals(frames, fit, numerals, options)) {
    rig.x += *shift;
    fit.x_is_absolute = true;
  } else if (hints.game_rig && SameStand(*hints.game_rig, rig, options)) {
    ShiftToward(hints.game_rig->x, rig);
    fit.x_is_absolute = std::abs(rig.x - hints.game_rig->x) < options.same_tripod_yd;
  } else {
    ShiftToward(fit.field.length() / 2, rig);
  }
}

// A Canadian field is nearly an American one stretched in width, so in a picture the two fit
// alike. The numerals' place tells them apart, and failing that the more common one is taken.
double FitScore(const FieldFit& fit, const RegistrationOptions& options) {
  return fit.camera.evidence * (fit.x_is_absolute ? options.numerals_read_score_factor : 1) *
         (fit.field.players_a_side == 11 ? 1 : options.rare_code_score_factor);
}

std::optional<FieldFit> FitToPaint(std::span<const FrameFeatures> frames,
                                   std::span<const GroundFeatures> ground, const FieldHints& hints,
                                   const OnnxNetwork& numerals,
                                   const RegistrationOptions& options) {
  std::vector<FieldFit> fits;
  for (const Field& field : hints.field ? std::span(&*hints.field, 1) : GuessableFields()) {
    std::vector<InitialCamera> initial_cameras =
        FindInitialCameras(ground, field, hints.game_rig, options);
    if (initial_cameras.empty() && hints.game_rig)
      initial_cameras = FindInitialCameras(ground, field, std::nullopt, options);
    for (const InitialCamera& initial : initial_cameras) {
      FieldFit fit{.field = field,
                   .camera = FollowCamera(ground, field, initial, options),
                   .max_frames_from_paint = options.max_frames_from_paint};
      FindYardLine(frames, hints, numerals, fit, options);
      if (fit.camera.evidence > 0) fits.push_back(std::move(fit));
    }
  }
  if (fits.empty()) return std::nullopt;
  std::ranges::stable_sort(fits, std::greater(),
                           [&](const FieldFit& fit) { return FitScore(fit, options); });
  FieldFit& best = fits.front();
  for (const FieldFit& rival : fits) {
    if (options.min_certain_score_ratio * FitScore(rival, options) < FitScore(best, options)) break;
    if (rival.field.code != best.field.code) {
      best.field_is_certain = false;
    } else if (!SameStand(best.camera.rig, rival.camera.rig, options)) {
      best.camera_is_certain = false;
    }
  }
  return std::move(best);
}

std::optional<FieldFit> FitToLandmarks(std::span<const FrameFeatures> frames,
                                       std::span<const GroundFeatures> ground,
                                       const Calibration& calibration, const Field& field,
                                       const RegistrationOptions& options) {
  const auto nearest = std::ranges::min_element(frames, {}, [&](const FrameFeatures& frame) {
    return std::abs(frame.time_s - calibration.time_s);
  });
  if (std::abs(nearest->time_s - calibration.time_s) > kMaxFrameS) return std::nullopt;
  // The points are carried back to a key frame, which has paint to refine the camera on.
  int frame = static_cast<int>(nearest - frames.begin());
  std::vector<Landmark> landmarks = calibration.landmarks;
  for (; frame > 0 && !ground[frame].paint.was_sought(); --frame) {
    const cv::Mat before_from_now = BeforeFromNow(ground[frame].motion);
    if (before_from_now.empty()) break;
    for (Landmark& landmark : landmarks) {
      const cv::Vec2d before =
          cv::Matx23d(before_from_now) * cv::Vec3d(landmark.in_picture.x, landmark.in_picture.y, 1);
      landmark.in_picture = {before[0], before[1]};
    }
  }
  const Paint& paint = ground[frame].paint;
  const std::optional<Camera> camera = CameraFromLandmarks(landmarks, paint.size, field);
  if (!camera) return std::nullopt;
  const InitialCamera initial{frame, RefinedOnPaint(*camera, landmarks, paint, field),
                              AsMatches(landmarks)};
  return FieldFit{.field = field,
                  .camera = FollowCamera(ground, field, initial, options),
                  .basis = FieldFit::Basis::kCalibration,
                  .x_is_absolute = true};
}

}  // namespace

bool FieldFit::Covers(int frame) const {
  const auto first = camera.on_paint.begin() + std::max(frame - max_frames_from_paint, 0);
  const auto last =
      camera.on_paint.begin() + std::min(frame + max_frames_from_paint + 1, Count(camera.on_paint));
  return basis != Basis::kPaint || std::find(first, last, true) != last;
}

std::variant<FieldFit, RegistrationFailure> FitField(std::span<const FrameFeatures> frames,
                                                     const FieldHints& hints,
                                                     const Networks& networks,
                                                     const RegistrationOptions& options) {
  options.Check();
  std::vector<GroundFeatures> ground(frames.size());
  std::ranges::transform(frames, ground.begin(), &FrameFeatures::ground);
  for (const Calibration& calibration : hints.calibrations) {
    if (!hints.field) break;
    if (auto fit = FitToLandmarks(frames, ground, calibration, *hints.field, options)) return *fit;
  }
  std::optional<FieldFit> fit = FitToPaint(frames, ground, hints, networks.numerals, options);
  if (fit && (fit->x_is_absolute || fit->camera.ticks_found >= options.min_ticks_found_share))
    return *fit;

  const ShotType type = ClassifyShot(frames, networks.players);
  if (type == ShotType::kEndZone) return RegistrationFailure::kEndZoneView;
  if (type == ShotType::kTight) return RegistrationFailure::kTightView;
  if (fit) return *fit;
  if (type == ShotType::kNoField) return RegistrationFailure::kNoField;
  const Field field = hints.field.value_or(KnownFields().front());
  const std::optional<InitialCamera> guess = GuessCameraFromPlayers(frames, field);
  if (!guess) return RegistrationFailure::kNoYardLines;
  return FieldFit{.field = field,
                  .camera = PropagateCamera(ground, *guess),
                  .basis = FieldFit::Basis::kPlayerSizes,
                  .field_is_certain = hints.field.has_value()};
}

}  // namespace filmroom::tracking
