#pragma once

#include <span>
#include <string>

#include "pipeline/catalog/selection.h"

namespace filmroom::pipeline {

// How well teammates who watched some plays foretell the players of others.
struct Evaluation {
  // The grid engine, 2.5 s ahead.
  int forecasts = 0;
  double error_yd = 0;
  double first_match_error_yd = 0;  // following the first case base that has the code, as published
  double constant_velocity_error_yd = 0;
  double stage_one_hits = 0;

  // The sight engine, on the next stride.
  int strides = 0;
  double f1 = 0;
  double f1_unsolved = 0;
  double baseline_f1 = 0;  // of repeating the last stride
  size_t cases_all = 0;
  size_t cases_unsolved = 0;
};

// Throws InputError if a play is in both, or either has too little to go by.
Evaluation Evaluate(const Selection& training, const Selection& test,
                    std::span<const std::string> roles, Observer& observer);

}  // namespace filmroom::pipeline
