#include "pipeline/report/scouting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <map>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/scouting/similarity.h"
#include "pipeline/catalog/play_views.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

using labeling::Category;
using labeling::CategoryOf;
using labeling::PlayIndices;
using labeling::PlayView;
using labeling::TendencyColumns;

constexpr size_t kMaxRows = 12;
constexpr size_t kMaxHitCharts = 6;
constexpr size_t kMaxFavorites = 9;

std::string BucketLabel(const labeling::Bucket& bucket) {
  if (!bucket.last_yard) return fmt::format("{}+", bucket.first_yard);
  if (bucket.first_yard >= *bucket.last_yard) return std::to_string(*bucket.last_yard);
  return fmt::format("{}–{}", bucket.first_yard, *bucket.last_yard);
}

// Builds the report's tables, and gives each set of plays in them its title.
class TableBuilder {
 public:
  explicit TableBuilder(std::span<const PlayView> views) : views_(views) {}

  Tally TallyOf(const std::string& table, const std::string& label, PlayIndices plays,
                const TendencyColumns& columns) const {
    const std::string title = Joined({table, label}, ": ");
    labeling::PlayCounts counts = CountPlays(views_, plays, columns);
    Tally tally{.label = label,
                .all = {title, std::move(plays)},
                .unreviewed = {title + ", unreviewed", std::move(counts.unreviewed)},
                .flagged = counts.flagged,
                .mean_gain_yd = counts.mean_gain_yd};
    for (size_t i = 0; i < columns.names.size(); ++i)
      tally.parts.push_back(
          {Joined({title, columns.names[i]}, ", "), std::move(counts.by_column[i])});
    return tally;
  }

  // Two or more rows past `max_rows` are merged into one.
  Tendency Tabulate(const std::string& title, const PlayIndices& plays, const CategoryOf& row_of,
                    const TendencyColumns& columns, size_t max_rows = SIZE_MAX) const {
    std::vector<labeling::CategoryGroup> rows = GroupByCategory(views_, plays, row_of);
    Tendency tendency{title, columns.names};
    PlayIndices others;
    for (labeling::CategoryGroup& row : rows) {
      if (tendency.rows.size() < max_rows || rows.size() - 1 == max_rows) {
        tendency.rows.push_back(TallyOf(title, row.label, std::move(row.plays), columns));
      } else {
        others.insert(others.end(), row.plays.begin(), row.plays.end());
      }
    }
    if (!others.empty())
      tendency.rows.push_back(
          TallyOf(title, fmt::format("{} others", rows.size() - max_rows), others, columns));
    return tendency;
  }

  std::vector<Tendency> RunOrPass(const PlayIndices& plays,
                                  const labeling::Buckets& buckets) const {
    const CategoryOf down = [&](const PlayView& view) -> Category {
      const Tags& tags = view.play.tags;
      if (!tags.down || !tags.distance) return {"not tagged", INT_MAX};
      const labeling::Bucket distance = labeling::BucketOf(*tags.distance, buckets.distances);
      return {Joined({DownName(*tags.down), BucketLabel(distance)}, " & "),
              100 * *tags.down + distance.index};
    };
    const CategoryOf zone = [&](const PlayView& view) -> Category {
      if (!view.play.chart.yards_to_goal) return {"not placed", 1};
      const labeling::Bucket bucket =
          labeling::BucketOf(Round(*view.play.chart.yards_to_goal), buckets.zones);
      return {BucketLabel(bucket) + " yd from goal", -bucket.index};
    };
    const CategoryOf hash = [](const PlayView& view) {
      return Category{std::string(Name(view.play.chart.hash)),
                      static_cast<int>(view.play.chart.hash)};
    };
    const CategoryOf personnel = [](const PlayView& view) {
      return Category{view.play.chart.formation.personnel};
    };
    return {Tabulate("Down and distance", plays, down, run_or_pass_),
            Tabulate("Field zone", plays, zone, run_or_pass_),
            Tabulate("Hash", plays, hash, run_or_pass_),
            Tabulate("Personnel", plays, personnel, run_or_pass_, kMaxRows),
            Tabulate("Formation", plays, FormationRow, run_or_pass_, kMaxRows)};
  }

  // Counts only the plays that went to one side or the other.
  Tendency Sides(const std::string& title, const PlayIndices& plays,
                 const TendencyColumns& sides) const {
    const CategoryOf type = [&](const PlayView& view) -> Category {
      if (sides.column_of(view).empty()) return {};
      const PlayType play_type = view.play.chart.call.type;
      return {play_type == PlayType::kRun ? "runs" : "passes", static_cast<int>(play_type)};
    };
    return Tabulate(title, plays, type, sides);
  }

