#include "pipeline/report/scouting.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <functional>
#include <map>
#include <numeric>

#include "data/model/statistics.h"
#include "pipeline/catalog/similarity.h"
#include "pipeline/report/words.h"

namespace filmroom::report {
namespace {

using pipeline::Entry;
using Plays = std::vector<size_t>;

constexpr size_t kMostRows = 12;
constexpr size_t kMostHitCharts = 6;
constexpr size_t kMostFavourites = 9;

// A row's label, and where it goes. Rows of equal rank go by their number of plays.
struct Place {
  std::string label;  // empty to leave the play out
  int rank = 0;
};
using RowOf = std::function<Place(const Entry&)>;

struct Columns {
  std::vector<std::string> columns;
  std::function<std::string(const Entry&)> column_of;
};

const Columns kRunOrPass = {{"run", "pass"}, [](const Entry& entry) {
                              return std::string(Name(entry.play.chart.call.type));
                            }};

Place BucketOf(int yards, std::span<const int> last_yards) {
  const auto bucket = std::ranges::lower_bound(last_yards, yards);
  const int first = bucket == last_yards.begin() ? 1 : *(bucket - 1) + 1;
  const std::string label = bucket == last_yards.end() ? fmt::format("{}+", first)
                            : first >= *bucket         ? std::to_string(*bucket)
                                                       : fmt::format("{}–{}", first, *bucket);
  return {label, static_cast<int>(bucket - last_yards.begin())};
}

Columns Hits() {
  Columns hits{.column_of = [](const Entry& entry) {
    const PlayCall& call = entry.play.chart.call;
    const bool left =
        call.side == Flank::kMiddle ? entry.sketch.ball_goes_left : call.side == Flank::kLeft;
    return call.type == PlayType::kPass ? call.pass_zone : (left ? "left " : "right ") + call.gap;
  }};
  for (const char gap : {'D', 'C', 'B', 'A'}) hits.columns.push_back(fmt::format("left {}", gap));
  for (const char gap : {'A', 'B', 'C', 'D'}) hits.columns.push_back(fmt::format("right {}", gap));
  for (const char* depth : {"deep", "short", "behind"}) {
    for (const char* side : {"left", "middle", "right"})
      hits.columns.push_back(Joined({depth, side}));
  }
  return hits;
}

class Counter {
 public:
  explicit Counter(std::span<const Entry> entries) : entries_(entries) {}

  Tally TallyOf(const std::string& table, const std::string& label, Plays plays,
                const Columns& split) const {
    const std::string title = Joined({table, label}, ": ");
    Tally tally{.label = label, .unreviewed = {title + ", unreviewed"}};
    for (const std::string& column : split.columns)
      tally.parts.push_back({Joined({title, column}, ", ")});
    std::vector<double> gains;
    for (const size_t i : plays) {
      const Play& play = entries_[i].play;
      const auto column = std::ranges::find(split.columns, split.column_of(entries_[i]));
      if (column != split.columns.end())
        tally.parts[column - split.columns.begin()].plays.push_back(i);
      if (!play.tags.reviewed) tally.unreviewed.plays.push_back(i);
      tally.flagged += !play.tags.reviewed && play.status == Status::kReview ? 1 : 0;
      if (play.chart.gain && play.tags.mark != Mark::kPenalty) gains.push_back(*play.chart.gain);
    }
    if (!gains.empty()) tally.mean_gain_yd = std::reduce(gains.begin(), gains.end()) / Count(gains);
    tally.all = {title, std::move(plays)};
    return tally;
  }

  Tendency Tabulate(const std::string& title, const Plays& plays, const RowOf& row_of,
                    const Columns& split, size_t most_rows = SIZE_MAX) const {
    std::map<std::pair<int, std::string>, Plays> groups;
    for (const size_t i : plays) {
      if (const Place place = row_of(entries_[i]); !place.label.empty())
        groups[{place.rank, place.label}].push_back(i);
    }
    std::vector<std::pair<std::pair<int, std::string>, Plays>> rows(groups.begin(), groups.end());
    std::ranges::stable_sort(
        rows, {}, [](const auto& row) { return std::pair(row.first.first, -Count(row.second)); });
    Tendency tendency{title, split.columns};
    Plays others;
    for (auto& [place, its_plays] : rows) {
      if (tendency.rows.size() < most_rows || rows.size() - 1 == most_rows) {
        tendency.rows.push_back(TallyOf(title, place.second, std::move(its_plays), split));
      } else {
        others.insert(others.end(), its_plays.begin(), its_plays.end());
      }
    }
    if (!others.empty())
      tendency.rows.push_back(
          TallyOf(title, fmt::format("{} others", rows.size() - most_rows), others, split));
    return tendency;
  }

