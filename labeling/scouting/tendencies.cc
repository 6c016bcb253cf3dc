#include "labeling/scouting/tendencies.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "data/base/statistics.h"

namespace filmroom::labeling {

bool CountsInTendencies(const Play& play) {
  const PlayType type = play.chart.call.type;
  const bool excluded_by_sheet =
      !play.tags.reviewed && (play.tags.odk == "K" || play.tags.odk == "S");
  return !play.review.skipped() && !excluded_by_sheet &&
         (type == PlayType::kRun || type == PlayType::kPass);
}

Bucket BucketOf(int yards, std::span<const int> last_yards) {
  const auto last = std::ranges::lower_bound(last_yards, yards);
  return {static_cast<int>(last - last_yards.begin()),
          last == last_yards.begin() ? 1 : *(last - 1) + 1,
          last == last_yards.end() ? std::nullopt : std::optional(*last)};
}

std::vector<CategoryGroup> GroupByCategory(std::span<const PlayView> plays,
                                           std::span<const size_t> indices,
                                           const CategoryOf& category_of) {
  std::map<int, std::map<std::string, PlayIndices>> by_rank;
  for (const size_t i : indices) {
    if (const Category category = category_of(plays[i]); !category.label.empty())
      by_rank[category.rank][category.label].push_back(i);
  }
  std::vector<CategoryGroup> groups;
  for (auto& [rank, by_label] : by_rank) {
    const size_t first = groups.size();
    for (auto& [label, members] : by_label) groups.push_back({label, std::move(members)});
    std::ranges::stable_sort(std::span(groups).subspan(first), std::greater(),
                             [](const CategoryGroup& group) { return group.plays.size(); });
  }
  return groups;
}

TendencyColumns RunOrPassColumns() {
  return {{"run", "pass"},
          [](const PlayView& view) { return std::string(Name(view.play.chart.call.type)); }};
}

TendencyColumns StrengthColumns() {
  return {{"strong", "weak"},
          [](const PlayView& view) { return view.play.chart.call.to_strength; }};
}

TendencyColumns FieldOrBoundaryColumns() {
  return {{"field", "boundary"},
          [](const PlayView& view) { return view.play.chart.call.to_field; }};
}

TendencyColumns TouchColumns() {
  const auto touch = [](const PlayView& view) -> std::string {
    const Outcome outcome = view.play.chart.outcome;
    if (outcome == Outcome::kComplete) return "caught";
    return outcome == Outcome::kRush || outcome == Outcome::kScramble ? "carried" : "missed";
  };
  return {{"carried", "caught", "missed"}, touch};
}

TendencyColumns HitChartColumns() {
  TendencyColumns hits{.column_of = [](const PlayView& view) {
    const PlayCall& call = view.play.chart.call;
    const bool left =
        call.side == Flank::kMiddle ? view.summary.ball_goes_left : call.side == Flank::kLeft;
    return call.type == PlayType::kPass ? call.pass_zone : (left ? "left " : "right ") + call.gap;
  }};
  for (const char gap : {'D', 'C', 'B', 'A'}) hits.names.push_back(fmt::format("left {}", gap));
  for (const char gap : {'A', 'B', 'C', 'D'}) hits.names.push_back(fmt::format("right {}", gap));
  for (const char* depth : {"deep", "short", "behind"}) {
    for (const char* side : {"left", "middle", "right"})
      hits.names.push_back(fmt::format("{} {}", depth, side));
  }
  return hits;
}

PlayCounts CountPlays(std::span<const PlayView> plays, std::span<const size_t> indices,
                      const TendencyColumns& columns) {
  PlayCounts counts{std::vector<PlayIndices>(columns.names.size())};
  std::vector<double> gains;
  for (const size_t i : indices) {
    const Play& play = plays[i].play;
    const auto column = std::ranges::find(columns.names, columns.column_of(plays[i]));
    if (column != columns.names.end())
      counts.by_column[column - columns.names.begin()].push_back(i);
    if (!play.tags.reviewed) counts.unreviewed.push_back(i);
    counts.flagged += !play.tags.reviewed && play.review.status == Status::kReview ? 1 : 0;
    const bool wiped_out =
        play.tags.mark == PlayMark::kPenalty || play.tags.result == PlayResult::kPenalty;
    if (play.chart.gain && !wiped_out) gains.push_back(*play.chart.gain);
  }
  if (!gains.empty()) counts.mean_gain_yd = std::reduce(gains.begin(), gains.end()) / Count(gains);
  return counts;
}

}  // namespace filmroom::labeling
