#pragma once

// The conditional logit model of choice (McFadden, 1974): an option's chance grows with the
// exponential of its features' weighted sum. It is fitted by Newton's method, with a ridge penalty.

#include <span>
#include <vector>

#include "learner/rules/rule.h"

namespace filmroom::learner {

// The chance of each option. With no weights, all are alike.
std::vector<double> ChancesOf(std::span<const Features> options, std::span<const double> weights);

// Fits weights to choices that each took an option. The penalty draws them toward `start`, or
// toward zero if that is empty. They are rounded, so that they can be read, and so that one more
// choice among many seldom changes them.
std::vector<double> FitWeights(std::span<const Choice* const> choices,
                               std::span<const double> start = {});

// The bits that it takes to code the choices under these weights.
double BitsOf(std::span<const Choice* const> choices, std::span<const double> weights);

}  // namespace filmroom::learner
