#pragma once

#include <optional>
#include <span>

#include "data/model/clip_appearance.h"
#include "tracking/association/field_detection.h"

namespace filmroom::tracking {

// Each of these sets every detection's team_log_odds, by a linear discriminant of its colors. Team
// 1 has the lighter jerseys, unless examples say otherwise.

// Learns from the second or two before the snap, when the teams stand on either side of `line_x`.
// That tells apart uniforms that clustering confuses. Returns the share of those players whose
// colors then agree with their side. Empty, having set nothing, if a side has too few.
std::optional<double> AssignTeamsAtLine(std::span<FrameDetections> frames, double snap_s,
                                        double line_x);

// Learns from `examples` whose teams are known, as from a game's other clips. With too few of
// those, it clusters the detections instead.
void AssignTeamsByColor(std::span<FrameDetections> frames,
                        std::span<const UniformSample> examples = {});

}  // namespace filmroom::tracking
