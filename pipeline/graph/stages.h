#pragma once

// The bodies of the ingest graph's parallel nodes. Each unpacks its message, calls `tracking` or
// `labeling`, and packs the next.

#include <variant>

#include "pipeline/graph/film_cache.h"
#include "pipeline/graph/messages.h"
#include "pipeline/job/resources.h"
#include "tracking/events/flight_detection.h"
#include "tracking/filter/tracker_options.h"

namespace filmroom::pipeline {

struct Models {
  explicit Models(const Resources& resources) : networks(resources), labeling(resources) {}

  tracking::Networks networks;
  labeling::LabelingModels labeling;
};

struct StageOptions {
  tracking::RegistrationOptions registration;  // a change needs new FilmCache::Keys
  tracking::PlayStartOptions play_start;
  tracking::TrackerOptions tracker;  // each input has a seed of its own, which is used instead
  tracking::FlightOptions flight;
  labeling::LabelingOptions labeling;
};

// Where a play of this input comes from.
Origin OriginOf(const Input& input);

DetectedItem Detect(InputItem item, const Models& models);

// Gives a skipped play if the segment shows no field that a camera can be fitted to.
std::variant<RegisteredSegment, Result> Register(DetectedSegment segment, const Models& models,
                                                 const StageOptions& options,
                                                 const FilmCache& cache);

LinkedSegment LinkAndFindSnap(RegisteredSegment segment, const StageOptions& options);

LinedUpSegment ReadFormation(LinkedSegment linked);

RecordedPlay TrackPlayers(LinedUpSegment lined_up, const StageOptions& options);

// A table's play joins the path here. One whose rows make no play is skipped.
std::variant<RecordedPlay, Result> RecordTablePlay(const Input& input, tables::TablePlay table);

LabeledPlay Label(RecordedPlay recorded, const Models& models, const StageOptions& options);

Result Perceive(LabeledPlay labeled);

}  // namespace filmroom::pipeline
