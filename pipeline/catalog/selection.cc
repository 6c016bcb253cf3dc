#include "pipeline/catalog/selection.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "data/model/field.h"
#include "data/tables/sheet_values.h"
#include "labeling/scouting/gains.h"
#include "pipeline/catalog/columns.h"

namespace filmroom::pipeline {
namespace {

using Values = std::vector<std::string>;

// Neither case nor the mark between two words matters: `Cover 3` is `cover_3`.
std::string Comparable(std::string_view text) {
  std::string plain = Lowercase(Trimmed(text));
  std::ranges::replace(plain, '_', ' ');
  return plain;
}

bool MatchesAny(const Values& values, const auto& test) {
  return values.empty() || std::ranges::any_of(values, [&](const std::string& value) {
           return test(Lowercase(value));
         });
}

bool EqualsAny(const Values& values, std::string_view text) {
  return MatchesAny(values, [&](const std::string& value) { return value == Lowercase(text); });
}

// Whether a value is one of the names that a fact goes by, some of which may be unknown.
bool NamesAny(const Values& values, std::initializer_list<std::string_view> names) {
  return MatchesAny(values, [&](const std::string& value) {
    return !value.empty() && std::ranges::count(names, Comparable(value), Comparable) > 0;
  });
}

bool ListsAny(const Values& values, std::string_view list, char separator) {
  return MatchesAny(values, [&](const std::string& value) {
    return std::ranges::count(Split(list, separator), value) > 0;
  });
}

std::string_view YesOrNoBlitz(const Play& play) {
  const std::string& call = play.tags.staff_blitz;
  const std::optional<bool> blitz = call.empty() ? play.chart.front.blitz : call != "none";
  if (!blitz) return "";
  return *blitz ? "yes" : "no";
}

bool MatchesDefense(const Entry& entry, const PlayFilter& filter) {
  const Front& front = entry.play.chart.front;
  const Tags& tags = entry.play.tags;
  return NamesAny(filter.fronts, {front.name, Name(front.alignment), tags.staff_front}) &&
         ListsAny(filter.techniques, front.techniques, ' ') &&
         EqualsAny(filter.boxes, front.box ? std::to_string(*front.box) : "") &&
         EqualsAny(filter.shells, Name(front.shell)) &&
         EqualsAny(filter.corners, Name(front.corners)) &&
         NamesAny(filter.blitzes, {YesOrNoBlitz(entry.play), tags.staff_blitz}) &&
         NamesAny(filter.coverages,
                  {Name(front.coverage), FamilyOf(front.coverage), tags.staff_coverage}) &&
         ListsAny(filter.jobs, entry.summary.jobs, ',');
}

bool HasResult(const Play& play, const std::string& name) {
  const Tags& tags = play.tags;
  if (name == "first-down") return labeling::IsFirstDown(play);
  if (name == "explosive") return labeling::IsExplosive(play);
  if (name == "turnover") return labeling::IsTurnover(play);
  return name == Name(play.chart.outcome) || name == Name(tags.result) || name == Name(tags.mark);
}

// A player may be given by his last name alone.
bool HasCarrier(const Entry& entry, const std::string& name) {
  const PlaySummary& summary = entry.summary;
  const std::string& typed = entry.play.tags.staff_carrier;
  const std::string_view full_name = summary.ball_name;
  const Values wanted = {name.substr(name.starts_with('#') ? 1 : 0)};
  return NamesAny(wanted, {typed, summary.ball_jersey, full_name,
                           full_name.substr(full_name.find(' ') + 1)}) ||
         (typed.empty() && NamesAny(wanted, {summary.ball_role, summary.ball_player}));
}

// A filter that has been checked against a catalog.
class PlayMatcher {
 public:
  PlayMatcher(const Catalog& catalog, const PlayFilter& filter)
      : catalog_(catalog),
        filter_(filter),
        plays_(filter.plays.begin(), filter.plays.end()),
        call_(ColumnCalled(catalog, "call")) {
    for (const std::string& id : filter.plays) catalog.PlayCalled(id);
    for (const std::string& name : filter.games) games_.insert(&catalog.GameCalled(name));
    for (const std::string& name : filter.teams) CheckTeam(name);
    for (const std::string& name : filter.opponents) CheckTeam(name);
    for (const std::string& name : filter.results) {
      if (std::ranges::count(kResultNames, Lowercase(name)) == 0)
        throw InputError("result", fmt::format("expected {}", fmt::join(kResultNames, ", ")));
    }
    for (const std::string& condition : filter.conditions) AddCondition(condition);
  }

