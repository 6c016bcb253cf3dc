#include "pipeline/report/figures.h"

#include <algorithm>

#include "pipeline/catalog/columns.h"
#include "pipeline/report/call_ranking.h"
#include "pipeline/report/defense_tables.h"
#include "pipeline/report/kicking_tables.h"
#include "pipeline/report/offense_tables.h"
#include "pipeline/report/scouting.h"
#include "pipeline/report/tells.h"

namespace filmroom::report {
namespace {

std::optional<PlaySet> CopyOfFigure(const PlaySet* set) {
  return set == nullptr ? std::nullopt : std::optional(*set);
}

std::optional<PlaySet> FindFavoriteFigure(const Tabulator& tabulator, std::string_view title) {
  for (const FavoritePlay& favorite : FavoritePlays(tabulator)) {
    if (const PlaySet* set = FindInTally(favorite.tally, title)) return *set;
    if (const PlaySet* set = favorite.fronts.Find(title)) return *set;
  }
  return std::nullopt;
}

// The tables by those columns that the title could be of.
SectionSpec ColumnTablesNamedIn(const Tabulator& tabulator, std::string_view title) {
  SectionSpec section;
  for (const std::string& column : pipeline::ColumnNames(tabulator.catalog())) {
    if (title.find(ColumnTitle(column)) == std::string_view::npos) continue;
    section.tables.push_back(OffenseByColumn(tabulator, column));
    section.tables.push_back(DefenseByColumn(tabulator, column));
  }
  return section;
}

std::optional<PlaySet> FindScrimmageFigure(const Tabulator& tabulator, std::string_view title,
                                           const labeling::Buckets& buckets) {
  if (title.starts_with(kFavoriteTitle)) return FindFavoriteFigure(tabulator, title);
  if (title.starts_with(kOffenseTitle))
    return CopyOfFigure(FindInTally(OffenseOverall(tabulator), title));
  if (title.starts_with(kDefenseTitle))
    return CopyOfFigure(FindInTally(DefenseOverall(tabulator), title));
  if (auto set = FindTellFigure(tabulator, title)) return set;
  if (auto set = tabulator.Find(OffenseSections(tabulator, buckets), title)) return set;
  if (auto set = tabulator.Find(DefenseSections(tabulator, buckets), title)) return set;
  const std::array others = {SectionSpec{.tables = {HitChartTable(tabulator)}},
                             ColumnTablesNamedIn(tabulator, title)};
  return tabulator.Find(others, title);
}

std::optional<PlaySet> FindAnyFigure(const pipeline::Selection& selection, std::string_view title,
                                     const labeling::Buckets& buckets) {
  if (auto set = FindScrimmageFigure(Tabulator(selection), title, buckets)) return set;
  const Tabulator kicks(selection, CountsInKicking);
  if (auto set = kicks.Find(std::array{KickingSection(kicks, buckets)}, title)) return set;
  return FindRankingFigure(selection.catalog, title);
}

}  // namespace

std::vector<size_t> FindFigure(const pipeline::Selection& selection, std::string_view title,
                               const labeling::Buckets& buckets) {
  std::vector<size_t> plays = FindAnyFigure(selection, title, buckets).value_or(PlaySet()).plays;
  std::erase_if(plays, [&](size_t i) { return !std::ranges::binary_search(selection.chosen, i); });
  std::ranges::sort(plays);
  return plays;
}

}  // namespace filmroom::report
