#include "data/base/assignment.h"

#include <algorithm>
#include <limits>

#include "data/base/statistics.h"

namespace filmroom {
namespace {

// Shortest augmenting paths with column prices (Jonker and Volgenant, 1987). One spare column for
// each row stands for leaving that row out.
class AssignmentSolver {
 public:
  AssignmentSolver(const std::vector<std::vector<double>>& cost, double unassigned_cost)
      : cost_(cost),
        unassigned_cost_(unassigned_cost),
        real_columns_(cost.empty() ? 0 : Count(cost.front())),
        price_(real_columns_ + cost.size(), 0),
        owner_(price_.size(), kUnassigned),
        choice_(cost.size(), kUnassigned) {}

  // Gives a row a column, along the cheapest chain of rows that each give theirs up.
  void AssignRow(int new_row) {
    std::vector<double> distance(price_.size(), std::numeric_limits<double>::infinity());
    std::vector<int> reached_from(price_.size(), new_row);
    std::vector<bool> settled(price_.size(), false);
    int nearest = kUnassigned;
    for (int row = new_row; row != kUnassigned; row = owner_[nearest]) {
      const double base = row == new_row ? 0 : distance[nearest] - ReducedCost(row, nearest);
      nearest = kUnassigned;
      for (int column = 0; column < Count(price_); ++column) {
        if (settled[column]) continue;
        if (const double through = base + ReducedCost(row, column); through < distance[column]) {
          distance[column] = through;
          reached_from[column] = row;
        }
        if (nearest == kUnassigned || distance[column] < distance[nearest]) nearest = column;
      }
      settled[nearest] = true;
    }
    for (int column = 0; column < Count(price_); ++column) {
      if (settled[column]) price_[column] += distance[column] - distance[nearest];
    }
    while (nearest != kUnassigned) {
      owner_[nearest] = reached_from[nearest];
      std::swap(nearest, choice_[owner_[nearest]]);
    }
  }

  int ChoiceOf(int row) const { return choice_[row] < real_columns_ ? choice_[row] : kUnassigned; }

 private:
  double ReducedCost(int row, int column) const {
    return (column < real_columns_ ? cost_[row][column] : unassigned_cost_) - price_[column];
  }

  const std::vector<std::vector<double>>& cost_;
  double unassigned_cost_;
  int real_columns_;
  std::vector<double> price_;
  std::vector<int> owner_;
  std::vector<int> choice_;
};

}  // namespace

std::vector<int> Assign(const std::vector<std::vector<double>>& cost, double unassigned_cost) {
  AssignmentSolver solver(cost, unassigned_cost);
  for (int row = 0; row < Count(cost); ++row) solver.AssignRow(row);
  std::vector<int> choice(cost.size());
  for (int row = 0; row < Count(cost); ++row) choice[row] = solver.ChoiceOf(row);
  return choice;
}

}  // namespace filmroom
