#include "pipeline/catalog/catalog.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/corrections.h"
#include "data/library/records.h"
#include "data/model/field.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_columns.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/completion.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/game_reading.h"
#include "pipeline/catalog/game_sheets.h"
#include "pipeline/catalog/names.h"
#include "pipeline/catalog/pairing.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/catalog/row_plays.h"
#include "pipeline/catalog/staff_names.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

const std::string& PathOf(const Play& play) {
  return play.origin.path.empty() ? play.source : play.origin.path;
}

// The last `parts` of a game's key, as its name.
std::string NameOf(const Game& game, int parts) {
  fs::path path = game.notes.key;
  if (!path.is_absolute()) return path.empty() ? "film" : game.notes.key;
  fs::path name = game.notes.key == game.folder ? path.filename() : path.stem();
  while (--parts > 0 && (path = path.parent_path()).has_filename()) name = path.filename() / name;
  return name;
}

// Games of the same name take their folders' names too, until they differ.
void NameGames(std::vector<Game>& games) {
  constexpr int kMaxParts = 8;
  std::map<std::pair<int, std::string>, int> uses;
  for (const Game& game : games) {
    for (int parts = 1; parts <= kMaxParts; ++parts)
      ++uses[{parts, Lowercase(NameOf(game, parts))}];
  }
  for (Game& game : games) {
    game.name = game.notes.key;
    for (int parts = kMaxParts; parts > 0; --parts) {
      if (uses[{parts, Lowercase(NameOf(game, parts))}] == 1) game.name = NameOf(game, parts);
    }
  }
  std::ranges::sort(games, NaturallyBefore, &Game::name);
}

std::vector<Game> GroupIntoGames(std::vector<Entry>& entries) {
  std::map<std::string, std::vector<size_t>> by_path;
  for (size_t i = 0; i < entries.size(); ++i) by_path[PathOf(entries[i].play)].push_back(i);
  std::map<std::string, Game> by_key;
  for (auto& [path, indices] : by_path) {
    std::ranges::stable_sort(indices, {}, [&](size_t i) { return entries[i].play.origin.from_s; });
    const auto is_play = [&](size_t i) {
      const Play& play = entries[i].play;

      return play.review.counts_in_game();
    };
    const bool whole_game =
        std::ranges::count_if(indices, is_play) >= kMinPlaysInWholeGame ||
        std::ranges::any_of(indices, [&](size_t i) { return entries[i].play.origin.whole_game; });
    const std::string folder =
        path.starts_with('/') ? GameFolderOf(path) : fs::path(path).parent_path();
    int count = 0;
    for (const size_t i : indices) {
      Play& play = entries[i].play;
      const std::string& key = !play.origin.game.empty() ? play.origin.game
                               : whole_game              ? path
                                                         : folder;
      // Format 1 stored no numbers, and a game's film is numbered only once it has all been read.
      if (play.origin.whole_game || (play.origin.number && !whole_game)) {
        play.tags.number = play.origin.number;
      } else if (play.origin.from_table() || !whole_game) {
        play.tags.number = NumberByName(play);
      } else if (is_play(i)) {
        play.tags.number = ++count;
      }
      entries[i].own_number = play.tags.number;
      by_key
          .try_emplace(key, Game{.notes = {key},
                                 .folder = folder,
                                 .is_one_file = whole_game && !play.origin.from_table()})
          .first->second.entries.push_back(i);
    }
  }
  std::vector<Game> games;
  for (auto& entry : by_key) {
    std::ranges::stable_sort(entry.second.entries, {}, [&](size_t i) {
      return entries[i].play.tags.number.value_or(INT_MAX);
    });
    games.push_back(std::move(entry.second));
  }
  NameGames(games);
  return games;
}

auto FindEntry(auto& entries, const std::string& id) {
  const auto found = std::ranges::lower_bound(
      entries, id, {}, [](const Entry& entry) -> const std::string& { return entry.play.id; });
  return found != entries.end() && found->play.id == id ? &*found : nullptr;
}

void ListEntries(const library::ListingProgress& progress, Catalog& catalog) {
  const library::Library& library = catalog.corrector.library();
  library::Listing listing = library.List(progress);
  catalog.faults = std::move(listing.faults);
  catalog.entries.reserve(listing.plays.size());
  for (size_t i = 0; i < listing.plays.size(); ++i)
    catalog.entries.push_back({std::move(listing.plays[i]), std::move(listing.summaries[i])});

  listing = ListCorrected(library, [&](const library::StoredPlay& stored) {
    return catalog.corrector.Apply(stored, LoadCorrections(library, stored.play.id));
  });
  std::ranges::move(listing.faults, std::back_inserter(catalog.faults));
  for (size_t i = 0; i < listing.plays.size(); ++i) {
    if (Entry* entry = FindEntry(catalog.entries, listing.plays[i].id))
      *entry = {std::move(listing.plays[i]), std::move(listing.summaries[i])};
  }
}

