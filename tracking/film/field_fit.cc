#include "tracking/film/field_fit.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "data/model/statistics.h"
#include "tracking/film/view.h"
#include "tracking/registration/camera_search.h"
#include "tracking/registration/landmarks.h"
#include "tracking/registration/numerals.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {
namespace {

// One reading must explain the paint this much better than the next to be certain.
constexpr double kCertainLead = 1.25;
// Numerals can be read only where the camera and the code put them in the right place.
constexpr double kNumeralsReadCredit = 1.4;
// It also makes up for the longer yard lines of a wider field, which count as more evidence.
constexpr double kRareCodeCredit = 0.8;
// The ground's motion carries the camera this many frames from the last sight of paint.
constexpr int kFramesCarried = 20;
// Two clips' fits of one tripod agree along the field to within this.
constexpr double kSameTripodYd = 1.5;
// With fewer of its ticks found, a fit may be of the wrong lines altogether.
constexpr double kTicksOfSidelineView = 0.3;

constexpr double kLongestFrameS = 0.11;
// Views of one numeral repeat each other, so more of them would add little.
constexpr size_t kMostPicturesRead = 12;

using Ground = std::span<const GroundEvidence>;

std::optional<int> ShiftByNumerals(std::span<const Evidence> frames, const FieldFit& fit,
                                   const Network& network) {
  std::vector<size_t> chosen;
  for (size_t i = 0; i < frames.size(); ++i) {
    if (!frames[i].jpeg.empty() && fit.camera.on_paint[i]) chosen.push_back(i);
  }
  chosen = EvenSample(chosen, kMostPicturesRead);
  std::vector<std::vector<NumeralReading>> by_picture(chosen.size());
  tbb::parallel_for(0, Count(chosen), [&](int i) {
    by_picture[i] =
        ReadNumerals(FromJpeg(frames[chosen[i]].jpeg),
                     {fit.camera.mount, fit.camera.aims[chosen[i]]}, fit.field, network);
  });
  std::vector<NumeralReading> readings;
  for (const auto& some : by_picture) readings.insert(readings.end(), some.begin(), some.end());
  return VoteOnYardLine(readings, fit.field);
}

// Moves the camera by whole yard lines to stand as near to `x` as it can.
void ShiftToward(double x, Mount& mount) {
  mount.x = x + std::remainder(mount.x - x, kYardsBetweenLines);
}

// By the numerals, or failing them by the game's tripod. Otherwise the camera is taken to stand
// near midfield, so that x is at least plausible.
void FindYardLine(std::span<const Evidence> frames, const FieldHints& hints,
                  const Network& numerals, FieldFit& fit) {
  Mount& mount = fit.camera.mount;
  if (const std::optional<int> shift = ShiftByNumerals(frames, fit, numerals)) {
    mount.x += *shift;
    fit.x_is_absolute = true;
  } else if (hints.game_mount && SameStand(*hints.game_mount, mount)) {
    ShiftToward(hints.game_mount->x, mount);
    fit.x_is_absolute = std::abs(mount.x - hints.game_mount->x) < kSameTripodYd;
  } else {
    ShiftToward(fit.field.length() / 2, mount);
  }
}

// A Canadian field is nearly an American one stretched in width, so in a picture the two fit
// alike. The numerals' place tells them apart, and failing that the more common one is taken.
double Merit(const FieldFit& fit) {
  return fit.camera.evidence * (fit.x_is_absolute ? kNumeralsReadCredit : 1) *
         (fit.field.players_a_side == 11 ? 1 : kRareCodeCredit);
}

std::optional<FieldFit> FitToPaint(std::span<const Evidence> frames, Ground ground,
                                   const FieldHints& hints, const Network& numerals) {
  std::vector<FieldFit> fits;
  for (const Field& field : hints.field ? std::span(&*hints.field, 1) : KnownFields()) {
    std::vector<Seed> seeds = FindSeeds(ground, field, hints.game_mount);
    if (seeds.empty() && hints.game_mount) seeds = FindSeeds(ground, field);
    for (const Seed& seed : seeds) {
      FieldFit fit{field, FollowCamera(ground, field, seed)};
      FindYardLine(frames, hints, numerals, fit);
      if (fit.camera.evidence > 0) fits.push_back(std::move(fit));
    }
  }
  if (fits.empty()) return std::nullopt;
  std::ranges::stable_sort(fits, std::greater(), Merit);
  FieldFit& best = fits.front();
  for (const FieldFit& rival : fits) {
    if (kCertainLead * Merit(rival) < Merit(best)) break;
    if (rival.field.code != best.field.code) {
      best.field_is_certain = false;
    } else if (!SameStand(best.camera.mount, rival.camera.mount)) {
      best.camera_is_certain = false;
    }
  }
  return std::move(best);
}

std::optional<FieldFit> FitToLandmarks(std::span<const Evidence> frames, Ground ground,
                                       const Calibration& calibration, const Field& field) {
  const auto nearest = std::ranges::min_element(frames, {}, [&](const Evidence& frame) {
    return std::abs(frame.time_s - calibration.time_s);
  });
  if (std::abs(nearest->time_s - calibration.time_s) > kLongestFrameS) return std::nullopt;
  const std::optional<Camera> camera =
      CameraFromLandmarks(calibration.landmarks, nearest->ground.paint.size, field);
  if (!camera) return std::nullopt;
  const Seed seed{static_cast<int>(nearest - frames.begin()),
                  SettledOnPaint(*camera, calibration.landmarks, nearest->ground.paint, field),
                  AsMatches(calibration.landmarks)};
  return FieldFit{.field = field,
                  .camera = FollowCamera(ground, field, seed),
                  .basis = FieldFit::Basis::kCalibration,
                  .x_is_absolute = true};
}

}  // namespace

bool FieldFit::Covers(int frame) const {
  const auto first = camera.on_paint.begin() + std::max(frame - kFramesCarried, 0);
  const auto last =
      camera.on_paint.begin() + std::min(frame + kFramesCarried + 1, Count(camera.on_paint));
  return basis != Basis::kPaint || std::find(first, last, true) != last;
}

std::variant<FieldFit, Misfit> FitField(std::span<const Evidence> frames, const FieldHints& hints,
                                        const Networks& networks) {
  std::vector<GroundEvidence> ground(frames.size());
  std::ranges::transform(frames, ground.begin(), &Evidence::ground);
  for (const Calibration& calibration : hints.calibrations) {
    if (!hints.field) break;
    if (auto fit = FitToLandmarks(frames, ground, calibration, *hints.field)) return *fit;
  }
  std::optional<FieldFit> fit = FitToPaint(frames, ground, hints, networks.numerals);
  if (fit && (fit->x_is_absolute || fit->camera.ticks_found >= kTicksOfSidelineView)) return *fit;

  const View view = ClassifyView(frames, networks.players);
  if (view == View::kEndZone) return Misfit::kEndZoneView;
  if (view == View::kTight) return Misfit::kTightView;
  if (fit) return *fit;
  if (view == View::kNoField) return Misfit::kNoField;
  const Field field = hints.field.value_or(KnownFields().front());
  const std::optional<Seed> guess = GuessCameraFromPlayers(frames, field);
  if (!guess) return Misfit::kNoYardLines;
  return FieldFit{.field = field,
                  .camera = CarryCamera(ground, *guess),
                  .basis = FieldFit::Basis::kPlayerSizes,
                  .field_is_certain = hints.field.has_value()};
}

}  // namespace filmroom::tracking
