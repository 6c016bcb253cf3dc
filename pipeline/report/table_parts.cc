#include "pipeline/report/table_parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/sheet_columns.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {

using labeling::Category;
using labeling::CategoryOf;
using labeling::PlayView;

namespace {

// As in "own 11 to midfield" and "opp 20 to 6", in the direction that the offense drives.
std::string ZoneLabel(const labeling::Bucket& zone, const Field& field) {
  const int length = Round(field.goal_to_goal);
  const auto half_of = [&](int yards) { return 2 * yards > length ? "own " : "opp "; };
  const auto spot = [&](int yards, bool with_half) {
    if (2 * yards == length) return std::string("midfield");
    return (with_half ? half_of(yards) : "") + std::to_string(std::min(yards, length - yards));
  };
  const int from = std::min(zone.last_yard.value_or(length), length - 1);
  const int to = std::min(zone.first_yard, from);
  const bool same_half = 2 * from < length || 2 * to > length;
  return from == to ? spot(from, true) : spot(from, true) + " to " + spot(to, !same_half);
}

// A column can be asked for under several spellings, but its figures have one title.
std::string ListedName(const pipeline::Catalog& catalog, const std::string& column) {
  const std::vector<std::string> names = pipeline::ColumnNames(catalog);
  if (std::ranges::count(names, column) > 0) return column;
  const auto listed =
      std::ranges::find(names, LowercaseAlphanumerics(column), LowercaseAlphanumerics);
  if (listed != names.end()) return *listed;
  return std::string(tables::StandardName(column).value_or(column));
}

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

std::string BucketLabel(const labeling::Bucket& bucket) {
  if (!bucket.last_yard) return fmt::format("{}+", bucket.first_yard);
  if (bucket.first_yard >= *bucket.last_yard) return std::to_string(*bucket.last_yard);
  return fmt::format("{}–{}", bucket.first_yard, *bucket.last_yard);
}

CategoryOf ByDownAndDistance(const labeling::Buckets& buckets) {
  return [last_yards = buckets.distances](const PlayView& view) -> Category {
    const Tags& tags = view.play.tags;
    if (!tags.down || !tags.distance) return {"not tagged", INT_MAX};
    const labeling::Bucket distance = labeling::BucketOf(*tags.distance, last_yards);
    return {Joined({DownName(*tags.down), BucketLabel(distance)}, " & "),
            1000 * *tags.down + distance.index};
  };
}

CategoryOf ByFieldZone(const labeling::Buckets& buckets) {
  return [last_yards = buckets.zones](const PlayView& view) -> Category {
    if (!view.play.chart.yards_to_goal) return {"not placed", 1};
    const labeling::Bucket bucket =
        labeling::BucketOf(Round(*view.play.chart.yards_to_goal), last_yards);
    return {ZoneLabel(bucket, FieldOf(view.play.field)), -bucket.index};
  };
}

CategoryOf ByHash() {
  return [](const PlayView& view) {
    return Category{std::string(Name(view.play.chart.hash)),
                    static_cast<int>(view.play.chart.hash)};
  };
}

CategoryOf ByPersonnel() {
  return [](const PlayView& view) { return Category{view.play.chart.formation.personnel}; };
}

CategoryOf ByWord(labeling::WordOf word_of) {
  return [word_of](const PlayView& view) { return Category{word_of(view.play)}; };
}

CategoryOf Only(bool (*test)(const Play&), CategoryOf row_of) {
  return [test, row_of = std::move(row_of)](const PlayView& view) {
    return test(view.play) ? row_of(view) : Category();
  };
}

std::vector<TableSpec> InEachVocabulary(const Tabulator& tabulator, const labeling::Trait& trait,
                                        const TableSpec& spec) {
  TableSpec of_film = spec;
  of_film.by_film_labels = true;
  of_film.row_of = [trait](const PlayView& view) {
    return Category{trait.by_staff(view.play).empty() ? trait.by_film(view.play) : ""};
  };
  const auto unnamed = [&](size_t i) { return trait.by_staff(tabulator.views()[i].play).empty(); };
  if (std::ranges::all_of(tabulator.plays(), unnamed)) return {of_film};
  for (std::string* name : {&of_film.title, &of_film.heading})
    name->append(name->empty() ? "" : ", as read from film");
  TableSpec of_staff = spec;
  of_staff.row_of = ByWord(trait.by_staff);
  return {of_staff, of_film};
}

TableSpec WithRowsOfColumn(const Tabulator& tabulator, const std::string& column, TableSpec spec) {
  // A coach who asks for a column wants to see more of it than of the standing tables.
  constexpr size_t kMaxColumnRows = 40;
  spec.row_of = [&tabulator, read = pipeline::ColumnCalled(tabulator.catalog(), column)](
                    const PlayView& view) -> Category {
    const std::string value = read(tabulator.EntryOf(view));
    return value.empty() ? Category{"(blank)", 1} : Category{value};
  };
  spec.heading = ListedName(tabulator.catalog(), column);
  spec.title += ColumnTitle(spec.heading);
  spec.max_rows = kMaxColumnRows;
  return spec;
}

std::string ColumnTitle(const std::string& column) { return " column " + column; }

SectionSpec ColumnsSection(const Tabulator& tabulator, std::span<const std::string> columns,
                           TableSpec (*table_by)(const Tabulator&, const std::string&)) {
  if (columns.size() > kMaxColumns)
    throw InputError("rows", fmt::format("at most {} columns can be given", kMaxColumns));
  SectionSpec section{"Your own tables"};
  section.tables.reserve(columns.size());
  for (const std::string& column : columns) section.tables.push_back(table_by(tabulator, column));
  return section;
}

LeaderList LeadersBy(const Tabulator& tabulator, const labeling::Trait& trait, std::string heading,
                     std::string noun, PlayType type) {
  return {std::move(heading), std::move(noun),
          [word_of = tabulator.Prevailing(trait), type](const PlayView& view) {
            const bool wanted = type == PlayType::kUnknown || view.play.chart.call.type == type;
            return wanted ? word_of(view.play) : "";
          }};
}

}  // namespace filmroom::report
