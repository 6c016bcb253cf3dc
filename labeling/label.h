#pragma once

#include <filesystem>
#include <functional>

#include "data/model/play.h"
#include "data/model/recording.h"
#include "labeling/action/classifier.h"
#include "labeling/action/glossary.h"
#include "labeling/action/possession.h"

namespace filmroom::labeling {

// The classifiers and the coach's names.
struct Knowledge {
  // `locate` gives the path of a resource, such as "glossary/routes.txt".
  explicit Knowledge(const std::function<std::filesystem::path(const std::string&)>& locate);

  BallClassifiers of_tables;
  BallClassifiers of_film;  // used to worse tracks, and told what the camera shows
  Classifier route_shapes;
  Glossary route_tree;
  Glossary run_schemes;
};

// Charts a play from its tracks. The result lacks only its id, source and footage. What cannot be
// told is left empty, and what is doubtful makes the status kReview, with the reason.
Play LabelPlay(const Recording& recording, const Knowledge& knowledge);

}  // namespace filmroom::labeling
