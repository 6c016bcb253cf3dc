#include "pipeline/report/figures.h"

#include <algorithm>

#include "pipeline/report/scouting.h"

namespace filmroom::report {

std::vector<size_t> FindFigure(const pipeline::Selection& selection, std::string_view title,
                               const labeling::Buckets& buckets) {
  const Scouting scouting = Scout(selection, buckets);
  const PlaySet* play_set = scouting.Find(title);
  std::vector<size_t> plays = play_set == nullptr ? std::vector<size_t>() : play_set->plays;
  std::ranges::sort(plays);
  return plays;
}

}  // namespace filmroom::report
