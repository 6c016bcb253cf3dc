#include "pipeline/report/drive_chart.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/sheet_words.h"
#include "pipeline/catalog/teams.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

using Series = std::vector<size_t>;  // its entries, in order

std::optional<int> TeamWithBall(const pipeline::Entry& entry, const pipeline::Game& game) {
  const std::optional<int> named = FindTeam(game, entry.play.tags.team);
  return entry.reading && !(entry.row && named) ? entry.reading->team : named;
}

std::vector<Series> SeriesOf(const pipeline::Game& game, const pipeline::Selection& selection) {
  const std::vector<pipeline::Entry>& entries = selection.catalog->entries;
  const auto name = [&](size_t i) {
    return std::pair(TeamWithBall(entries[i], game), entries[i].play.tags.series);
  };
  std::vector<Series> all;
  for (const size_t i : game.entries) {
    if (!entries[i].play.tags.series || !std::ranges::binary_search(selection.chosen, i)) continue;
    if (all.empty() || name(all.back().back()) != name(i)) all.emplace_back();
    all.back().push_back(i);
  }
  return all;
}

double CountedGain(const Play& play) {
  return play.tags.result == PlayResult::kPenalty ? 0 : play.chart.gain.value_or(0);
}

// Each team always goes the same way on the chart, whichever end it really attacked.
Data PlayBar(const Play& play, bool rightward, const std::string& url) {
  const double length = FieldOf(play.field).goal_to_goal;
  const auto percent = [&](double yards_to_goal) {
    return std::clamp(100 * (rightward ? length - yards_to_goal : yards_to_goal) / length, 0.0,
                      100.0);
  };
  const double from = percent(play.chart.yards_to_goal.value_or(0));
  const double to = percent(play.chart.yards_to_goal.value_or(0) - CountedGain(play));
  return Object{
      {"href", url},
      {"title",
       AsUtf8(Joined({Situation(play), BallOn(play), CallName(play), Result(play)}, " · "))},
      {"class", play.tags.result == PlayResult::kPenalty ? "penalty"
                                                         : std::string(Name(play.chart.call.type))},
      {"loss", Data(CountedGain(play) < -0.5)},
      {"left", fmt::format("{:.1f}", std::min(from, to))},
      {"width", fmt::format("{:.1f}", std::abs(to - from))}};
}

// A sheet of one offense has no row for a punt, but may say how each series ended.
std::string EndingOf(const pipeline::Entry& last, const pipeline::Catalog& catalog) {
  const PlayResult own = last.play.tags.result;
  const PlayResult ending =
      EndsSeries(own) ? own : tables::SeriesEndIn(catalog.Cell(last, "SERIES END"));
  return Spaced(Name(ending));
}

Data SeriesRow(const Series& series, const pipeline::Catalog& catalog,
               const std::function<std::string(size_t)>& url_of) {
  const std::vector<pipeline::Entry>& entries = catalog.entries;
  const Play& first = entries[series.front()].play;
  const Play& last = entries[series.back()].play;
  const bool rightward =
      TeamWithBall(entries[series.front()], catalog.games[entries[series.front()].game]) == 0;
  List bars;
  int plays = 0;
  for (const size_t i : series) {
    const Play& play = entries[i].play;
    if (play.chart.yards_to_goal) bars.push_back(PlayBar(play, rightward, url_of(i)));
    const bool from_scrimmage = play.tags.row_only ? play.chart.call.type != PlayType::kKick
                                                   : play.chart.outcome != Outcome::kUnknown;
    plays += from_scrimmage && play.tags.result != PlayResult::kPenalty ? 1 : 0;
  }
  const bool placed = first.chart.yards_to_goal && last.chart.yards_to_goal;
  return Object{
      {"team", AsUtf8(first.tags.team)},
      {"number", std::to_string(first.tags.series.value_or(0))},
      {"start", BallOn(first)},
      {"plays", std::to_string(plays)},
      {"yards", placed ? std::to_string(Round(*first.chart.yards_to_goal -
                                              *last.chart.yards_to_goal + CountedGain(last)))
                       : ""},
      {"ending", EndingOf(entries[series.back()], catalog)},
      {"way", rightward ? "→" : "←"},
      {"bars", bars}};
}

}  // namespace

Data DriveCharts(const pipeline::Selection& selection,
                 const std::function<std::string(size_t)>& url_of) {
  List games;
  for (const pipeline::Game& game : selection.catalog->games) {
    List rows;
    for (const Series& series : SeriesOf(game, selection))
      rows.push_back(SeriesRow(series, *selection.catalog, url_of));
    if (rows.empty()) continue;
    const Field field = FieldOf(selection.catalog->entries[game.entries.front()].play.field);
    games.emplace_back(Object{{"name", AsUtf8(game.name)},
                              {"ten_yards", fmt::format("{:.2f}", 1000 / field.goal_to_goal)},
                              {"series", rows}});
  }
  return Object{{"games", games}};
}

}  // namespace filmroom::report