  std::vector<Tendency> RunOrPass(const Plays& plays, const Buckets& buckets) const {
    const RowOf down = [&](const Entry& entry) -> Place {
      const Tags& tags = entry.play.tags;
      if (!tags.down || !tags.distance) return {"not tagged", INT_MAX};
      const Place distance = BucketOf(*tags.distance, buckets.distances);
      return {Joined({DownName(*tags.down), distance.label}, " & "),
              100 * *tags.down + distance.rank};
    };
    const RowOf zone = [&](const Entry& entry) -> Place {
      if (!entry.play.chart.yards_to_goal) return {"not placed", 1};
      const Place bucket = BucketOf(Round(*entry.play.chart.yards_to_goal), buckets.zones);
      return {bucket.label + " yd from goal", -bucket.rank};
    };
    const RowOf hash = [](const Entry& entry) {
      return Place{std::string(Name(entry.play.chart.hash)),
                   static_cast<int>(entry.play.chart.hash)};
    };
    const RowOf personnel = [](const Entry& entry) {
      return Place{entry.play.chart.formation.personnel};
    };
    return {Tabulate("Down and distance", plays, down, kRunOrPass),
            Tabulate("Field zone", plays, zone, kRunOrPass),
            Tabulate("Hash", plays, hash, kRunOrPass),
            Tabulate("Personnel", plays, personnel, kRunOrPass, kMostRows),
            Tabulate("Formation", plays, FormationRow, kRunOrPass, kMostRows)};
  }

  // Of the plays that went to one side or the other.
  Tendency Sides(const std::string& title, const Plays& plays, std::string PlayCall::*side,
                 std::vector<std::string> columns) const {
    const RowOf type = [&](const Entry& entry) {
      const PlayCall& call = entry.play.chart.call;
      return Place{(call.*side).empty()          ? ""
                   : call.type == PlayType::kRun ? "runs"
                                                 : "passes",
                   static_cast<int>(call.type)};
    };
    return Tabulate(title, plays, type, {std::move(columns), [&](const Entry& entry) {
                                           return entry.play.chart.call.*side;
                                         }});
  }

  // Film does not show who a player is, so without a typed number he is known by his role. A
  // table's player has one id throughout, and takes his number from any play.
  Tendency Touches(const Plays& plays) const {
    const auto id_of = [](const Entry& entry) {
      return entry.play.origin.teams[0].empty() ? "" : entry.sketch.ball_player;
    };
    std::map<std::string, std::string> names;
    for (const size_t i : plays) {
      const Sketch& sketch = entries_[i].sketch;
      const std::string id = id_of(entries_[i]);
      names.try_emplace(id, fmt::format("{} ({})", sketch.ball_role, id));
      if (!sketch.ball_jersey.empty()) names[id] = "#" + sketch.ball_jersey;
    }
    const RowOf player = [&](const Entry& entry) -> Place {
      if (!entry.sketch.ball_jersey.empty()) return {"#" + entry.sketch.ball_jersey};
      return {id_of(entry).empty() ? entry.sketch.ball_role : names.at(id_of(entry))};
    };
    const auto touch = [](const Entry& entry) {
      const Outcome outcome = entry.play.chart.outcome;
      return outcome == Outcome::kComplete                                ? "caught"
             : outcome == Outcome::kRush || outcome == Outcome::kScramble ? "carried"
                                                                          : "missed";
    };
    return Tabulate("Player", plays, player, {{"carried", "caught", "missed"}, touch}, kMostRows);
  }

