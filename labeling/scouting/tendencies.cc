#include "labeling/scouting/tendencies.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "data/base/text.h"
#include "labeling/scouting/gains.h"
#include "labeling/scouting/traits.h"

namespace filmroom::labeling {

bool CountsInTendencies(const Play& play) {
  const PlayType type = play.chart.call.type;
  const Tags& tags = play.tags;
  const bool sheet_is_overruled = tags.reviewed || tags.typed.contains(CorrectionKind::kMark);
  const bool excluded_by_sheet = !sheet_is_overruled && (tags.odk == "K" || tags.odk == "S");
  return !play.review.skipped() && !excluded_by_sheet &&
         (type == PlayType::kRun || type == PlayType::kPass);
}

bool CountsAsKick(const Play& play) {
  return play.chart.call.type == PlayType::kKick && play.tags.mark != PlayMark::kNoPlay &&
         play.tags.odk != "S";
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
  std::map<int, std::map<std::string, CategoryGroup>> by_rank;
  for (const size_t i : indices) {
    Category category = category_of(plays[i]);
    if (category.label.empty()) continue;
    CategoryGroup& group = by_rank[category.rank][Lowercase(category.label)];
    if (group.plays.empty()) group.label = std::move(category.label);
    group.plays.push_back(i);
  }
  std::vector<CategoryGroup> groups;
  for (auto& [rank, by_label] : by_rank) {
    const size_t first = groups.size();
    for (auto& [label, group] : by_label) groups.push_back(std::move(group));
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
    if (outcome == Outcome::kIncomplete || outcome == Outcome::kInterception) return "missed";
    // Many sheets leave a run's result blank.
    return outcome != Outcome::kUnknown || view.play.chart.call.type == PlayType::kRun ? "carried"
                                                                                       : "";
  };
  return {{"carried", "caught", "missed"}, touch};
}

TendencyColumns HitChartColumns() {
  TendencyColumns hits{.column_of = [](const PlayView& view) -> std::string {
    const PlayCall& call = view.play.chart.call;
    const bool mirrored = StrengthOf(view.play) == Flank::kLeft;
    const auto side = [&](bool left) { return left != mirrored ? "left" : "right"; };
    if (call.type == PlayType::kPass) {
      const std::string depth = call.pass_zone.substr(0, call.pass_zone.find(' ') + 1);
      if (depth.empty() || call.pass_zone.ends_with("middle")) return call.pass_zone;
      return depth + side(call.pass_zone.ends_with("left"));
    }
    const bool sided = call.side == Flank::kLeft || call.side == Flank::kRight;
    if (!sided && view.play.tags.row_only) return "";
    const bool left = sided ? call.side == Flank::kLeft : view.summary.ball_goes_left;
    return fmt::format("{} {}", side(left), call.gap);
  }};
  for (const char gap : {'D', 'C', 'B', 'A'}) hits.names.push_back(fmt::format("left {}", gap));
  for (const char gap : {'A', 'B', 'C', 'D'}) hits.names.push_back(fmt::format("right {}", gap));
  for (const char* depth : {"deep", "short", "behind"}) {
    for (const char* side : {"left", "middle", "right"})
      hits.names.push_back(fmt::format("{} {}", depth, side));
  }
  return hits;
}

TendencyColumns FieldGoalColumns() {
  const auto made = [](const PlayView& view) -> std::string {
    const PlayResult result = view.play.tags.result;
    if (result == PlayResult::kFieldGoal) return "made";
    return result == PlayResult::kMissedFieldGoal ? "missed" : "unknown";
  };
  return {{"made", "missed", "unknown"}, made};
}

TendencyColumns LastDownColumns() {
  const auto choice = [](const PlayView& view) -> std::string {
    if (!IsLastDown(view.play)) return "";
    if (CountsInTendencies(view.play)) return "go";
    const Kick kick = view.play.chart.call.kick;
    if (kick == Kick::kPunt) return "punt";
    return kick == Kick::kFieldGoal ? "kick" : "";
  };
  return {{"go", "punt", "kick"}, choice};
}

PlayCounts CountPlays(std::span<const PlayView> plays, std::span<const size_t> indices,
                      const TendencyColumns& columns, bool by_film_labels) {
  PlayCounts counts{.by_column = std::vector<PlayIndices>(columns.names.size()),
                    .mean_gain_yd = MeanGain(plays, indices)};
  for (const size_t i : indices) {
    const Play& play = plays[i].play;
    if (!columns.names.empty()) {
      const auto column = std::ranges::find(columns.names, columns.column_of(plays[i]));
      if (column != columns.names.end())
        counts.by_column[column - columns.names.begin()].push_back(i);
    }
    if (by_film_labels ? HasGuessedLabels(play) : HasGuessedResult(play)) {
      counts.guesses.push_back(i);
      counts.flagged += play.review.status == Status::kReview ? 1 : 0;
    }
    const std::optional<bool> success = CountsInTendencies(play) ? IsSuccess(play) : std::nullopt;
    counts.graded += success ? 1 : 0;
    if (success == true) counts.successes.push_back(i);
  }
  return counts;
}

}  // namespace filmroom::labeling
