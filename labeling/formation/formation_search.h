#pragma once

// Finds which team has the ball, where it lies and who stands where, all at once (after Hess, Fern
// and Mortensen, 2007), by summing the formation's likelihood over a grid of spots.

#include <vector>

#include "labeling/formation/formation_likelihood.h"

namespace filmroom::labeling {

// Returns the likeliest formation, and after it the likeliest with the other team on offense and
// the likeliest with another quarterback or other numbers of receivers. A fit's cost is that of all
// the spots and splits that agree with it in those things, so no near tie among them decides
// anything. Empty if neither team stands in anything like a line.
std::vector<FormationFit> SearchFormations(const FormationQuery& query);

}  // namespace filmroom::labeling