  // Film does not show who a player is, so without a typed number he is known by his role. A
  // table's player has one id throughout, and takes his number from any play.
  Tendency Touches(const PlayIndices& plays) const {
    const auto id_of = [](const PlayView& view) {
      return view.play.origin.teams[0].empty() ? "" : view.summary.ball_player;
    };
    std::map<std::string, std::string> names;
    for (const size_t i : plays) {
      const PlaySummary& summary = views_[i].summary;
      const std::string id = id_of(views_[i]);
      names.try_emplace(id, fmt::format("{} ({})", summary.ball_role, id));
      if (!summary.ball_jersey.empty()) names[id] = "#" + summary.ball_jersey;
    }
    const CategoryOf player = [&](const PlayView& view) -> Category {
      if (!view.summary.ball_jersey.empty()) return {"#" + view.summary.ball_jersey};
      return {id_of(view).empty() ? view.summary.ball_role : names.at(id_of(view))};
    };
    return Tabulate("Player", plays, player, labeling::TouchColumns(), kMaxRows);
  }

  std::vector<FavoritePlay> Favorites(const PlayIndices& plays) const {
    std::vector<FavoritePlay> favorites;
    for (const PlayIndices& group : GroupByConcept(views_, plays)) {
      if (group.size() < 2 || favorites.size() == kMaxFavorites) break;
      const std::string title = fmt::format("Most-run play {}", favorites.size() + 1);
      const CategoryOf call = [](const PlayView& view) {
        return Category{view.play.tags.staff_play};
      };
      const CategoryOf front = [](const PlayView& view) {
        return Category{view.play.chart.front.name};
      };
      const std::vector<Tally> calls = Tabulate("", group, call, run_or_pass_).rows;
      const std::string name =
          calls.empty() ? NameOfCall(views_[group.front()]) : calls.front().label;
      favorites.push_back(
          {TallyOf(title, name, group, run_or_pass_), group.front(),
           Tabulate(title + " against", group, front, {{}, run_or_pass_.column_of}, 4)});
    }
    return favorites;
  }

  static Category FormationRow(const PlayView& view) { return {FormationName(view.play)}; }

 private:
  static std::string NameOfCall(const PlayView& view) {
    const PlayCall& call = view.play.chart.call;
    if (call.type == PlayType::kRun)
      return Joined({call.scheme.empty() ? "run" : call.scheme, call.to_strength});
    std::vector<std::string_view> routes = Split(view.summary.routes, ',');
    std::ranges::sort(routes);
    routes.erase(std::unique(routes.begin(), routes.end()), routes.end());
    std::erase(routes, "");
    return routes.empty() ? "pass" : fmt::format("pass: {}", fmt::join(routes, ", "));
  }

  std::span<const PlayView> views_;
  TendencyColumns run_or_pass_ = labeling::RunOrPassColumns();
};

}  // namespace

std::optional<std::vector<int>> ParseBuckets(std::string_view text) {
  constexpr int kMaxDistanceYd = 110;
  std::vector<int> last_yards;
  for (const std::string_view part : Split(text, ',')) {
    const std::optional<double> yards = ParseNumber(Trimmed(part));
    if (!yards || *yards > kMaxDistanceYd ||
        *yards < (last_yards.empty() ? 0 : last_yards.back()) + 1)
      return std::nullopt;
    last_yards.push_back(static_cast<int>(*yards));
  }
  return last_yards;
}

const PlaySet* Scouting::Find(std::string_view title) const {
  std::vector<const Tally*> tallies;
  const auto add = [&](const Tendency& tendency) {
    for (const Tally& tally : tendency.rows) tallies.push_back(&tally);
  };
  for (const Tendency* tendency : {&overall, &touches, &hits}) add(*tendency);
  std::ranges::for_each(run_or_pass, add);
  std::ranges::for_each(sides, add);
  for (const FavoritePlay& favorite : favorites) {
    tallies.push_back(&favorite.tally);
    add(favorite.fronts);
  }
  for (const Tally* tally : tallies) {
    if (tally->all.title == title) return &tally->all;
    if (tally->unreviewed.title == title) return &tally->unreviewed;
    if (const auto part = std::ranges::find(tally->parts, title, &PlaySet::title);
        part != tally->parts.end())
      return &*part;
  }
  return nullptr;
}

Scouting Scout(const pipeline::Selection& selection, const labeling::Buckets& buckets) {
  const std::vector<PlayView> views = ViewsOf(selection.catalog->entries);
  PlayIndices plays = InGameOrder(selection);
  std::erase_if(plays, [&](size_t i) { return !labeling::CountsInTendencies(views[i].play); });
  const TableBuilder tables(views);
  const TendencyColumns run_or_pass = labeling::RunOrPassColumns();
  Scouting scouting{
      {"", run_or_pass.names, {tables.TallyOf("", "All runs and passes", plays, run_or_pass)}},
      tables.RunOrPass(plays, buckets),
      {tables.Sides("Strength", plays, labeling::StrengthColumns()),
       tables.Sides("Field or boundary", plays, labeling::FieldOrBoundaryColumns())},
      tables.Touches(plays),
      tables.Tabulate("Hit chart", plays, TableBuilder::FormationRow, labeling::HitChartColumns(),
                      kMaxHitCharts),
      tables.Favorites(plays)};
  if (scouting.hits.rows.size() > kMaxHitCharts) scouting.hits.rows.pop_back();
  return scouting;
}

}  // namespace filmroom::report
