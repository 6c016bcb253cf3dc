#include "tracking/film/registered_shot.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgcodecs.hpp>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/registration/numerals.h"

namespace filmroom::tracking {
namespace {

// One code must explain the paint this much better than the next to be certain.
constexpr double kCertainCodeLead = 1.25;
constexpr double kNumeralsReadCredit = 1.2;
// It also makes up for the longer yard lines of a wider field, which count as more evidence.
constexpr double kRareCodeCredit = 0.8;
// The ground's motion carries the camera this many frames from the last sight of paint.
constexpr int kFramesCarried = 5;

struct CodedCamera {
  Field field;
  ShotCamera camera;
  std::optional<int> shift;  // to absolute x, if the numerals give it
  double merit = 0;
  bool certain = true;
};

std::optional<int> ShiftToAbsolute(std::span<const Evidence> frames, const CodedCamera& fit,
                                   const Network& network) {
  std::vector<NumeralReading> readings;
  for (size_t i = 0; i < frames.size(); ++i) {
    if (frames[i].jpeg.empty() || !fit.camera.on_paint[i]) continue;
    std::ranges::copy(ReadNumerals(cv::imdecode(frames[i].jpeg, cv::IMREAD_COLOR),
                                   {fit.camera.mount, fit.camera.aims[i]}, fit.field, network),
                      std::back_inserter(readings));
  }
  return VoteOnYardLine(readings, fit.field);
}

// A Canadian field is nearly an American one stretched in width, so in a picture the two fit
// alike. The numerals' place tells them apart, and failing that the more common one is taken.
std::optional<CodedCamera> FitUnderBestCode(std::span<const Evidence> frames,
                                            std::span<const GroundEvidence> ground,
                                            std::span<const Field> fields,
                                            const Network& numerals) {
  std::vector<CodedCamera> fits;
  for (const Field& field : fields) {
    std::optional<ShotCamera> camera = FitShotCamera(ground, field);
    if (!camera) continue;
    CodedCamera& fit = fits.emplace_back(CodedCamera{field, *std::move(camera)});
    fit.shift = ShiftToAbsolute(frames, fit, numerals);
    fit.merit = fit.camera.evidence * (fit.shift ? kNumeralsReadCredit : 1) *
                (field.players_a_side == 11 ? 1 : kRareCodeCredit);
  }
  if (fits.empty()) return std::nullopt;
  std::ranges::stable_sort(fits, std::greater(), &CodedCamera::merit);
  fits[0].certain = fits.size() == 1 || fits[0].merit > kCertainCodeLead * fits[1].merit;
  return fits[0];
}

bool NearPaint(const ShotCamera& camera, int frame) {
  const auto first = camera.on_paint.begin() + std::max(frame - kFramesCarried, 0);
  const auto last =
      camera.on_paint.begin() + std::min(frame + kFramesCarried + 1, Count(camera.on_paint));
  return std::find(first, last, true) != last;
}

Snapshot SnapshotOf(const Evidence& frame, const Camera& camera, const RegisteredShot& shot) {
  Snapshot snapshot{frame.time_s, camera, {}, frame.players.heatmap};
  for (size_t i = 0; i < frame.players.detections.size(); ++i) {
    auto sighting = PlaceOnField(frame.players.detections[i], camera, shot.field);
    if (!sighting) continue;
    const double x = sighting->position.x;
    if (shot.x_is_absolute && (x < 0 || x > shot.field.length())) continue;
    sighting->uniform = frame.uniforms[i];
    snapshot.sightings.push_back(*sighting);
  }
  return snapshot;
}

}  // namespace

Footage RegisteredShot::FootageAround(double time_s) const {
  Footage footage{snapshots.front().camera.mount};
  for (const Snapshot& snapshot : snapshots) {
    footage.aims.push_back({snapshot.time_s, snapshot.camera.aim});
  }
  const auto nearest = std::ranges::min_element(
      pictures, {}, [&](const auto& picture) { return std::abs(picture.first - time_s); });
  if (nearest != pictures.end()) std::tie(footage.picture_time_s, footage.picture_jpeg) = *nearest;
  return footage;
}

std::optional<RegisteredShot> RegisterShot(std::vector<Evidence> frames,
                                           const std::optional<Field>& field,
                                           const Networks& networks) {
  std::vector<GroundEvidence> ground;
  ground.reserve(frames.size());
  for (Evidence& frame : frames) ground.push_back(std::move(frame.ground));
  auto fit = FitUnderBestCode(frames, ground, field ? std::span(&*field, 1) : KnownFields(),
                              networks.numerals);
  if (!fit) return std::nullopt;

  const std::optional<int> shift = fit->shift;
  Mount mount = fit->camera.mount;
  // Without numerals, the camera is taken to stand near midfield, so that x is at least plausible.
  mount.x += shift.value_or(kYardsBetweenLines *
                            Round((fit->field.length() / 2 - mount.x) / kYardsBetweenLines));
  RegisteredShot shot{fit->field, fit->certain, shift.has_value(), fit->camera.ticks_found};
  for (int i = 0; i < Count(frames); ++i) {
    if (!NearPaint(fit->camera, i)) continue;
    shot.snapshots.push_back(SnapshotOf(frames[i], {mount, fit->camera.aims[i]}, shot));
    if (!frames[i].jpeg.empty()) shot.pictures[frames[i].time_s] = std::move(frames[i].jpeg);
  }
  if (shot.snapshots.empty()) return std::nullopt;
  SplitTeams(shot.snapshots);
  return shot;
}

}  // namespace filmroom::tracking
