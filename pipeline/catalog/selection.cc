#include "pipeline/catalog/selection.h"

#include <algorithm>

#include <set>
#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "data/model/field.h"

namespace filmroom::pipeline {
namespace {

using Values = std::vector<std::string>;

bool MatchesAny(const Values& values, const auto& test) {
  return values.empty() || std::ranges::any_of(values, [&](const std::string& value) {
           return test(Lowercase(value));
         });
}

bool EqualsAny(const Values& values, std::string_view text) {
  return MatchesAny(values, [&](const std::string& value) { return value == Lowercase(text); });
}

bool ListsAny(const Values& values, std::string_view list, char separator) {
  return MatchesAny(values, [&](const std::string& value) {
    return std::ranges::count(Split(list, separator), value) > 0;
  });
}

bool MatchesDefense(const Entry& entry, const PlayFilter& filter) {
  const Front& front = entry.play.chart.front;
  const std::string_view blitz = front.blitz == true ? "yes" : "no";
  return (EqualsAny(filter.fronts, front.name) ||
          EqualsAny(filter.fronts, Name(front.alignment))) &&
         ListsAny(filter.techniques, front.techniques, ' ') &&
         EqualsAny(filter.boxes, front.box ? std::to_string(*front.box) : "") &&
         EqualsAny(filter.shells, Name(front.shell)) &&
         EqualsAny(filter.corners, Name(front.corners)) &&
         EqualsAny(filter.blitzes, front.blitz ? blitz : "") &&
         (EqualsAny(filter.coverages, Name(front.coverage)) ||
          EqualsAny(filter.coverages, FamilyOf(front.coverage))) &&
         ListsAny(filter.jobs, entry.summary.jobs, ',');
}

bool MatchesFilter(const Entry& entry, const PlayFilter& filter) {
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  const auto in_distance = [&](const std::string& text) {
    const std::optional<labeling::YardRange> range = ParseDistance(text);
    return range && tags.distance >= range->min && tags.distance <= range->max;
  };
  const auto in_zone = [&](const std::string& zone) {
    return play.chart.yards_to_goal &&
           labeling::IsInZone(*play.chart.yards_to_goal, FieldOf(play.field), zone);
  };
  const auto in_formation = [&](const std::string& name) {
    return play.chart.formation.name.find(name) != std::string::npos ||
           Lowercase(tags.staff_formation) == name;
  };
  const auto has_route = [&](const std::string& name) {
    return ("," + Lowercase(entry.summary.routes)).find("," + name + ",") != std::string::npos;
  };
  return (filter.plays.empty() || std::ranges::count(filter.plays, play.id) > 0) &&
         EqualsAny(filter.games, tags.game) && EqualsAny(filter.teams, tags.team) &&
         EqualsAny(filter.opponents, tags.opponent) &&
         EqualsAny(filter.downs, tags.down ? std::to_string(*tags.down) : "") &&
         MatchesAny(filter.distances, in_distance) && MatchesAny(filter.zones, in_zone) &&
         MatchesAny(filter.formations, in_formation) &&
         EqualsAny(filter.types, Name(play.chart.call.type)) &&
         MatchesAny(filter.routes, has_route) &&
         EqualsAny(filter.statuses, Name(play.review.status)) &&
         EqualsAny(filter.hashes, Name(play.chart.hash)) && MatchesDefense(entry, filter);
}

void CheckNames(const PlayFilter& filter, const Catalog& catalog) {
  for (const std::string& id : filter.plays) catalog.PlayCalled(id);
  for (const std::string& name : filter.games) catalog.GameCalled(name);
  for (const Values* names : {&filter.teams, &filter.opponents}) {
    for (const std::string& name : *names) {
      const auto plays_in = [&](const Game& game) {
        return EqualsAny({name}, game.TeamName(0)) || EqualsAny({name}, game.TeamName(1));
      };
      if (std::ranges::none_of(catalog.games, plays_in))
        throw InputError(catalog.corrector.library().folder(),
                         "it has no team '" + name + "'; 'filmroom games' lists them");
    }
  }
}

}  // namespace

std::optional<labeling::YardRange> ParseDistance(std::string_view text) {
  if (const auto named = labeling::DistanceClass(text)) return named;
  const bool open = text.ends_with('+');
  const std::vector<std::string_view> ends =
      Split(text.substr(0, text.size() - (open ? 1 : 0)), '-');
  const std::optional<double> min = ParseNumber(ends.front());
  const std::optional<double> max = open ? labeling::kUnboundedYd : ParseNumber(ends.back());
  if (ends.size() > 2 || !min || !max || *min > *max || *max > labeling::kUnboundedYd)
    return std::nullopt;
  return labeling::YardRange{Round(*min), Round(*max)};
}

bool PlayFilter::HasBlankValue() const {
  return std::ranges::any_of(
      std::array{&plays,      &games,  &teams,   &opponents, &downs,     &distances, &zones,
                 &formations, &types,  &routes,  &statuses,  &hashes,    &fronts,    &techniques,
                 &boxes,      &shells, &corners, &blitzes,   &coverages, &jobs},
      [](const Values* values) { return std::ranges::count(*values, "", Trimmed) > 0; });
}

Selection Select(const library::Library& library, const PlayFilter& filter,
                 const Resources& resources, Observer& observer) {
  auto catalog = std::make_shared<const Catalog>(ReadCatalog(library, resources));
  for (const std::string& fault : catalog->faults) observer.Failure(fault);
  return Select(std::move(catalog), filter);
}

Selection Select(std::shared_ptr<const Catalog> catalog, const PlayFilter& filter) {
  CheckNames(filter, *catalog);
  Selection selection{catalog->corrector.library(), std::move(catalog)};
  for (size_t i = 0; i < selection.catalog->entries.size(); ++i) {
    if (MatchesFilter(selection.catalog->entries[i], filter)) selection.chosen.push_back(i);
  }
  return selection;
}

OutputGuard GuardFor(const Selection& selection, bool force) {
  std::set<std::filesystem::path> inputs;
  for (const Entry& entry : selection.catalog->entries) {
    const Play& play = entry.play;
    // A file that could not be read gave the library nothing.
    if (!play.review.Has(ReviewReason::kUnreadable))
      inputs.insert(play.origin.path.empty() ? play.source : play.origin.path);
  }
  std::vector<std::string> reported_by_listing;
  for (const Sheet& sheet : LoadSheets(selection.library, reported_by_listing))
    inputs.insert(sheet.path);
  return OutputGuard(force, inputs);
}

std::vector<size_t> InGameOrder(const Selection& selection) {
  std::vector<size_t> order;
  for (const Game& game : selection.catalog->games) {
    std::ranges::copy_if(game.entries, std::back_inserter(order),
                         [&](size_t i) { return std::ranges::binary_search(selection.chosen, i); });
  }
  return order;
}

}  // namespace filmroom::pipeline
