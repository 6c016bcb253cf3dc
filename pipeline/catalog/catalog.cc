#include "pipeline/catalog/catalog.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <utility>

#include "data/library/corrections.h"
#include "data/library/records.h"
#include "data/model/error.h"
#include "data/model/field.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "pipeline/catalog/pairing.h"
#include "pipeline/catalog/similarity.h"
#include "pipeline/catalog/teams.h"
#include "pipeline/corrections/retracking.h"
#include "pipeline/ingest/clip_names.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

// A file with this many plays is a game of its own, and not a clip of its folder's.
constexpr int kFewestInWholeGame = 3;

const std::string& PathOf(const Play& play) {
  return play.origin.path.empty() ? play.source : play.origin.path;
}
bool FromTable(const Play& play) { return !play.origin.teams[0].empty(); }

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
  constexpr int kMostParts = 8;
  std::map<std::pair<int, std::string>, int> uses;
  for (const Game& game : games) {
    for (int parts = 1; parts <= kMostParts; ++parts)
      ++uses[{parts, Lowercase(NameOf(game, parts))}];
  }
  for (Game& game : games) {
    game.name = game.notes.key;
    for (int parts = kMostParts; parts > 0; --parts) {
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
      // Marking one as no play must not renumber the rest.
      return play.status != Status::kSkipped || play.tags.mark == Mark::kNoPlay;
    };
    const bool whole_game = std::ranges::count_if(indices, is_play) >= kFewestInWholeGame;
    const std::string folder = fs::path(path).parent_path();
    int count = 0;
    for (const size_t i : indices) {
      Play& play = entries[i].play;
      const std::string& key = !play.origin.game.empty() ? play.origin.game
                               : whole_game              ? path
                                                         : folder;
      if (FromTable(play)) {
        play.tags.number = ClipNumber(play.id.substr(0, play.id.find('~')) + ".id");
      } else if (!whole_game) {
        play.tags.number = ClipNumber(path);
      } else if (is_play(i)) {
        play.tags.number = ++count;
      }
      by_key.try_emplace(key, Game{.notes = {key}, .folder = folder})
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

// Of the games in the sheet's folder: the one with its name, or that of the folder's clips, or the
// only one.
Game* GameOf(const Sheet& sheet, std::vector<Game>& games) {
  const fs::path path = sheet.path;
  std::vector<Game*> near;
  for (Game& game : games) {
    if (game.folder == path.parent_path().native()) near.push_back(&game);
  }
  for (Game* game : near) {
    if (game->notes.key != game->folder && NameOf(*game, 1) == path.stem()) return game;
  }
  for (Game* game : near) {
    if (game->notes.key == game->folder) return game;
  }
  return near.size() == 1 ? near.front() : nullptr;
}

// A game takes the last of its sheets by name, which for Hudl's dated names is the latest.
void HandOutSheets(std::vector<Sheet> sheets, Catalog& catalog) {
  std::ranges::sort(sheets, NaturallyBefore, &Sheet::path);
  for (Sheet& sheet : sheets) {
    Game* game = GameOf(sheet, catalog.games);
    if (game == nullptr) {
      catalog.loose_sheets.push_back(std::move(sheet));
      continue;
    }
    if (game->sheet)
      game->problems.push_back(game->sheet->path + " is not used, because of a later sheet");
    game->sheet = std::move(sheet);
  }
}

// Gives a play its tags, and places its ball by the sheet if its film could not.
void Complete(const Entry& entry, Play& play) {
  play.tags = entry.play.tags;
  if (play.status == Status::kSkipped) return;
  const bool unplaced = !play.chart.yards_to_goal;
  if (entry.hash != Flank::kUnknown && (unplaced || play.chart.hash == Flank::kUnknown))
    play.chart.hash = entry.hash;
  if (unplaced && entry.yards_to_goal && play.chart.scrimmage.direction != Direction::kUnknown)
    PlaceBall(*entry.yards_to_goal, play);
  const bool from_scrimmage =
      play.chart.call.type == PlayType::kRun || play.chart.call.type == PlayType::kPass;
  if (from_scrimmage && !play.tags.reviewed && (play.tags.odk == "K" || play.tags.odk == "S"))
    play.Doubt("the sheet marks it " + play.tags.odk + ", not a run or a pass");
}

auto FindEntry(auto& entries, const std::string& id) {
  const auto found = std::ranges::lower_bound(
      entries, id, {}, [](const Entry& entry) -> const std::string& { return entry.play.id; });
  return found != entries.end() && found->play.id == id ? &*found : nullptr;
}

void ListEntries(Catalog& catalog) {
  const library::Library& library = catalog.corrector.library();
  library::Listing listing = library.List();
  catalog.faults = std::move(listing.faults);
  catalog.entries.reserve(listing.plays.size());
  for (size_t i = 0; i < listing.plays.size(); ++i)
    catalog.entries.push_back({std::move(listing.plays[i]), std::move(listing.sketches[i])});

  listing = ListCorrected(library, [&](Play stored) {
    const std::vector<Correction> corrections = LoadCorrections(library, stored.id);
    return catalog.corrector.Apply(std::move(stored), corrections);
  });
  std::ranges::move(listing.faults, std::back_inserter(catalog.faults));
  for (size_t i = 0; i < listing.plays.size(); ++i) {
    if (Entry* entry = FindEntry(catalog.entries, listing.plays[i].id))
      *entry = {std::move(listing.plays[i]), std::move(listing.sketches[i])};
  }
}

}  // namespace

std::string Game::TeamName(int team) const {
  const auto given = notes.names.find(colours.at(team));
  return given != notes.names.end() ? given->second : colours.at(team);
}

const Entry& Catalog::PlayCalled(const std::string& id) const {
  const Entry* found = FindEntry(entries, id);
  if (found == nullptr)
    throw InputError(corrector.library().folder(),
                     "it has no play '" + id + "'; 'filmroom list' shows the ids");
  return *found;
}

const Game& Catalog::GameCalled(const std::string& name) const {
  const auto found = std::ranges::find(games, Lowercase(name),
                                       [](const Game& game) { return Lowercase(game.name); });
  if (found == games.end())
    throw InputError(corrector.library().folder(),
                     "it has no game '" + name + "'; 'filmroom games' lists them");
  return *found;
}

Play Catalog::Load(const Entry& entry) const {
  Play play = corrector.Load(entry.play.id);
  Complete(entry, play);
  return play;
}

Catalog ReadCatalog(const library::Library& library, const Resources& resources) {
  Catalog catalog{{library, resources}};
  ListEntries(catalog);
  catalog.games = GroupIntoGames(catalog.entries);
  HandOutSheets(library::LoadSheets(library, catalog.faults), catalog);
  const std::vector<GameNotes> notes = library::LoadGameNotes(library, catalog.faults);
  for (size_t g = 0; g < catalog.games.size(); ++g) {
    Game& game = catalog.games[g];
    if (const auto own = std::ranges::find(notes, game.notes.key, &GameNotes::key);
        own != notes.end())
      game.notes = *own;
    for (const size_t i : game.entries) {
      catalog.entries[i].game = g;
      catalog.entries[i].play.tags.game = game.name;
    }
    if (game.sheet) PairWithSheet(game, catalog.entries);
    FindTeams(game, catalog.entries);
  }
  CarryNames(catalog);
  for (Entry& entry : catalog.entries) Complete(entry, entry.play);
  return catalog;
}

}  // namespace filmroom::pipeline
