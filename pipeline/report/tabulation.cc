#include "pipeline/report/tabulation.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/statistics.h"
#include "labeling/scouting/gains.h"
#include "labeling/scouting/shrinkage.h"
#include "pipeline/catalog/play_views.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {

using labeling::CategoryGroup;
using labeling::PlayIndices;

const PlaySet* FindInTally(const Tally& tally, std::string_view title) {
  for (const PlaySet* set : {&tally.all, &tally.guesses, &tally.successes}) {
    if (set->title == title) return set;
  }
  for (const PlaySet& part : tally.parts) {
    if (part.title == title) return &part;
  }
  for (const std::vector<Leader>& list : tally.leaders) {
    for (const Leader& leader : list) {
      if (leader.set.title == title) return &leader.set;
    }
  }
  return nullptr;
}

const PlaySet* Tendency::Find(std::string_view title) const {
  for (const Tally& tally : rows) {
    if (const PlaySet* set = FindInTally(tally, title)) return set;
  }
  return nullptr;
}

Tabulator::Tabulator(const pipeline::Selection& selection, bool (*counts)(const Play&))
    : catalog_(selection.catalog),
      views_(ViewsOf(selection.catalog->entries)),
      plays_(InGameOrder(selection)) {
  std::erase_if(plays_, [&](size_t i) { return !counts(views_[i].play); });
}

std::vector<Leader> Tabulator::LeadersOf(const LeaderList& list, const PlaySet& row) const {
  constexpr size_t kMaxLeaders = 3;
  constexpr double kRoundingYd = 1e-6;
  std::vector<CategoryGroup> groups = labeling::GroupByCategory(
      views_, row.plays, [&](const auto& view) { return labeling::Category{list.name_of(view)}; });
  PlayIndices named;
  for (const CategoryGroup& group : groups)
    named.insert(named.end(), group.plays.begin(), group.plays.end());
  if (list.by_gain) {
    // One long gain makes no best call, so each needs two snaps, and is shrunk toward the rest.
    const double average_yd = MeanGain(views_, named).value_or(0);
    const auto estimate_yd = [&](const CategoryGroup& group) {
      return labeling::EstimateGain(average_yd, GainsOf(views_, group.plays)).mean_yd;
    };
    std::erase_if(groups, [&](const CategoryGroup& group) {
      return group.plays.size() < 2 || MeanGain(views_, group.plays) <= 0 ||
             estimate_yd(group) < average_yd - kRoundingYd;
    });
    std::ranges::stable_sort(groups, std::greater(), estimate_yd);
  }
  groups.resize(std::min(groups.size(), kMaxLeaders));
  std::vector<Leader> leaders;
  leaders.reserve(groups.size());
  for (const CategoryGroup& group : groups) {
    leaders.push_back({group.label,
                       {fmt::format("{}, {} {}", row.title, list.noun, group.label), group.plays},
                       Count(named),
                       MeanGain(views_, group.plays)});
  }
  return leaders;
}

Tally Tabulator::TallyOf(const TableSpec& spec, const std::string& label, PlayIndices plays) const {
  const std::string title = Joined({spec.title, label}, ": ");
  labeling::PlayCounts counts = CountPlays(views_, plays, spec.columns, spec.by_film_labels);
  Tally tally{.label = label,
              .all = {title, std::move(plays)},
              .guesses = {title + ", unreviewed", std::move(counts.guesses)},
              .flagged = counts.flagged,
              .successes = {title + ", successful", std::move(counts.successes)},
              .graded = counts.graded,
              .mean_gain_yd = counts.mean_gain_yd};
  for (size_t i = 0; i < spec.columns.names.size(); ++i)
    tally.parts.push_back({title + ", " + spec.columns.names[i], std::move(counts.by_column[i])});
  for (const LeaderList& list : spec.lists) tally.leaders.push_back(LeadersOf(list, tally.all));
  return tally;
}

Tendency Tabulator::Tabulate(const TableSpec& spec, const PlayIndices& plays) const {
  std::vector<CategoryGroup> rows = GroupByCategory(views_, plays, spec.row_of);
  Tendency tendency{.heading = spec.heading.empty() ? spec.title : spec.heading,
                    .columns = spec.columns.names,
                    .success_heading = spec.success_heading,
                    .shows_gains = spec.shows_gains};
  for (const LeaderList& list : spec.lists) tendency.lists.push_back({list.heading, list.by_gain});
  PlayIndices others;
  for (CategoryGroup& row : rows) {
    if (tendency.rows.size() < spec.max_rows || rows.size() - 1 == spec.max_rows) {
      tendency.rows.push_back(TallyOf(spec, row.label, std::move(row.plays)));
    } else {
      others.insert(others.end(), row.plays.begin(), row.plays.end());
    }
  }
  if (!others.empty())
    tendency.rows.push_back(
        TallyOf(spec, fmt::format("{} others", rows.size() - spec.max_rows), others));
  return tendency;
}

std::vector<Section> Tabulator::Tabulate(std::span<const SectionSpec> sections) const {
  std::vector<Section> counted;
  for (const SectionSpec& spec : sections) {
    Section section{spec.heading, spec.note};
    for (const TableSpec& table : spec.tables) {
      if (Tendency tendency = Tabulate(table); !tendency.rows.empty())
        section.tables.push_back(std::move(tendency));
    }
    if (!section.tables.empty()) counted.push_back(std::move(section));
  }
  return counted;
}

std::optional<PlaySet> Tabulator::Find(std::span<const SectionSpec> sections,
                                       std::string_view title) const {
  for (const SectionSpec& section : sections) {
    for (const TableSpec& table : section.tables) {
      if (!title.starts_with(table.title + ": ")) continue;
      const Tendency tendency = Tabulate(table);
      if (const PlaySet* set = tendency.Find(title)) return *set;
    }
  }
  return std::nullopt;
}

}  // namespace filmroom::report