  bool Matches(const Entry& entry) const {
    const auto holds = [&](const auto& condition) {
      return condition.second.values.contains(Lowercase(condition.second.read(entry)));
    };
    return MatchesSource(entry) && MatchesSituation(entry) && MatchesOffense(entry) &&
           MatchesDefense(entry, filter_) && std::ranges::all_of(conditions_, holds);
  }

 private:
  struct Condition {
    ColumnReader read;
    std::set<std::string> values;  // in lower case
  };

  void CheckTeam(const std::string& name) const {
    const auto plays_in = [&](const Game& game) {
      return EqualsAny({name}, game.TeamName(0)) || EqualsAny({name}, game.TeamName(1));
    };
    if (std::ranges::none_of(catalog_.games, plays_in))
      throw InputError(catalog_.corrector.library().folder(),
                       "it has no team '" + name + "'; 'filmroom games' lists them");
  }

  void AddCondition(std::string_view text) {
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos)
      throw InputError("where", "expected COLUMN=VALUE, as in 'OFF PLAY=POWER'");
    const std::string column(Trimmed(text.substr(0, equals)));
    Condition& condition = conditions_[column];
    if (!condition.read) condition.read = ColumnCalled(catalog_, column);
    condition.values.insert(Lowercase(Trimmed(text.substr(equals + 1))));
  }

  bool MatchesSource(const Entry& entry) const {
    const Play& play = entry.play;
    const bool confirmed = play.tags.reviewed && play.review.status == Status::kOk;
    return (plays_.empty() || plays_.contains(play.id)) &&
           (games_.empty() || games_.contains(&catalog_.games[entry.game])) &&
           EqualsAny(filter_.teams, play.tags.team) &&
           EqualsAny(filter_.opponents, play.tags.opponent) &&
           EqualsAny(filter_.odks, play.tags.odk) &&
           EqualsAny(filter_.filmed, play.tags.row_only ? "no" : "yes") &&
           NamesAny(filter_.statuses, {Name(play.review.status), confirmed ? "confirmed" : ""});
  }

  bool MatchesSituation(const Entry& entry) const {
    const Play& play = entry.play;
    const Tags& tags = play.tags;
    const auto on_down = [&](const std::string& down) {
      return down == (tags.down ? std::to_string(*tags.down) : "") ||
             (down == "0" && tags.row_only && tags.down &&
              tables::DownIn(catalog_.Cell(entry, "DN")) == 0);
    };
    const auto in_distance = [&](const std::string& text) {
      const std::optional<labeling::YardRange> range = ParseDistance(text);
      return range && tags.distance >= range->min && tags.distance <= range->max;
    };
    const auto in_zone = [&](const std::string& zone) {
      return play.chart.yards_to_goal &&
             labeling::IsInZone(*play.chart.yards_to_goal, FieldOf(play.field), zone);
    };
    const auto in_quarter = [&](const std::string& quarter) {
      return tables::QuarterIn(quarter) == Lowercase(tags.quarter);
    };
    return MatchesAny(filter_.downs, on_down) && MatchesAny(filter_.distances, in_distance) &&
           MatchesAny(filter_.zones, in_zone) && MatchesAny(filter_.quarters, in_quarter) &&
           EqualsAny(filter_.hashes, Name(play.chart.hash));
  }

