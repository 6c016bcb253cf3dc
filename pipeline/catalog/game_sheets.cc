#include "pipeline/catalog/game_sheets.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/row_facts.h"
#include "pipeline/catalog/sheet_copies.h"
#include "pipeline/catalog/sheet_games.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

bool IsFilledIn(const Sheet& sheet) {
  return tables::FindColumn(sheet, tables::kStatusColumn).has_value();
}

bool IsNamedAfter(const Sheet& sheet, const Game& game) {
  const fs::path key = game.notes.key;
  return key != game.folder &&
         (key.is_absolute() ? key.stem() : key) == fs::path(sheet.path).stem();
}

// Of the games in the sheet's folder: the one with its name, or that of the folder's clips, or the
// only one.
Game* GameBeside(const Sheet& sheet, std::vector<Game>& games) {
  const std::string folder = GameFolderOf(sheet.path);
  std::vector<Game*> near;
  for (Game& game : games) {
    if (game.folder == folder) near.push_back(&game);
  }
  for (Game* game : near) {
    if (IsNamedAfter(sheet, *game)) return game;
  }
  for (Game* game : near) {
    if (game->notes.key == game->folder) return game;
  }
  return near.size() == 1 ? near.front() : nullptr;
}

// Gives each table's game the rows of its own plays, under Hudl's names.
void ShareOutList(const Sheet& list, Catalog& catalog) {
  const size_t game_column = tables::FindColumn(list, tables::kGameIdColumn).value();
  Sheet blank{list.path};
  std::vector<size_t> columns;
  for (const char* name : {"PLAY #", "DN", "DIST", "QTR"}) {
    if (const std::optional<size_t> column = tables::FindColumn(list, name)) {
      blank.header.emplace_back(name);
      columns.push_back(*column);
    }
  }
  std::map<std::pair<std::string, std::optional<int>>, Game*> games_by_play;
  for (Game& game : catalog.games) {
    for (const size_t i : game.entries)
      games_by_play[{game.notes.key, catalog.entries[i].play.tags.number}] = &game;
  }
  for (const std::vector<std::string>& row : list.rows) {
    const auto found = games_by_play.find(
        {tables::IdIn(row[game_column]).value_or(""), tables::WholeNumberIn(row[columns.front()])});
    if (found == games_by_play.end()) continue;
    Game& game = *found->second;
    if (!game.sheet) {
      GiveSheet(blank, game);
      game.shares_sheet = true;
    }
    if (!game.shares_sheet || game.sheet->path != list.path) continue;
    std::vector<std::string>& cells = game.sheet->rows.emplace_back();
    for (const size_t column : columns) cells.push_back(row[column]);
  }
}

// A sheet is called by its folder's name if its own says nothing, or if the folder is the game that
// it was uploaded for.
std::string TitleOf(const Sheet& sheet, int sheets_in_folder, const library::Library& library) {
  const fs::path path = sheet.path;
  const bool uploaded =
      path.parent_path().parent_path() == InFull(library.folder() / kUploadsFolder);
  const bool by_folder = sheets_in_folder == 1 && (uploaded || HasDefaultName(sheet));
  return AsUtf8((by_folder ? path.parent_path().filename() : path.stem()).string());
}

void MoveSheet(Game from, Game& game) {
  game.sheet = std::move(from.sheet);
  game.columns = std::move(from.columns);
  game.source = std::move(from.source);
}

// Hudl downloads a playlist of several games as one clip for each row.
bool IsPlaylistOf(const Game& game, const Sheet& sheet, std::span<const Entry> entries) {
  constexpr double kMinFractionWithClips = 0.9;
  std::set<std::optional<int>> numbers;
  for (const size_t i : game.entries) numbers.insert(entries[i].own_number);
  return !game.is_one_file && Count(numbers) >= kMinFractionWithClips * Count(sheet.rows) &&
         *numbers.rbegin() <= Count(sheet.rows);
}

