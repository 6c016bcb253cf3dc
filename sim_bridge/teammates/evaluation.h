#pragma once

// Measures how well trained teammates predict the players of held-out plays, against simple
// baselines: position error for the grid engine, and macro F1 for the sight engine.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "learner/cases/annealing.h"
#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {

// The variants that are compared. All four are to be trained on the same plays.
struct EvaluatedTeammates {
  Teammate grid = NewTeammate("grid");
  // Silva et al. follow the first demonstration that has the grid code.
  Teammate first_match = NewTeammate("first", {.neighbors = 1, .close_enough = 1e6});
  Teammate sight_all = NewTeammate("all", {.engine = Engine::kSight});
  Teammate sight_unsolved =
      NewTeammate("unsolved", {.engine = Engine::kSight, .storing = cases::Storing::kUnsolved});
};

// The errors in predicting one player's position 2.5 s ahead.
struct PositionForecast {
  double error_yd = 0;
  double first_match_error_yd = 0;
  double constant_velocity_error_yd = 0;
  bool grid_matched = false;
};

// One player's next stride, and its predictions. A teammate with no similar case predicts none.
struct StridePrediction {
  Heading actual = Heading::kStop;
  std::optional<Heading> sight_all;
  std::optional<Heading> sight_unsolved;
  Heading previous = Heading::kStop;
  Heading extrapolated = Heading::kStop;
};

struct PlayPredictions {
  std::vector<PositionForecast> positions;
  std::vector<StridePrediction> strides;
};

// Predicts the selected players throughout one play. The teammates must have been trained. Any
// number of threads may call it.
PlayPredictions PredictPlay(const EvaluatedTeammates& teammates, History play,
                            std::span<const std::string> roles);

struct EvaluationSummary {
  // These measure the grid engine's forecasts. The errors are means.
  int forecasts = 0;
  double error_yd = 0;
  double first_match_error_yd = 0;
  double constant_velocity_error_yd = 0;
  double stage_one_hits = 0;  // the share of searches that the grid code answered

  // These measure the sight engine's predictions of the next stride.
  int strides = 0;
  double f1 = 0;
  double f1_unsolved = 0;
  double baseline_f1 = 0;       // the score for repeating the previous stride
  double extrapolation_f1 = 0;  // the score for ExtrapolatedStride
  size_t cases_all = 0;
  size_t cases_unsolved = 0;
};

// Accumulates the predictions of many plays.
class EvaluationScorer {
 public:
  void Add(const PlayPredictions& predictions);
  EvaluationSummary Summarize(const EvaluatedTeammates& teammates) const;

 private:
  EvaluationSummary sums_;
  cases::F1Scorer sight_all_;
  cases::F1Scorer sight_unsolved_;
  cases::F1Scorer baseline_;
  cases::F1Scorer extrapolation_;
};

}  // namespace filmroom::sim_bridge