  bool MatchesOffense(const Entry& entry) const {
    const Play& play = entry.play;
    const auto in_formation = [&](const std::string& name) {
      return play.chart.formation.name.find(name) != std::string::npos ||
             Lowercase(play.tags.staff_formation) == name;
    };
    const auto has_route = [&](const std::string& name) {
      return ("," + Lowercase(entry.summary.routes)).find("," + name + ",") != std::string::npos;
    };
    const auto is_call = [&](const std::string& name) { return name == Lowercase(call_(entry)); };
    return MatchesAny(filter_.formations, in_formation) &&
           EqualsAny(filter_.personnel, play.chart.formation.personnel) &&
           EqualsAny(filter_.types, Name(play.chart.call.type)) &&
           MatchesAny(filter_.calls, is_call) && MatchesAny(filter_.routes, has_route) &&
           MatchesAny(filter_.carriers, std::bind_front(HasCarrier, std::cref(entry))) &&
           MatchesAny(filter_.results, std::bind_front(HasResult, std::cref(play)));
  }

  const Catalog& catalog_;
  const PlayFilter& filter_;
  std::set<std::string> plays_;
  std::set<const Game*> games_;
  ColumnReader call_;
  std::map<std::string, Condition> conditions_;  // by column
};

// A coverage or a blitz may be any of the staff's words, so only the library can tell a slip.
void CheckStaffWords(const PlayFilter& filter, const Catalog& catalog) {
  const auto check = [&](std::string_view fact, const Values& values, const Values& ours,
                         std::string Tags::*staff_word) {
    for (const std::string& value : values) {
      const auto is_used = [&](const Entry& entry) {
        return NamesAny({value}, {entry.play.tags.*staff_word});
      };
      if (std::ranges::count(ours, Comparable(value), Comparable) == 0 &&
          std::ranges::none_of(catalog.entries, is_used))
        throw InputError(catalog.corrector.library().folder(),
                         fmt::format("it has no {} '{}'; give {}, or one of the staff's words",
                                     fact, value, fmt::join(ours, ", ")));
    }
  };
  constexpr auto kCoverages = NamesOf(Coverage());
  Values coverages = {"man", "zone"};
  coverages.insert(coverages.end(), kCoverages.begin() + 1, kCoverages.end());
  check("coverage", filter.coverages, coverages, &Tags::staff_coverage);
  check("blitz", filter.blitzes, {"yes", "no"}, &Tags::staff_blitz);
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
  const auto lacks_value = [](const std::string& text) { return Trimmed(text).ends_with('='); };
  return std::ranges::any_of(conditions, lacks_value) ||
         std::ranges::any_of(
             std::array{&plays,     &games,      &teams,  &opponents, &downs,    &distances,
                        &zones,     &formations, &types,  &routes,    &statuses, &hashes,
                        &fronts,    &techniques, &boxes,  &shells,    &corners,  &blitzes,
                        &coverages, &jobs,       &calls,  &personnel, &quarters, &results,
                        &carriers,  &odks,       &filmed, &conditions},
             [](const Values* values) { return std::ranges::count(*values, "", Trimmed) > 0; });
}

Selection Select(const library::Library& library, const PlayFilter& filter,
                 const Resources& resources, Observer& observer) {
  auto catalog = std::make_shared<const Catalog>(
      ReadCatalog(library, resources, [&](double share) { observer.Progress("index", share); }));
  for (const std::string& fault : catalog->faults) observer.Failure(fault);
  CheckStaffWords(filter, *catalog);
  return Select(std::move(catalog), filter);
}

Selection Select(std::shared_ptr<const Catalog> catalog, const PlayFilter& filter) {
  const PlayMatcher matcher(*catalog, filter);
  Selection selection{catalog->corrector.library(), std::move(catalog)};
  selection.asks_for_rows = std::ranges::count(filter.filmed, "no", Lowercase) > 0;
  for (size_t i = 0; i < selection.catalog->entries.size(); ++i) {
    if (matcher.Matches(selection.catalog->entries[i])) selection.chosen.push_back(i);
  }
  return selection;
}

Selection WithFilm(Selection selection) {
  std::erase_if(selection.chosen,
                [&](size_t i) { return selection.catalog->entries[i].play.tags.row_only; });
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