// Gives a filmed game the sheet beside it, and takes that out of `parts`, which are its games.
void GiveSheetBeside(const Sheet& sheet, std::vector<Game>& parts, Game& game,
                     std::span<const Entry> entries) {
  if (parts.empty() || (parts.size() > 1 && IsPlaylistOf(game, sheet, entries))) {
    if (!parts.empty()) game.source = {.field = parts.front().source.field, .in_clip_order = true};
    GiveSheet(sheet, game);
    parts.clear();
    return;
  }
  auto own = std::ranges::find_if(parts, [&](const Game& part) {
    return Lowercase(game.name).find(Lowercase(part.source.teams[1])) != std::string::npos;
  });
  if (own == parts.end()) own = parts.begin();
  MoveSheet(std::move(*own), game);
  parts.erase(own);
}

std::string WhyUnused(const Sheet& unused, const Sheet& used, std::string_view cause) {
  return fmt::format("{} is not used, because {}", unused.path,
                     IsFilledIn(unused) && !IsFilledIn(used)
                         ? "it is filmroom's export; to use it, save it over " + used.path
                         : std::string(cause));
}

// The sheets are in order of name. Returns the games that are left without film. A game takes the
// sheet that is named after it, or else the last by name, which for Hudl's dated names is the
// latest. One that filmroom has filled in never displaces one that it has not.
std::vector<Game> GiveSheetsBesideFilm(std::vector<Sheet> sheets, Catalog& catalog) {
  // A sheet with fewer plays than a series or two is a draft of the one that the film has.
  constexpr int kMinPlaysOfAnotherGame = 12;
  std::map<fs::path, int> counts;
  for (const Sheet& sheet : sheets) ++counts[fs::path(sheet.path).parent_path()];
  std::ranges::reverse(sheets);
  std::ranges::stable_sort(sheets, {}, [&](const Sheet& sheet) {
    const auto is_its_film = [&](const Game& game) { return IsNamedAfter(sheet, game); };
    return std::pair(IsFilledIn(sheet), std::ranges::none_of(catalog.games, is_its_film));
  });
  std::vector<Game> filmless;
  for (Sheet& sheet : sheets) {
    std::vector<Game> parts = GamesInSheet(
        sheet,
        TitleOf(sheet, counts[fs::path(sheet.path).parent_path()], catalog.corrector.library()));
    Game* game = GameBeside(sheet, catalog.games);
    if (game == nullptr) {
      if (parts.empty()) catalog.loose_sheets.push_back(std::move(sheet));
    } else if (!game->sheet) {
      GiveSheetBeside(sheet, parts, *game, catalog.entries);
    } else if (IsFilledIn(sheet) || Count(sheet.rows) < kMinPlaysOfAnotherGame) {
      game->problems.push_back(WhyUnused(sheet, *game->sheet, "of a later sheet"));
      game->source.copies[sheet.path] = std::nullopt;
      continue;
    }
    std::ranges::move(parts, std::back_inserter(filmless));
  }
  return filmless;
}

// Film that is kept apart from its sheet is known by its name: one that the user gave the sheet's
// game, or else one that no other sheet has.
void GiveSheetsByName(std::span<const GameNotes> notes, std::vector<Game>& filmless,
                      std::vector<Game>& games) {
  for (Game& game : games) {
    if (game.sheet) continue;
    const auto is_called_so = [&](const Game& part, const std::string& name) {
      return Lowercase(name) == Lowercase(game.name) && !IsFilledIn(part.sheet.value());
    };
    const auto is_namesake = [&](const Game& part) { return is_called_so(part, part.name); };
    // The user's names are unique, so sheets that share one are copies, and the fullest is taken.
    const auto rows_if_renamed = [&](const Game& part) {
      return is_called_so(part, NotesOfSheet(part, notes).name) ? part.sheet.value().rows.size()
                                                                : 0;
    };
    auto part = std::ranges::max_element(filmless, {}, rows_if_renamed);
    if (part == filmless.end() || rows_if_renamed(*part) == 0) {
      if (std::ranges::count_if(filmless, is_namesake) != 1) continue;
      part = std::ranges::find_if(filmless, is_namesake);
    }
    MoveSheet(std::move(*part), game);
    filmless.erase(part);
  }
}

