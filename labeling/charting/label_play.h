#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "data/model/charted_play.h"
#include "data/model/recording.h"
#include "labeling/action/classifier.h"
#include "labeling/action/glossary.h"
#include "labeling/action/possession.h"
#include "labeling/review/review_flags.h"

namespace filmroom::labeling {

struct PlayNetworks {
  SetNetwork kind;
  SetNetwork ball;
};

// The learned models and the coach's names.
struct LabelingModels {
  // `locate` gives the path of a resource, such as "glossary/routes.txt".
  explicit LabelingModels(const std::function<std::filesystem::path(const std::string&)>& locate);

  PlayNetworks of_tables;
  PlayNetworks of_film;  // used to worse tracks, and told what the camera shows
  Classifier route_shapes;
  Classifier jobs;  // of defenders on a pass
  Glossary route_tree;
  Glossary run_schemes;
};

struct LabelingOptions {
  PossessionOptions possession;
  ReviewOptions review;
};

// A play that has its chart but no percepts yet.
struct Labels {
  // What the chart's action was read from. The possession points into the scene, so neither moves.
  struct Action {
    Scene scene;
    Possession possession;
  };

  ChartedPlay play;
  std::unique_ptr<const Action> action;  // null unless it is a run or a pass
};

// Charts a play from its tracks, and leaves its id empty. What cannot be told stays empty too, and
// what is doubtful is flagged for review.
Labels ChartRecording(const Recording& recording, const LabelingModels& models,
                      const LabelingOptions& options = {});

// Adds the perceptual states from which skills are learned.
ChartedPlay AddPercepts(Labels labels);

inline ChartedPlay LabelPlay(const Recording& recording, const LabelingModels& models,
                             const LabelingOptions& options = {}) {
  return AddPercepts(ChartRecording(recording, models, options));
}

}  // namespace filmroom::labeling
