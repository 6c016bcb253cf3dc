#include "pipeline/catalog/sheet_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <numeric>
#include <set>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/base/utf8.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "labeling/game/typed_series.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/row_facts.h"

namespace filmroom::pipeline {
namespace {

using RowList = std::vector<size_t>;

// The columns that say which game a row is of, and where in it.
constexpr auto kPlacingColumns = std::to_array<std::string_view>(
    {"PLAY #", "QTR", "GAME", "OPP TEAM", "OFF TEAM", "DEF TEAM", "DRIVE #", "DRIVE PLAY #"});

std::optional<int> WholeNumberAt(const Game& game, size_t row, std::string_view column) {
  return tables::WholeNumberIn(game.Cell(row, column));
}

// The text is cut between characters, and can be a folder's name.
std::string NameAt(const Game& game, size_t row, std::string_view column) {
  constexpr size_t kMaxBytes = 80;
  const std::string_view cell = game.Cell(row, column);
  size_t size = std::min(cell.size(), kMaxBytes);
  while (size > 0 && size < cell.size() && !StartsCharacter(cell[size])) --size;
  std::string name(cell.substr(0, size));
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; }, '-');
  return name;
}

std::string FirstName(const Game& game, const RowList& rows, std::string_view column) {
  for (const size_t row : rows) {
    if (std::string name = NameAt(game, row, column); !name.empty()) return name;
  }
  return "";
}

// Empty if the row does not say.
std::string MatchupOf(const Game& whole, size_t row) {
  const std::string offense = KeyOfTypedName(whole.Cell(row, "OFF TEAM"));
  const std::string defense = KeyOfTypedName(whole.Cell(row, "DEF TEAM"));
  if (whole.FindColumn("OFF TEAM") && whole.FindColumn("DEF TEAM") && !whole.FindColumn("OPP TEAM"))
    return offense.empty() || defense.empty()
               ? ""
               : std::min(offense, defense) + "\n" + std::max(offense, defense);
  return KeyOfTypedName(whole.Cell(row, "OPP TEAM"));
}

// A row that names no game is of the same one as the row above.
std::vector<RowList> GroupByMatchup(const Game& whole) {
  std::vector<RowList> groups(1);
  std::map<std::array<std::string, 2>, size_t> places;
  std::array<std::string, 2> key;
  for (const size_t row : whole.source.rows) {
    const std::array<std::string, 2> own = {MatchupOf(whole, row),
                                            KeyOfTypedName(whole.Cell(row, "GAME"))};
    for (const size_t i : {0, 1}) {
      if (!own[i].empty() && !IsSummaryRow(whole, row)) key[i] = own[i];
    }
    const bool named = !key[0].empty() || !key[1].empty();
    const size_t place = named ? places.emplace(key, places.size()).first->second : 0;
    groups.resize(std::max(groups.size(), place + 1));
    groups[place].push_back(row);
  }
  return groups;
}

std::vector<RowList> RisingRuns(const Game& whole, const RowList& rows) {
  std::vector<RowList> runs(1);
  int last = INT_MIN;
  for (const size_t row : rows) {
    const std::optional<int> number = WholeNumberAt(whole, row, "PLAY #");
    if (number && *number < last) runs.emplace_back();
    runs.back().push_back(row);
    last = number.value_or(last);
  }
  return runs;
}

// A sheet that is sorted by another column falls back without repeating its numbers, a row that was
// pasted twice does not go back to the start, and a second half goes on to the next quarter.
bool StartsAnotherGame(const Game& whole, const RowList& run, const std::set<int>& numbers) {
  constexpr int kMinRepeats = 3;
  const auto repeats = std::ranges::count_if(run, [&](size_t row) {
    return numbers.contains(WholeNumberAt(whole, row, "PLAY #").value_or(INT_MIN));
  });
  if (repeats < kMinRepeats) return false;
  const int first = WholeNumberAt(whole, run.front(), "PLAY #").value_or(0);
  const auto quarter = [&](size_t row) {
    return tables::WholeNumberIn(tables::QuarterIn(whole.Cell(row, "QTR"))).value_or(-1);
  };
  const size_t above = run.front() - 1;
  const bool goes_on = MatchupOf(whole, above) == MatchupOf(whole, run.front()) &&
                       quarter(run.front()) == quarter(above) + 1;
  return !goes_on && 4 * (first - *numbers.begin()) <= *numbers.rbegin() - *numbers.begin();
}

std::vector<RowList> RowsByGame(const Game& whole) {
  std::vector<RowList> games;
  for (const RowList& group : GroupByMatchup(whole)) {
    games.emplace_back();
    std::set<int> numbers;
    for (const RowList& run : RisingRuns(whole, group)) {
      if (StartsAnotherGame(whole, run, numbers)) {
        games.emplace_back();
        numbers.clear();
      }
      for (const size_t row : run) {
        games.back().push_back(row);
        if (const auto number = WholeNumberAt(whole, row, "PLAY #")) numbers.insert(*number);
      }
    }
  }
  return games;
}

// A sheet of many games with no PLAY # may have been sorted by anything.
void SortByDrive(const Game& whole, RowList& rows) {
  if (whole.FindColumn("PLAY #") || !whole.FindColumn("DRIVE #")) return;
  std::ranges::stable_sort(rows, {}, [&](size_t row) {
    return std::pair(WholeNumberAt(whole, row, "DRIVE #").value_or(INT_MAX),
                     WholeNumberAt(whole, row, "DRIVE PLAY #").value_or(0));
  });
}