// Of the sheets of one game, that with film is kept, or else the staff's, with the most rows, and
// the last by name. Removing a play empties its row, and so lets no copy take over.
void AddOnce(std::vector<Game> filmless, std::vector<Game>& games) {
  if (filmless.empty()) return;
  CopyFinder finder;
  for (size_t i = 0; i < games.size(); ++i) finder.Add(games[i], i);
  std::vector<std::tuple<bool, int, size_t>> order;
  order.reserve(filmless.size());
  for (const Game& game : filmless)
    order.emplace_back(IsFilledIn(game.sheet.value()), -Count(game.sheet.value().rows),
                       order.size());
  std::ranges::sort(order);
  for (const auto& rank : order) {
    Game& game = filmless[std::get<size_t>(rank)];
    const Sheet& sheet = game.sheet.value();
    const std::optional<size_t> index = finder.OriginalOf(game);
    if (index && games[*index].sheet.value().path != sheet.path) {
      Game& original = games[*index];
      const std::string cause =
          original.folder == game.folder && !original.filmless
              ? "of a later sheet"
              : fmt::format("{} has the same plays", original.sheet.value().path);
      original.problems.push_back(WhyUnused(sheet, original.sheet.value(), cause));
      original.source.copies[sheet.path] = game.source.rows;
      continue;
    }
    const auto lacks_sheet = [&](const Game& other) {
      return other.folder == game.folder && !other.sheet;
    };
    if (std::ranges::any_of(games, lacks_sheet))
      game.problems.emplace_back(
          "if some film in its folder is of this game, name the sheet after that film");
    game.filmless = true;
    game.notes.key = game.source.key;
    game.colors = game.source.teams;
    game.tagger = game.source.tagger;
    finder.Add(game, games.size());
    games.push_back(std::move(game));
  }
}

// A filmed game keeps its name. The start of a row's id follows from the sheet's name and its
// folder's, so that it outlasts edits of the sheet and a move of the season.
void NameSheetGames(std::vector<Game>& games) {
  std::ranges::stable_sort(games, {}, [](const Game& game) {
    return std::pair(game.filmless, game.filmless ? game.source.key : "");
  });
  std::map<std::string, int> uses;
  for (const Game& game : games) ++uses[Lowercase(game.name)];
  std::set<std::string> names;
  std::set<std::string> prefixes;
  for (Game& game : games) {
    const fs::path path = game.sheet ? game.sheet->path : "";
    const std::string folder = AsUtf8(path.parent_path().filename().string());
    if (game.filmless && uses[Lowercase(game.name)] > 1) game.name += " (" + folder + ")";
    const std::string name = game.name;
    for (int use = 2; !names.insert(Lowercase(game.name)).second; ++use)
      game.name = fmt::format("{} {}", name, use);
    std::string seed = fmt::format("{}/{}#{}", folder, path.stem().string(), game.source.part);
    do {
      game.source.id_prefix = "row" + Digest(seed += "+").substr(8);
    } while (game.sheet && !prefixes.insert(game.source.id_prefix).second);
  }
  std::ranges::sort(games, NaturallyBefore, &Game::name);
}

}  // namespace

void HandOutSheets(std::vector<Sheet> sheets, std::span<const GameNotes> notes, Catalog& catalog) {
  std::ranges::sort(sheets, NaturallyBefore, &Sheet::path);
  std::vector<Sheet> lists;
  std::vector<Sheet> breakdowns;
  for (Sheet& sheet : sheets)
    (tables::ListsManyGames(sheet) ? lists : breakdowns).push_back(std::move(sheet));
  std::vector<Game> filmless = GiveSheetsBesideFilm(std::move(breakdowns), catalog);
  GiveSheetsByName(notes, filmless, catalog.games);
  for (const Sheet& list : lists) ShareOutList(list, catalog);
  AddOnce(std::move(filmless), catalog.games);
  NameSheetGames(catalog.games);
}

}  // namespace filmroom::pipeline
