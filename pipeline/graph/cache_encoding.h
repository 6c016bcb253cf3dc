#pragma once

// How the film cache's values lie in its files. Nothing is rounded, so cached film gives exactly
// the tracks that decoded film does. Each decoder throws DamagedArchive for a file that does not
// fit.

#include <span>

#include "data/library/archive.h"
#include "pipeline/graph/messages.h"

namespace filmroom::pipeline {

// These hold all of the frames' features but their ridge points and ground motion.
library::Archive EncodeDetections(const DetectedSegment& segment);
void DecodeDetections(const library::Archive& archive, DetectedSegment& segment);

// These hold the ridge points and the ground motion, which only registration needs.
library::Archive EncodePaint(std::span<const tracking::FrameFeatures> frames);
void DecodePaint(const library::Archive& archive, std::span<tracking::FrameFeatures> frames);

library::Archive EncodeRegistration(const Registration& registration);
Registration DecodeRegistration(const library::Archive& archive, size_t frames);

}  // namespace filmroom::pipeline
