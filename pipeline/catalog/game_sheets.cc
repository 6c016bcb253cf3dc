#include "pipeline/catalog/game_sheets.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/base/text.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "pipeline/catalog/clip_names.h"

namespace filmroom::pipeline {
namespace {

bool IsFilledIn(const Sheet& sheet) {
  return tables::FindColumn(sheet, tables::kStatusColumn).has_value();
}

// Of the games in the sheet's folder: the one with its name, or that of the folder's clips, or the
// only one.
Game* GameOf(const Sheet& sheet, std::vector<Game>& games) {
  const std::filesystem::path path = sheet.path;
  const std::string folder = GameFolderOf(path);
  std::vector<Game*> near;
  for (Game& game : games) {
    if (game.folder == folder) near.push_back(&game);
  }
  for (Game* game : near) {
    const std::filesystem::path key = game->notes.key;
    if (key != folder && (key.is_absolute() ? key.stem() : key) == path.stem()) return game;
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
      game.sheet = blank;
      game.shares_sheet = true;
    }
    if (!game.shares_sheet || game.sheet->path != list.path) continue;
    std::vector<std::string>& cells = game.sheet->rows.emplace_back();
    for (const size_t column : columns) cells.push_back(row[column]);
  }
}

void IndexColumns(Game& game) {
  if (!game.sheet) return;
  const std::vector<std::string> standard = tables::StandardHeader(*game.sheet);
  for (size_t i = 0; i < standard.size(); ++i) game.columns.emplace(standard[i], i);
  for (size_t i = 0; i < standard.size(); ++i)
    game.columns.emplace(Uppercase(Trimmed(game.sheet->header[i])), i);
  game.columns.erase("");
}

}  // namespace

// A game takes the last of its sheets by name, which for Hudl's dated names is the latest. One that
// filmroom has filled in never displaces one that it has not.
void HandOutSheets(std::vector<Sheet> sheets, Catalog& catalog) {
  std::ranges::sort(sheets, NaturallyBefore, &Sheet::path);
  std::stable_partition(sheets.begin(), sheets.end(), IsFilledIn);
  std::vector<Sheet> lists;
  for (Sheet& sheet : sheets) {
    Game* game = tables::ListsManyGames(sheet) ? nullptr : GameOf(sheet, catalog.games);
    if (game == nullptr) {
      (tables::ListsManyGames(sheet) ? lists : catalog.loose_sheets).push_back(std::move(sheet));
      continue;
    }
    if (game->sheet) {
      game->problems.push_back(
          game->sheet->path + " is not used, because " +
          (IsFilledIn(*game->sheet) && !IsFilledIn(sheet)
               ? "it is filmroom's export; to use it, save it over " + sheet.path
               : "of a later sheet"));
    }
    game->sheet = std::move(sheet);
  }
  for (const Sheet& list : lists) ShareOutList(list, catalog);
  for (Game& game : catalog.games) IndexColumns(game);
}

}  // namespace filmroom::pipeline
