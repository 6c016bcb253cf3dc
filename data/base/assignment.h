#pragma once

// The linear assignment problem, by shortest augmenting paths (Jonker and Volgenant, 1987).

#include <vector>

namespace filmroom {

inline constexpr int kUnassigned = -1;

// Pairs rows with columns, one to one, at the least total cost. A row that is left out costs
// `unassigned_cost`; a column that is left out costs nothing. Returns each row's column.
std::vector<int> Assign(const std::vector<std::vector<double>>& cost, double unassigned_cost);

}  // namespace filmroom
