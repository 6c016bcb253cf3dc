#include "labeling/training/film_faults.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/base/statistics.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/formation/snap.h"

namespace filmroom::labeling {
namespace {

void SwapLinemen(Recording& recording, std::mt19937& rng) {
  const std::optional<Snap> snap = FindSnap(recording.tracks);
  if (!snap) return;
  const std::optional<OffensiveLine> line = FindLine(recording, snap->time_s);
  if (!line) return;
  const size_t left = rng() % (line->linemen().size() - 1);
  const std::optional<int> first = line->slots[left].player;
  const std::optional<int> second = line->slots[left + 1].player;
  if (!first || !second) return;
  const std::array<Track, 2> before = {recording.tracks[*first], recording.tracks[*second]};
  for (const auto& [track, other] :
       {std::pair(*first, &before.back()), {*second, &before.front()}}) {
    for (TrackSample& sample : recording.tracks[track].samples) {
      const double swapped = std::clamp((sample.time_s - snap->time_s - 0.8) / 0.4, 0.0, 1.0);
      sample.position = Lerp(sample.position, other->At(sample.time_s), swapped);
    }
  }
}

}  // namespace

void AddDrift(Track& track, Vec2 drift_yd, std::mt19937& rng) {
  constexpr int kWaves = 3;
  std::uniform_real_distribution<double> period_s(2.5, 12);
  std::uniform_real_distribution<double> turn(0, 2 * std::numbers::pi);
  for (int wave = 0; wave < kWaves; ++wave) {
    const double rate = 2 * std::numbers::pi / period_s(rng);
    const double phase = turn(rng);
    for (TrackSample& sample : track.samples) {
      sample.position += std::sin(rate * sample.time_s + phase) / std::sqrt(kWaves) * drift_yd;
    }
  }
}

Recording AsFilmed(const Recording& recording, const FilmFaults& faults, std::mt19937& rng) {
  Recording filmed{.field = recording.field, .tracks = recording.tracks};
  if (faults.linemen_swapped) SwapLinemen(filmed, rng);
  for (int i = 0; i < faults.players_lost && !filmed.tracks.empty(); ++i) {
    filmed.tracks.erase(filmed.tracks.begin() + static_cast<int>(rng() % filmed.tracks.size()));
  }
  std::normal_distribution<double> normal;
  for (Track& track : filmed.tracks) {
    AddDrift(track, {faults.drift_yd, 0}, rng);
    AddDrift(track, {0, faults.drift_yd}, rng);
    for (TrackSample& sample : track.samples) {
      sample.position += faults.jitter_yd * Vec2{normal(rng), normal(rng)};
    }
  }
  return filmed;
}

}  // namespace filmroom::labeling
