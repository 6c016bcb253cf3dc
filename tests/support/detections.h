#pragma once

#include <functional>
#include <vector>

#include "data/model/play.h"
#include "data/model/recording.h"
#include "tracking/association/field_detection.h"

namespace filmroom {

inline constexpr Camera kPressBox = {{60, -40, 30, 0, 0, 53.3, 960, 540}, {0, 0.42, 0, 1200}};

using Hidden = std::function<bool(const Track&, double time_s)>;

// What a detector with a little noise would make of the tracks, apart from those `hidden`.
std::vector<tracking::FrameDetections> SimulateDetections(const std::vector<Track>& truth,
                                                          const Hidden& hidden = {});

// The play that the film's tracking and labeling make of such frames, on an NFL field.
Play ChartDetections(std::vector<tracking::FrameDetections> frames);

}  // namespace filmroom
