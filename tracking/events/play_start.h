#pragma once

// All that the formation is read from, and that the particle filters start from.

#include <optional>
#include <span>
#include <vector>

#include "data/model/clip_appearance.h"
#include "data/model/lineup.h"
#include "tracking/association/tracklets.h"
#include "tracking/events/snap_detection.h"

namespace filmroom::tracking {

struct PlayStartOptions {
  SnapOptions snap;
  // Officials, and boxes that hold two players, keep the agreement of colors and sides from being
  // complete even when the uniforms are plainly different.
  double min_color_agreement = 0.8;
};

struct PlayStart {
  std::optional<SnapDetection> snap;
  // Tracking starts from this time: the snap's, or else that of the clearest frame.
  double anchor_s = 0;
  // Whether the players' colors agree with their sides of the line. Empty without a snap.
  std::optional<bool> teams_are_clear;
  std::vector<Tracklet> tracklets;
  std::vector<WeightedPoint> points;  // at the anchor
};

// Finds the snap, gives the detections their teams, and links them, in that order and once each.
// `game_uniforms`, if there are any, come from the game's other clips.
PlayStart FindPlayStart(std::span<FrameDetections> frames,
                        std::span<const UniformSample> game_uniforms = {},
                        const PlayStartOptions& options = {});

}  // namespace filmroom::tracking