std::string FieldOfRows(const Game& whole, const std::vector<RowList>& games) {
  std::vector<labeling::TypedMove> moves;
  for (const RowList& rows : games) {
    for (const size_t row : rows) {
      if (const std::optional<int> line = tables::YardLineIn(whole.Cell(row, "YARD LN")))
        moves.push_back({*line, tables::GainIn(whole.Cell(row, "GN/LS"))});
    }
  }
  return std::string(labeling::FieldOfMoves(moves).code);
}

// A defensive staff tags every snap of the offense that it scouts as D, and names in OPP TEAM the
// defense which that offense met.
bool ScoutsOneOffense(const Game& whole) {
  const auto has = [&](char odk) {
    return std::ranges::any_of(whole.source.rows, [&](size_t row) {
      return Uppercase(whole.Cell(row, "ODK")).starts_with(odk);
    });
  };
  return has('D') && !has('O');
}

// Sets the teams of a game, and the one from whose side ODK is.
void NameTeams(const Game& whole, const std::string& own_team, SheetSource& source) {
  const RowList& rows = source.rows;
  const auto with_both = std::ranges::find_if(rows, [&](size_t row) {
    return !whole.Cell(row, "OFF TEAM").empty() && !whole.Cell(row, "DEF TEAM").empty();
  });
  if (with_both != rows.end()) {
    source.teams = {NameAt(whole, *with_both, "OFF TEAM"), NameAt(whole, *with_both, "DEF TEAM")};
    source.tagger = Uppercase(whole.Cell(*with_both, "ODK")).starts_with('D') ? 1 : 0;
  } else {
    const std::string opponent = FirstName(whole, rows, "OPP TEAM");
    if (!own_team.empty()) source.teams[0] = own_team;
    if (!opponent.empty()) source.teams[1] = opponent;
    source.tagger = !own_team.empty() && ScoutsOneOffense(whole) ? 1 : 0;
  }
  if (Lowercase(source.teams[0]) == Lowercase(source.teams[1])) source.teams = kUnnamedTeams;
}

// What tells a game from the others of its sheet.
std::string LabelOf(const Game& whole, const SheetSource& source, const std::string& title,
                    size_t place) {
  const std::string game = FirstName(whole, source.rows, "GAME");
  if (source.teams[1] == kUnnamedTeams[1])
    return fmt::format("{} game {}", title, game.empty() ? std::to_string(place + 1) : game);
  return fmt::format("{} vs {}", source.teams[0], source.teams[1]);
}

}  // namespace

void GiveSheet(Sheet sheet, Game& game) {
  const std::vector<std::string> standard = tables::StandardHeader(sheet);
  game.columns.clear();
  for (size_t i = 0; i < standard.size(); ++i) game.columns.emplace(standard[i], i);
  for (size_t i = 0; i < standard.size(); ++i)
    game.columns.emplace(Uppercase(Trimmed(sheet.header[i])), i);
  game.columns.erase("");
  game.source.rows.resize(sheet.rows.size());
  std::iota(game.source.rows.begin(), game.source.rows.end(), 0);
  game.sheet = std::move(sheet);
}

std::vector<Game> GamesInSheet(const Sheet& sheet, const std::string& title) {
  Game whole;
  GiveSheet(sheet, whole);
  std::vector<RowList> parts = RowsByGame(whole);
  const bool several = parts.size() > 1;
  for (RowList& rows : parts) {
    if (several) SortByDrive(whole, rows);
  }
  const std::string field = FieldOfRows(whole, parts);
  const std::string stem = AsUtf8(std::filesystem::path(sheet.path).stem().string());
  const std::string own_team = !several ? "" : HasDefaultName(sheet) ? title : stem;
  std::vector<Game> games;
  std::map<std::string, int> uses;
  for (size_t i = 0; i < parts.size(); ++i) {
    Game game{.name = title, .folder = GameFolderOf(sheet.path), .columns = whole.columns};
    game.sheet = Sheet{sheet.path, sheet.header, {}, sheet.unread_tabs};
    for (const size_t row : parts[i]) game.sheet->rows.push_back(sheet.rows[row]);
    SheetSource& source = game.source = {.key = sheet.path, .rows = parts[i], .field = field};
    NameTeams(whole, own_team, source);
    if (several) {
      game.name = LabelOf(whole, source, title, i);
      if (const int use = ++uses[Lowercase(game.name)]; use > 1)
        game.name += fmt::format(" ({})", use);
      source.part = source.teams[1] == kUnnamedTeams[1] ? std::to_string(i + 1) : game.name;
      source.key += "#" + source.part;
    }
    if (!PlayRows(game).empty()) games.push_back(std::move(game));
  }
  return games;
}

void EmptyRows(std::span<const size_t> rows, Sheet& sheet) {
  const std::vector<std::string> header = tables::StandardHeader(sheet);
  for (size_t column = 0; column < header.size(); ++column) {
    if (std::ranges::count(kPlacingColumns, header[column]) > 0) continue;
    for (const size_t row : rows) {
      if (row < sheet.rows.size()) sheet.rows[row][column].clear();
    }
  }
}

std::string KeyOfTypedName(std::string_view name) {
  const std::string letters = LowercaseAlphanumerics(name);
  return letters.empty() ? std::string(name) : letters;
}

bool HasDefaultName(const Sheet& sheet) {
  return Lowercase(std::filesystem::path(sheet.path).stem().string()).starts_with("playlistdata");
}

}  // namespace filmroom::pipeline
