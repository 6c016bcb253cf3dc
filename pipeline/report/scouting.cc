#include "pipeline/report/scouting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "data/base/text.h"
#include "labeling/scouting/similarity.h"
#include "pipeline/report/offense_tables.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

using labeling::Category;
using labeling::PlayIndices;
using labeling::PlayView;

std::string NameOfConcept(const PlayView& view) {
  if (view.play.chart.call.type == PlayType::kRun) return labeling::CallKey(view.play);
  std::vector<std::string_view> routes = Split(view.summary.routes, ',');
  std::ranges::sort(routes);
  routes.erase(std::unique(routes.begin(), routes.end()), routes.end());
  std::erase(routes, "");
  return routes.empty() ? "pass" : fmt::format("pass: {}", fmt::join(routes, ", "));
}

}  // namespace

Tally OffenseOverall(const Tabulator& tabulator) {
  return tabulator.TallyOf({.columns = labeling::RunOrPassColumns()}, std::string(kOffenseTitle),
                           tabulator.plays());
}

TableSpec HitChartTable(const Tabulator& tabulator) {
  const labeling::TendencyColumns hits = labeling::HitChartColumns();
  const auto family = [hits, word_of = tabulator.Prevailing(labeling::FormationFamilyTrait())](
                          const PlayView& view) {
    const bool placed = std::ranges::count(hits.names, hits.column_of(view)) > 0;
    return Category{placed ? word_of(view.play) : ""};
  };
  return {.title = "Hit chart",
          .row_of = family,
          .columns = hits,
          .max_rows = SIZE_MAX,
          .by_film_labels = true};
}

std::vector<FavoritePlay> FavoritePlays(const Tabulator& tabulator) {
  constexpr size_t kMaxFavorites = 9;
  constexpr size_t kMaxFronts = 4;
  const std::span<const PlayView> views = tabulator.views();
  PlayIndices filmed = tabulator.plays();
  std::erase_if(filmed, [&](size_t i) { return views[i].play.tags.row_only; });
  const labeling::CategoryOf front = [](const PlayView& view) {
    return Category{view.play.chart.front.name};
  };
  std::vector<FavoritePlay> favorites;
  for (const PlayIndices& group : GroupByConcept(views, filmed)) {
    if (group.size() < 2 || favorites.size() == kMaxFavorites) break;
    const std::string title = fmt::format("{}{}", kFavoriteTitle, favorites.size() + 1);
    const std::vector<labeling::CategoryGroup> calls =
        GroupByCategory(views, group, ByWord(labeling::CallTrait().by_staff));
    const std::string name =
        calls.empty() ? NameOfConcept(views[group.front()]) : calls.front().label;
    const TableSpec whole{
        .title = title, .columns = labeling::RunOrPassColumns(), .by_film_labels = true};
    const TableSpec against{.title = title + " against",
                            .row_of = front,
                            .max_rows = kMaxFronts,
                            .by_film_labels = true};
    favorites.push_back(
        {tabulator.TallyOf(whole, name, group), group.front(), tabulator.Tabulate(against, group)});
  }
  return favorites;
}

Scouting Scout(const pipeline::Selection& selection, const labeling::Buckets& buckets,
               std::span<const std::string> columns) {
  constexpr size_t kMaxHitCharts = 6;
  const Tabulator tabulator(selection);
  std::vector<SectionSpec> sections = OffenseSections(tabulator, buckets);
  sections.insert(sections.begin(), ColumnsSection(tabulator, columns, OffenseByColumn));
  Scouting scouting{OffenseOverall(tabulator), tabulator.Tabulate(sections),
                    tabulator.Tabulate(HitChartTable(tabulator)), FavoritePlays(tabulator)};
  scouting.hits.rows.resize(std::min(scouting.hits.rows.size(), kMaxHitCharts));
  return scouting;
}

}  // namespace filmroom::report
