#include "pipeline/catalog/row_plays.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <numeric>
#include <set>

#include "data/base/text.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "data/tables/sheet_words.h"
#include "labeling/game/typed_series.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/row_facts.h"
#include "pipeline/catalog/sheet_games.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

// O or D as typed, if the row above is the snap before this row's.
std::string OdkOfSnapBefore(size_t row, const Game& game) {
  const auto number = [&](size_t at) { return tables::WholeNumberIn(game.Cell(at, "PLAY #")); };
  if (row == 0 || number(row) != number(row - 1).value_or(INT_MIN) + 1) return "";
  const std::string odk = OdkOfRow(game, row - 1);
  return odk == "O" || odk == "D" ? odk : "";
}

// The team that has the ball, or that kicks it.
std::optional<int> OffenseOfRow(const Entry& entry, const Game& game) {
  const size_t row = entry.row.value();
  const int flip = game.notes.flip_odk ? 1 : 0;
  if (game.filmless && !game.Cell(row, "DEF TEAM").empty()) {
    for (const int team : {0, 1}) {
      if (KeyOfTypedName(game.Cell(row, "OFF TEAM")) == KeyOfTypedName(game.colors.at(team)))
        return team;
    }
  }
  if (!game.tagger) return std::nullopt;
  const std::string& odk = entry.play.tags.odk;
  if (odk == "O" || odk == "D") return *game.tagger ^ (odk == "D" ? 1 : 0);
  const tables::TypedPlayType type = tables::PlayTypeIn(game.Cell(row, "PLAY TYPE"));
  // Staffs type a plain FG or Punt for the other team's too, so the series that it ends knows
  // better.
  const std::string before = OdkOfSnapBefore(row, game);
  if ((type.kick == Kick::kPunt || type.kick == Kick::kFieldGoal) && !before.empty())
    return *game.tagger ^ flip ^ (before == "D" ? 1 : 0);
  if (type.kick != Kick::kUnknown || type.two_point_try)
    return *game.tagger ^ flip ^ (type.received ? 1 : 0);
  // A sheet with no ODK is of one offense.
  return game.filmless && !game.FindColumn("ODK") ? std::optional(flip) : std::nullopt;
}

void SortEntriesById(Catalog& catalog) {
  std::vector<size_t> order(catalog.entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](size_t i) -> const std::string& { return catalog.entries[i].play.id; });
  std::vector<size_t> places(order.size());
  std::vector<Entry> sorted;
  sorted.reserve(order.size());
  for (const size_t i : order) {
    places[i] = sorted.size();
    sorted.push_back(std::move(catalog.entries[i]));
  }
  catalog.entries = std::move(sorted);
  for (Game& game : catalog.games) {
    for (size_t& i : game.entries) i = places[i];
  }
}

// Where a sheet's numbers are missing or repeat, the order of its rows is the better guide.
void SortGameByNumber(Game& game, std::span<const Entry> entries) {
  const auto number = [&](size_t i) { return entries[i].play.tags.number.value_or(INT_MAX); };
  std::set<int> numbers = {INT_MAX};
  const auto is_new = [&](size_t i) { return numbers.insert(number(i)).second; };
  if (!game.filmless || std::ranges::all_of(game.entries, is_new))
    std::ranges::stable_sort(game.entries, {}, number);
}

labeling::TypedSnap SnapOfRow(const Entry& entry, const Game& game) {
  const size_t row = entry.row.value();
  const Tags& tags = entry.play.tags;
  const tables::TypedResult result = tables::ResultIn(game.Cell(row, "RESULT"));
  const bool is_kick = entry.play.chart.call.type == PlayType::kKick;
  // The SERIES of filmroom's own export was worked out from film alone, and not typed.
  const std::string_view series = game.Cell(row, game.FindColumn("DRIVE #") ? "DRIVE #" : "SERIES");
  return {.team = tags.team,
          .series = std::string(game.FindColumn(tables::kStatusColumn) ? "" : series),
          .number = tags.number,
          .down = tables::DownIn(game.Cell(row, "DN")),
          .kick = entry.play.chart.call.kick,
          .is_try = tables::PlayTypeIn(game.Cell(row, "PLAY TYPE")).two_point_try ||
                    (is_kick && tags.team.empty()),
          .fumbled = result.fumble,
          .kick_is_good = result.good,
          .result = tags.result,
          .series_end = tables::SeriesEndIn(game.Cell(row, "SERIES END"))};
}

}  // namespace

