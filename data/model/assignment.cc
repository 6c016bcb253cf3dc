#include "data/model/assignment.h"

#include <algorithm>
#include <limits>

#include "data/model/statistics.h"

namespace filmroom {

// Shortest augmenting paths with column prices (Jonker and Volgenant, 1987). One spare column a
// row stands for leaving that row out.
std::vector<int> Assign(const std::vector<std::vector<double>>& cost, double unassigned_cost) {
  const int rows = Count(cost);
  const int real_columns = cost.empty() ? 0 : Count(cost.front());
  const int columns = real_columns + rows;
  std::vector<double> price(columns, 0);
  std::vector<int> owner(columns, kUnassigned);
  std::vector<int> choice(rows, kUnassigned);
  const auto priced = [&](int row, int column) {
    return (column < real_columns ? cost[row][column] : unassigned_cost) - price[column];
  };

  for (int newcomer = 0; newcomer < rows; ++newcomer) {
    std::vector<double> distance(columns, std::numeric_limits<double>::infinity());
    std::vector<int> reached_from(columns, newcomer);
    std::vector<bool> settled(columns, false);
    int nearest = kUnassigned;
    for (int row = newcomer; row != kUnassigned; row = owner[nearest]) {
      const double base = row == newcomer ? 0 : distance[nearest] - priced(row, nearest);
      nearest = kUnassigned;
      for (int column = 0; column < columns; ++column) {
        if (settled[column]) continue;
        if (const double through = base + priced(row, column); through < distance[column]) {
          distance[column] = through;
          reached_from[column] = row;
        }
        if (nearest == kUnassigned || distance[column] < distance[nearest]) nearest = column;
      }
      settled[nearest] = true;
    }
    for (int column = 0; column < columns; ++column) {
      if (settled[column]) price[column] += distance[column] - distance[nearest];
    }
    while (nearest != kUnassigned) {
      owner[nearest] = reached_from[nearest];
      std::swap(nearest, choice[owner[nearest]]);
    }
  }
  std::ranges::replace_if(
      choice, [&](int column) { return column >= real_columns; }, kUnassigned);
  return choice;
}

}  // namespace filmroom
