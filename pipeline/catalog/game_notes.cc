#include "pipeline/catalog/game_notes.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/library/origins.h"
#include "data/library/records.h"
#include "pipeline/catalog/clip_names.h"

namespace filmroom::pipeline {
namespace {

using InputNames = std::set<std::string>;

// An id starts with its film's fingerprint, or its table's game.
std::string InputNameOf(const std::string& id) { return id.substr(0, id.find('-')); }

InputNames InputNamesOf(const Game& game, std::span<const Entry> entries) {
  InputNames names;
  for (const size_t i : game.entries) names.insert(InputNameOf(entries[i].play.id));
  return names;
}

// Notes of format 1 name no inputs, and hold for whatever is there.
bool Holds(const GameNotes& notes, const InputNames& names) {
  return notes.inputs.empty() || std::ranges::any_of(notes.inputs, [&](const std::string& name) {
           return names.contains(name);
         });
}

// Format 1 took an angle's folder, or one on a camera's card, for a game.
std::string GameKeyOf(const GameNotes& notes) {
  return notes.key.starts_with('/') ? GameFolderOf(notes.key + "/clip").string() : notes.key;
}

}  // namespace

GameNotes NotesOfSheet(const Game& game, std::span<const GameNotes> all) {
  const SheetSource& source = game.source;
  auto found = std::ranges::find(all, source.key, &GameNotes::key);
  for (const auto& copy : source.copies) {
    if (found != all.end()) break;
    const std::string key = copy.first + (source.part.empty() ? "" : "#" + source.part);
    found = std::ranges::find(all, key, &GameNotes::key);
  }
  GameNotes notes = found == all.end() ? GameNotes() : *found;
  notes.key = source.key;
  return notes;
}

GameNotes NotesFor(const Game& game, std::span<const Entry> entries,
                   std::span<const GameNotes> all) {
  if (game.filmless) return NotesOfSheet(game, all);
  auto found = std::ranges::find(all, game.notes.key, &GameNotes::key);
  if (found == all.end()) found = std::ranges::find(all, game.notes.key, GameKeyOf);
  GameNotes notes =
      found != all.end() && Holds(*found, InputNamesOf(game, entries)) ? *found : GameNotes();
  notes.key = game.notes.key;
  return notes;
}

void ChangeGameNotes(const Catalog& catalog, const Game& game,
                     const std::function<void(GameNotes&)>& change) {
  ChangeGameNotes(catalog, std::array{&game},
                  [&](const Game& /*game*/, GameNotes& notes) { change(notes); });
}

void ChangeGameNotes(const Catalog& catalog, std::span<const Game* const> games,
                     const std::function<void(const Game&, GameNotes&)>& change) {
  const library::Library& library = catalog.corrector.library();
  WithGameNotesLocked(library, [&] {
    std::vector<std::string> reported_by_listing;
    const std::vector<GameNotes> all = LoadGameNotes(library, reported_by_listing);
    for (const Game* game : games) {
      GameNotes notes = NotesFor(*game, catalog.entries, all);
      const InputNames names = InputNamesOf(*game, catalog.entries);
      notes.inputs.assign(names.begin(), names.end());
      change(*game, notes);
      Store(library, notes);
    }
  });
}

void TieNotesToInputs(const library::Library& library) {
  std::vector<std::string> reported_by_listing;
  if (LoadGameNotes(library, reported_by_listing).empty()) return;
  std::map<std::string, InputNames> by_key;
  for (const library::PlayOrigin& play : ListOrigins(library)) {
    const std::string& path = play.origin.path.empty() ? play.source : play.origin.path;
    for (const std::string& key : {play.origin.game, path, GameFolderOf(path).string()})
      by_key[key].insert(InputNameOf(play.id));
  }
  WithGameNotesLocked(library, [&] {
    for (GameNotes& notes : LoadGameNotes(library, reported_by_listing)) {
      const InputNames& names = by_key[by_key.contains(notes.key) ? notes.key : GameKeyOf(notes)];
      if (!Holds(notes, names) || (!names.empty() && std::ranges::equal(names, notes.inputs)))
        continue;
      notes.inputs.assign(names.begin(), names.end());
      if (names.empty()) notes.inputs = {"none"};
      Store(library, notes);
    }
  });
}

}  // namespace filmroom::pipeline
