#pragma once

#include <span>

#include "data/model/clip_appearance.h"
#include "tracking/association/field_detection.h"
#include "tracking/detection/frame_features.h"

namespace filmroom::tracking {

// The turf's color and a few dozen players' kits, all of them on team 0.
ClipAppearance AppearanceOf(std::span<const FrameFeatures> frames);

// Gives each kit the team of the detection whose colors are nearest to it.
void NameTeams(std::span<UniformSample> samples, std::span<const FrameDetections> frames);

bool SameTurf(const ClipAppearance& a, const ClipAppearance& b);

// Whether two clips show the same two uniforms on the same turf, in about the same light.
bool LookAlike(const ClipAppearance& a, const ClipAppearance& b);

// Renumbers the teams of `kits`, if need be, to agree with those of `model`.
void MatchTeams(std::span<UniformSample> samples, std::span<const UniformSample> model);

}  // namespace filmroom::tracking
