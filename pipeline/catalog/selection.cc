#include "pipeline/catalog/selection.h"

#include <algorithm>

#include "data/model/error.h"
#include "data/model/field.h"
#include "data/model/statistics.h"
#include "data/model/text.h"

namespace filmroom::pipeline {
namespace {

using Values = std::vector<std::string>;

bool Suits(const Values& values, const auto& test) {
  return values.empty() || std::ranges::any_of(values, [&](const std::string& value) {
           return test(Lowercase(value));
         });
}

bool Is(const Values& values, std::string_view text) {
  return Suits(values, [&](const std::string& value) { return value == Lowercase(text); });
}

// The red zone includes the goal line.
bool InZone(const Play& play, std::string_view zone) {
  return ZoneOf(play) == zone || (zone == "red" && ZoneOf(play) == "goal-line");
}

bool Passes(const Entry& entry, const Filter& filter) {
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  const auto in_distance = [&](const std::string& text) {
    const std::optional<Range> range = ParseDistance(text);
    return range && tags.distance >= range->least && tags.distance <= range->most;
  };
  const auto in_formation = [&](const std::string& name) {
    return play.chart.formation.name.find(name) != std::string::npos ||
           Lowercase(tags.staff_formation) == name;
  };
  const auto has_route = [&](const std::string& name) {
    return ("," + Lowercase(entry.sketch.routes)).find("," + name + ",") != std::string::npos;
  };
  return (filter.plays.empty() || std::ranges::count(filter.plays, play.id) > 0) &&
         Is(filter.games, tags.game) && Is(filter.teams, tags.team) &&
         Is(filter.opponents, tags.opponent) &&
         Is(filter.downs, tags.down ? std::to_string(*tags.down) : "") &&
         Suits(filter.distances, in_distance) &&
         Suits(filter.zones, [&](const std::string& zone) { return InZone(play, zone); }) &&
         Suits(filter.formations, in_formation) && Is(filter.types, Name(play.chart.call.type)) &&
         Suits(filter.routes, has_route) && Is(filter.statuses, Name(play.status)) &&
         Is(filter.hashes, Name(play.chart.hash));
}

void CheckNames(const Filter& filter, const Catalog& catalog) {
  for (const std::string& id : filter.plays) catalog.PlayCalled(id);
  for (const std::string& name : filter.games) catalog.GameCalled(name);
  for (const Values* names : {&filter.teams, &filter.opponents}) {
    for (const std::string& name : *names) {
      const auto plays_in = [&](const Game& game) {
        return Is({name}, game.TeamName(0)) || Is({name}, game.TeamName(1));
      };
      if (std::ranges::none_of(catalog.games, plays_in))
        throw InputError(catalog.corrector.library().folder(),
                         "it has no team '" + name + "'; 'filmroom games' lists them");
    }
  }
}

}  // namespace

std::optional<Range> ParseDistance(std::string_view text) {
  constexpr int kFarthest = 999;
  if (text == "short") return Range{0, 3};
  if (text == "medium") return Range{4, 6};
  if (text == "long") return Range{7, kFarthest};
  const bool open = text.ends_with('+');
  const std::vector<std::string_view> ends =
      Split(text.substr(0, text.size() - (open ? 1 : 0)), '-');
  const std::optional<double> least = ParseNumber(ends.front());
  const std::optional<double> most = open ? kFarthest : ParseNumber(ends.back());
  if (ends.size() > 2 || !least || !most || *least > *most || *most > kFarthest)
    return std::nullopt;
  return Range{Round(*least), Round(*most)};
}

std::string_view ZoneOf(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  const double length = FieldOf(play.field).goal_to_goal;
  const int yards = Round(*play.chart.yards_to_goal);
  if (yards <= 20) return yards <= 5 ? "goal-line" : "red";
  return yards >= length - 10 ? "backed-up" : yards >= length / 2 ? "own" : "opponent";
}

Selection Select(const library::Library& library, const Filter& filter, const Resources& resources,
                 Observer& observer) {
  auto catalog = std::make_shared<const Catalog>(ReadCatalog(library, resources));
  for (const std::string& fault : catalog->faults) observer.Failure(fault);
  return Select(std::move(catalog), filter);
}

Selection Select(std::shared_ptr<const Catalog> catalog, const Filter& filter) {
  CheckNames(filter, *catalog);
  Selection selection{catalog->corrector.library(), std::move(catalog)};
  for (size_t i = 0; i < selection.catalog->entries.size(); ++i) {
    if (Passes(selection.catalog->entries[i], filter)) selection.chosen.push_back(i);
  }
  return selection;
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
