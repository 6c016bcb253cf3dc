#include "pipeline/catalog/removal.h"

#include <algorithm>
#include <set>

#include "data/library/records.h"

namespace filmroom::pipeline {
namespace {

// A number that follows from a play's place among the others is stored before that place changes.
void PinNumber(const Entry& entry, const Game& game, const library::Library& library) {
  const Origin& origin = entry.play.origin;
  if (origin.whole_game || origin.from_table() ||
      (!game.is_one_file && origin.number == entry.play.tags.number))
    return;
  library::StoredPlay stored = library.LoadStored(entry.play.id);
  stored.play.origin.whole_game = game.is_one_file;
  stored.play.origin.number = game.is_one_file ? entry.own_number : entry.play.tags.number;
  library.Store(std::move(stored));
}

}  // namespace

void PinNumbersOfOthers(const Catalog& catalog, std::span<const size_t> entries) {
  const std::set<size_t> going(entries.begin(), entries.end());
  std::set<size_t> games;
  for (const size_t i : entries) games.insert(catalog.entries[i].game);
  for (const size_t game : games) {
    for (const size_t i : catalog.games[game].entries) {
      if (!going.contains(i))
        PinNumber(catalog.entries[i], catalog.games[game], catalog.corrector.library());
    }
  }
}

void RemovePlays(const Catalog& catalog, std::span<const size_t> entries) {
  const library::Library& library = catalog.corrector.library();
  PinNumbersOfOthers(catalog, entries);
  for (const size_t i : entries) library.Remove(catalog.entries[i].play.id);
  const auto remains = [&](size_t i) { return library.Has(catalog.entries[i].play.id); };
  for (const Game& game : catalog.games) {
    if (game.sheet && !game.shares_sheet && std::ranges::none_of(game.entries, remains))
      RemoveSheet(library, game.sheet->path);
  }
}

}  // namespace filmroom::pipeline