  std::vector<FavouritePlay> Favourites(const Plays& plays) const {
    std::vector<FavouritePlay> favourites;
    for (const Plays& group : pipeline::GroupByWhatWasRun(entries_, plays)) {
      if (group.size() < 2 || favourites.size() == kMostFavourites) break;
      const std::string title = fmt::format("Most-run play {}", favourites.size() + 1);
      const RowOf call = [](const Entry& entry) { return Place{entry.play.tags.staff_play}; };
      const RowOf front = [](const Entry& entry) { return Place{entry.play.chart.front.name}; };
      const std::vector<Tally> calls = Tabulate("", group, call, kRunOrPass).rows;
      const std::string name =
          calls.empty() ? NameOfCall(entries_[group.front()]) : calls.front().label;
      favourites.push_back(
          {TallyOf(title, name, group, kRunOrPass), group.front(),
           Tabulate(title + " against", group, front, {{}, kRunOrPass.column_of}, 4)});
    }
    return favourites;
  }

  static Place FormationRow(const Entry& entry) { return {FormationName(entry.play)}; }

 private:
  static std::string NameOfCall(const Entry& entry) {
    const PlayCall& call = entry.play.chart.call;
    if (call.type == PlayType::kRun)
      return Joined({call.scheme.empty() ? "run" : call.scheme, call.to_strength});
    std::vector<std::string_view> routes = Split(entry.sketch.routes, ',');
    std::ranges::sort(routes);
    routes.erase(std::unique(routes.begin(), routes.end()), routes.end());
    std::erase(routes, "");
    return routes.empty() ? "pass" : fmt::format("pass: {}", fmt::join(routes, ", "));
  }

  std::span<const Entry> entries_;
};

}  // namespace

std::optional<std::vector<int>> ParseBuckets(std::string_view text) {
  constexpr int kFarthestYd = 110;
  std::vector<int> last_yards;
  for (const std::string_view part : Split(text, ',')) {
    const std::optional<double> yards = ParseNumber(Trimmed(part));
    if (!yards || *yards > kFarthestYd || *yards < (last_yards.empty() ? 0 : last_yards.back()) + 1)
      return std::nullopt;
    last_yards.push_back(static_cast<int>(*yards));
  }
  return last_yards;
}

const Figure* Scouting::Find(std::string_view title) const {
  std::vector<const Tally*> tallies;
  const auto add = [&](const Tendency& tendency) {
    for (const Tally& tally : tendency.rows) tallies.push_back(&tally);
  };
  for (const Tendency* tendency : {&overall, &touches, &hits}) add(*tendency);
  std::ranges::for_each(run_or_pass, add);
  std::ranges::for_each(sides, add);
  for (const FavouritePlay& favourite : favourites) {
    tallies.push_back(&favourite.tally);
    add(favourite.fronts);
  }
  for (const Tally* tally : tallies) {
    if (tally->all.title == title) return &tally->all;
    if (tally->unreviewed.title == title) return &tally->unreviewed;
    if (const auto part = std::ranges::find(tally->parts, title, &Figure::title);
        part != tally->parts.end())
      return &*part;
  }
  return nullptr;
}

Scouting Scout(const pipeline::Selection& selection, const Buckets& buckets) {
  const std::vector<Entry>& entries = selection.catalog->entries;
  Plays plays = InGameOrder(selection);
  std::erase_if(plays, [&](size_t i) {
    const Play& play = entries[i].play;
    const PlayType type = play.chart.call.type;
    const bool disowned = !play.tags.reviewed && (play.tags.odk == "K" || play.tags.odk == "S");
    return play.status == Status::kSkipped || disowned ||
           (type != PlayType::kRun && type != PlayType::kPass);
  });
  const Counter counter(entries);
  Scouting scouting{
      {"", kRunOrPass.columns, {counter.TallyOf("", "All runs and passes", plays, kRunOrPass)}},
      counter.RunOrPass(plays, buckets),
      {counter.Sides("Strength", plays, &PlayCall::to_strength, {"strong", "weak"}),
       counter.Sides("Field or boundary", plays, &PlayCall::to_field, {"field", "boundary"})},
      counter.Touches(plays),
      counter.Tabulate("Hit chart", plays, Counter::FormationRow, Hits(), kMostHitCharts),
      counter.Favourites(plays)};
  if (scouting.hits.rows.size() > kMostHitCharts) scouting.hits.rows.pop_back();
  return scouting;
}

}  // namespace filmroom::report
