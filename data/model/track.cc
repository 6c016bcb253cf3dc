#include "data/model/track.h"

#include <algorithm>

namespace filmroom {
namespace {

// Half the usual step between samples, and a little for rounding.
constexpr double kSlackS = 0.06;

}  // namespace

bool Track::Covers(double time_s) const {
  return time_s >= samples.front().time_s - kSlackS && time_s <= samples.back().time_s + kSlackS;
}

Vec2 Track::At(double time_s) const {
  const auto after = std::ranges::lower_bound(samples, time_s, {}, &TrackSample::time_s);
  if (after == samples.begin()) return after->position;
  const TrackSample& before = *std::prev(after);
  if (after == samples.end()) return before.position;
  return Lerp(before.position, after->position,
              (time_s - before.time_s) / (after->time_s - before.time_s));
}

const TrackSample& Track::NearestSample(double time_s) const {
  return *std::ranges::min_element(
      samples, {}, [&](const TrackSample& sample) { return std::abs(sample.time_s - time_s); });
}

bool Track::ObservedAt(double time_s) const {
  const auto near = std::ranges::lower_bound(samples, time_s - kSlackS, {}, &TrackSample::time_s);
  return near != samples.end() && near->time_s <= time_s + kSlackS && near->observed;
}

bool Track::ObservedBetween(double from_s, double to_s) const {
  return std::ranges::any_of(samples, [&](const TrackSample& sample) {
    return sample.observed && sample.time_s >= from_s && sample.time_s <= to_s;
  });
}

}  // namespace filmroom
