#include "tracking/film/look.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kKitsSampled = 60;
constexpr double kClearScore = 0.5;
// In Lab, as OpenCV scales it. Lightness counts for little, since clouds and the iris change it.
constexpr double kTurfLightnessWeight = 0.25;
constexpr double kSameTurf = 9;
// Most kits of one clip have a kit this near among those of another clip of its game.
constexpr double kSameKit = 30;
constexpr double kMostKitsShare = 0.7;

double Apart(const Kit& kit, const double* colours) {
  return (Uniform(kit.colours.data()) - Uniform(colours)).norm();
}

const Kit& Nearest(const Kit& kit, std::span<const Kit> others) {
  return *std::ranges::min_element(
      others, {}, [&](const Kit& other) { return Apart(kit, other.colours.data()); });
}

bool FoundAmong(std::span<const Kit> kits, std::span<const Kit> others) {
  std::vector<double> distances;
  for (const Kit& kit : kits) distances.push_back(Apart(kit, Nearest(kit, others).colours.data()));
  return Quantile(distances, kMostKitsShare) < kSameKit;
}

}  // namespace

Look LookOf(std::span<const Evidence> frames) {
  Look look;
  for (const Evidence& frame : frames) {
    for (int channel = 0; channel < 3; ++channel) {
      look.turf.at(channel) += frame.turf_colour[channel] / Count(frames);
    }
    for (size_t i = 0; i < frame.uniforms.size(); ++i) {
      const Detection& detection = frame.players.detections[i];
      if (detection.score < kClearScore || !StandsOnTurf(detection.box, frame.ground.paint))
        continue;
      std::ranges::copy(frame.uniforms[i], look.kits.emplace_back().colours.begin());
    }
  }
  look.kits = EvenSample(look.kits, kKitsSampled);
  return look;
}

void NameTeams(std::span<Kit> kits, std::span<const Snapshot> snapshots) {
  for (Kit& kit : kits) {
    double least = std::numeric_limits<double>::infinity();
    for (const Snapshot& snapshot : snapshots) {
      for (const Sighting& sighting : snapshot.sightings) {
        const double apart = Apart(kit, sighting.uniform.data());
        if (apart >= least) continue;
        least = apart;
        kit.team = sighting.team_log_odds > 0 ? 1 : 0;
      }
    }
  }
}

bool LookAlike(const Look& a, const Look& b) {
  const double turf_apart = std::hypot(kTurfLightnessWeight * (a.turf[0] - b.turf[0]),
                                       a.turf[1] - b.turf[1], a.turf[2] - b.turf[2]);
  return !a.kits.empty() && !b.kits.empty() && turf_apart < kSameTurf &&
         FoundAmong(a.kits, b.kits) && FoundAmong(b.kits, a.kits);
}

void MatchTeams(std::span<Kit> kits, std::span<const Kit> model) {
  if (model.empty()) return;
  const auto agreeing = std::ranges::count_if(
      kits, [&](const Kit& kit) { return Nearest(kit, model).team == kit.team; });
  if (2 * agreeing >= Count(kits)) return;
  for (Kit& kit : kits) kit.team = 1 - kit.team;
}

}  // namespace filmroom::tracking