void KeepNamesOfSheet(std::span<const GameNotes> notes, std::span<const Entry> entries,
                      Game& game) {
  const SheetSource& source = game.source;
  const GameNotes of_sheet = NotesOfSheet(game, notes);
  if (game.notes.name.empty()) game.notes.name = of_sheet.name;
  if (of_sheet.names.empty() && source.teams == kUnnamedTeams) return;
  const labeling::GameTeams teams = TeamsOf(game, entries);
  if (!teams.tagger) return;
  const int swap =
      source.tagger ^ *teams.tagger ^ (of_sheet.flip_odk != game.notes.flip_odk ? 1 : 0);
  for (const int team : {0, 1}) {
    const std::string& own = source.teams.at(team);
    const std::string& color = teams.colors.at(team ^ swap);
    if (of_sheet.names.contains(own)) game.notes.names.emplace(color, of_sheet.names.at(own));
    if (own != kUnnamedTeams.at(team)) game.notes.names.emplace(color, own);
    if (of_sheet.scouted == own && game.notes.scouted.empty()) game.notes.scouted = color;
  }
}

void AddRowPlays(std::vector<Entry> rows, Catalog& catalog) {
  if (rows.empty()) return;
  std::set<size_t> games;
  catalog.entries.reserve(catalog.entries.size() + rows.size());
  for (Entry& entry : rows) {
    Game& game = catalog.games[entry.game];
    Tags& tags = entry.play.tags;
    tags.game = game.name;
    // The film may show no snap that tells whose ODK is.
    if (!game.tagger && game.colors == kUnnamedTeams) game.tagger = 0;
    if (const std::optional<int> offense = OffenseOfRow(entry, game)) {
      tags.team = game.TeamName(*offense);
      tags.opponent = game.TeamName(1 - *offense);
    }
    games.insert(entry.game);
    game.entries.push_back(catalog.entries.size());
    catalog.entries.push_back(std::move(entry));
  }
  for (const size_t game : games) SortGameByNumber(catalog.games[game], catalog.entries);
  SortEntriesById(catalog);
}

void TagSeriesByRows(const Game& game, std::span<Entry> entries) {
  std::vector<Entry*> plays;
  for (const size_t i : game.entries) {
    const Tags& tags = entries[i].play.tags;
    const bool stands = tags.odk != "S" && tags.mark != PlayMark::kNoPlay;
    if (entries[i].row && stands && (tags.odk == "K" || !tags.team.empty()))
      plays.push_back(&entries[i]);
  }
  if (std::ranges::none_of(plays, [](const Entry* entry) { return entry->play.tags.row_only; }))
    return;
  std::vector<labeling::TypedSnap> snaps;
  snaps.reserve(plays.size());
  for (const Entry* entry : plays) snaps.push_back(SnapOfRow(*entry, game));
  const std::vector<labeling::SnapInSeries> divided =
      DivideIntoSeries(snaps, FieldOf(plays.front()->play.field));
  for (size_t i = 0; i < plays.size(); ++i) {
    Tags& tags = plays[i]->play.tags;
    tags.series = divided[i].series;
    if (tags.row_only) tags.result = divided[i].result;
  }
}

int RowPlaysOf(const Game& game, std::span<const Entry> entries) {
  return static_cast<int>(
      std::ranges::count_if(game.entries, [&](size_t i) { return entries[i].play.tags.row_only; }));
}

std::string SheetSummary(const Game& game, std::span<const Entry> entries) {
  const int rows = RowPlaysOf(game, entries);
  const std::string summary =
      fmt::format("{}: {} play{} with no film", game.name, rows, rows == 1 ? "" : "s");
  std::set<std::string> offenses;
  for (const size_t i : game.entries) offenses.insert(entries[i].play.tags.team);
  if (!game.filmless || offenses.size() != 1 || game.colors == kUnnamedTeams) return summary + ".";
  return fmt::format("{}, all with {} on offense.{}", summary, *offenses.begin(),
                     game.FindColumn("OFF TEAM") ? "" : " If not, flip its ODK.");
}

}  // namespace filmroom::pipeline
