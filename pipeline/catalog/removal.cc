#include "pipeline/catalog/removal.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/library/records.h"
#include "pipeline/catalog/sheet_games.h"

namespace filmroom::pipeline {
namespace {

// A number that follows from a play's place among the others is stored before that place changes.
void PinNumber(const Entry& entry, const Game& game, const library::Library& library) {
  const Origin& origin = entry.play.origin;
  if (entry.play.tags.row_only || origin.whole_game || origin.from_table() ||
      (!game.is_one_file && origin.number == entry.play.tags.number))
    return;
  library::StoredPlay stored = library.LoadStored(entry.play.id);
  stored.play.origin.whole_game = game.is_one_file;
  stored.play.origin.number = game.is_one_file ? entry.own_number : entry.play.tags.number;
  library.Store(std::move(stored));
}

// The rows to take out of each sheet, by its path. With no list, the whole sheet goes.
using RowsBySheet = std::map<std::string, std::optional<std::vector<size_t>>>;

void AddRows(const std::string& path, const std::optional<std::vector<size_t>>& rows,
             RowsBySheet& going) {
  std::optional<std::vector<size_t>>& list = going.try_emplace(path, std::in_place).first->second;
  if (list && rows) {
    list->insert(list->end(), rows->begin(), rows->end());
  } else {
    list.reset();
  }
}

RowsBySheet RowsToRemove(const Catalog& catalog, const std::set<size_t>& entries) {
  RowsBySheet going;
  for (const Game& game : catalog.games) {
    if (!game.sheet || game.shares_sheet) continue;
    if (std::ranges::all_of(game.entries, [&](size_t i) { return entries.contains(i); })) {
      AddRows(game.sheet->path, game.source.rows, going);
      for (const auto& [path, rows] : game.source.copies) AddRows(path, rows, going);
      continue;
    }
    for (const size_t i : game.entries) {
      const Entry& entry = catalog.entries[i];
      if (entry.play.tags.row_only && entries.contains(i))
        AddRows(game.sheet->path, std::vector{game.source.rows[entry.row.value()]}, going);
    }
  }
  return going;
}

// Stores the numbers of the other plays of some entries' games, so that the entries can be removed.
void PinNumbersOfOthers(const Catalog& catalog, std::span<const size_t> entries) {
  const std::set<size_t> going(entries.begin(), entries.end());
  std::set<size_t> games;
  for (const size_t i : entries) {
    if (!catalog.entries[i].play.tags.row_only) games.insert(catalog.entries[i].game);
  }
  for (const size_t game : games) {
    for (const size_t i : catalog.games[game].entries) {
      if (!going.contains(i))
        PinNumber(catalog.entries[i], catalog.games[game], catalog.corrector.library());
    }
  }
}

void RemoveRows(const Catalog& catalog, std::span<const size_t> entries) {
  const library::Library& library = catalog.corrector.library();
  const RowsBySheet going = RowsToRemove(catalog, {entries.begin(), entries.end()});
  if (going.empty()) return;
  WithGameNotesLocked(library, [&] {
    std::vector<std::string> reported_by_listing;
    for (Sheet& sheet : LoadSheets(library, reported_by_listing)) {
      const auto found = going.find(sheet.path);
      if (found == going.end()) continue;
      const std::optional<std::vector<size_t>>& rows = found->second;
      if (rows) EmptyRows(*rows, sheet);
      if (rows && !GamesInSheet(sheet, "").empty()) {
        Store(library, sheet);
      } else {
        RemoveSheet(library, sheet.path);
      }
    }
  });
}

}  // namespace

void RemovePlays(const Catalog& catalog, std::span<const size_t> entries) {
  PinNumbersOfOthers(catalog, entries);
  for (const size_t i : entries) {
    const Play& play = catalog.entries[i].play;
    if (!play.tags.row_only) catalog.corrector.library().Remove(play.id);
  }
  RemoveRows(catalog, entries);
}

}  // namespace filmroom::pipeline
