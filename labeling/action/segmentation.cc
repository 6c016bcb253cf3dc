#include "labeling/action/segmentation.h"

#include <limits>
#include <tuple>

#include "data/base/statistics.h"

namespace filmroom::labeling {

std::optional<Segmentation> Segment(std::span<const Stage> stages, int required) {
  constexpr double kImpossible = -std::numeric_limits<double>::infinity();
  const int ticks = Count(*stages.front().scores);
  // best[s][t] is the best score with s stages ended by tick t; began[s][t] is when the last began.
  std::vector best(stages.size() + 1, std::vector(ticks + 1, kImpossible));
  std::vector began(stages.size() + 1, std::vector(ticks + 1, 0));
  best[0][0] = 0;
  int last = 0;
  for (int s = 1; s <= Count(stages); ++s) {
    const Stage& stage = stages[s - 1];
    for (int start = 0; start < ticks; ++start) {
      double score = best[s - 1][start];
      for (int end = start + 1; end <= ticks && score > kImpossible; ++end) {
        score += (*stage.scores)[end - 1];
        const bool long_enough = end - start >= stage.min_ticks || end == ticks;
        const bool allowed = stage.known_end ? end == *stage.known_end
                                             : long_enough && end - start <= stage.max_ticks;
        if (allowed && score > best[s][end])
          std::tie(best[s][end], began[s][end]) = std::tuple(score, start);
      }
    }
    if (s >= required && best[s][ticks] > best[last][ticks]) last = s;
  }
  if (last == 0) return std::nullopt;
  Segmentation result{std::vector<int>(last), best[last][ticks]};
  for (int s = last, end = ticks; s > 0; --s) {
    result.ends[s - 1] = end;
    end = began[s][end];
  }
  return result;
}

}  // namespace filmroom::labeling