// Returns the plays that have a row and no clip.
std::vector<Entry> JoinNotesAndSheets(std::span<const GameNotes> notes, Catalog& catalog) {
  std::vector<Entry> rows;
  for (size_t g = 0; g < catalog.games.size(); ++g) {
    Game& game = catalog.games[g];
    game.notes = NotesFor(game, catalog.entries, notes);
    for (const size_t i : game.entries) {
      catalog.entries[i].game = g;
      catalog.entries[i].play.tags.game = game.name;
    }
    if (!game.sheet) continue;
    for (Entry& row : PairWithSheet(game, catalog.entries))
      rows.emplace_back(std::move(row)).game = g;
    if (!game.filmless) KeepNamesOfSheet(notes, catalog.entries, game);
  }
  return rows;
}

}  // namespace

std::string Game::TeamName(int team) const {
  const auto given = notes.names.find(colors.at(team));
  return given != notes.names.end() ? given->second : colors.at(team);
}

std::optional<size_t> Game::FindColumn(std::string_view column) const {
  auto found = columns.find(column);
  if (found == columns.end()) found = columns.find(Uppercase(Trimmed(column)));
  if (found == columns.end()) found = columns.find(tables::StandardName(column).value_or(""));
  return found == columns.end() ? std::nullopt : std::optional(found->second);
}

std::string_view Game::Cell(size_t row, std::optional<size_t> column) const {
  if (!sheet || !column) return "";
  const std::string_view cell = Trimmed(sheet->rows[row][*column]);
  return tables::IsNull(cell) || tables::IsSpreadsheetError(cell) ? "" : cell;
}

std::string_view Game::Cell(size_t row, std::string_view column) const {
  return Cell(row, FindColumn(column));
}

std::string_view Catalog::Cell(const Entry& entry, std::string_view column) const {
  return entry.row ? games[entry.game].Cell(*entry.row, column) : "";
}

std::vector<std::string> Catalog::StaffColumns() const {
  std::vector<std::string> names;
  std::set<std::string> seen = {""};
  std::set<std::vector<std::string>> headers;
  for (const Game& game : games) {
    if (!game.sheet || !headers.insert(game.sheet->header).second) continue;
    for (const std::string& name : tables::StandardHeader(*game.sheet)) {
      if (seen.insert(name).second) names.push_back(name);
    }
  }
  return names;
}

const Entry* Catalog::FindPlay(const std::string& id) const {
  if (const Entry* entry = FindEntry(entries, id)) return entry;
  for (const Game& game : games) {
    if (!game.sheet || !id.starts_with(game.source.id_prefix)) continue;
    for (const size_t i : game.entries) {
      const std::optional<int> number = entries[i].play.tags.number;
      if (entries[i].row && number && id == game.source.IdOfRow(*number)) return &entries[i];
    }
  }
  return nullptr;
}

const Entry& Catalog::PlayCalled(const std::string& id) const {
  const Entry* found = FindEntry(entries, id);
  if (found == nullptr)
    throw InputError(corrector.library().folder(),
                     "it has no play '" + id + "'; 'filmroom list' shows the ids");
  return *found;
}

const Game& Catalog::GameCalled(const std::string& name) const {
  const auto find_by = [&](std::string Game::*member) {
    return std::ranges::find(games, Lowercase(name),
                             [&](const Game& game) { return Lowercase(game.*member); });
  };
  auto found = find_by(&Game::name);
  if (found == games.end() && !name.empty()) found = find_by(&Game::folder_name);
  if (found == games.end())
    throw InputError(corrector.library().folder(),
                     "it has no game '" + name + "'; 'filmroom games' lists them");
  return *found;
}

Play Catalog::Load(const Entry& entry) const {
  if (entry.play.tags.row_only) return entry.play;
  Play play = corrector.Load(entry.play.id, entry.rulings);
  Complete(entry, play);
  if (rosters) rosters->FillJerseys(*this, entry, play);
  return play;
}

Catalog ReadCatalog(const library::Library& library, const Resources& resources,
                    const library::ListingProgress& progress) {
  Catalog catalog{{library, resources}};
  ListEntries(progress, catalog);
  catalog.games = GroupIntoGames(catalog.entries);
  const std::vector<GameNotes> notes = library::LoadGameNotes(library, catalog.faults);
  HandOutSheets(library::LoadSheets(library, catalog.faults), notes, catalog);
  std::vector<Entry> rows = JoinNotesAndSheets(notes, catalog);
  ReadGames(catalog);
  for (Game& game : catalog.games) {
    if (!game.filmless) FindTeams(game, catalog.entries);
  }
  AddRowPlays(std::move(rows), catalog);
  NameGamesAndTeams(catalog);
  FillStaffNames(catalog);
  for (Entry& entry : catalog.entries) Complete(entry);
  for (const Game& game : catalog.games) TagSeriesByRows(game, catalog.entries);
  NamePlayers(catalog);
  return catalog;
}

}  // namespace filmroom::pipeline
