#include "pipeline/catalog/names.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "data/base/error.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "labeling/scouting/teams.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

// A game that arrives later may have the name that another was given, and then takes a number.
void ApplyGameNames(Catalog& catalog) {
  std::set<std::string> taken;
  for (const bool renamed : {true, false}) {
    for (Game& game : catalog.games) {
      if (game.notes.name.empty() == renamed) continue;
      game.folder_name = game.name;
      const std::string wanted = renamed ? game.notes.name : game.name;
      game.name = wanted;
      for (int copy = 2; !taken.insert(Lowercase(game.name)).second; ++copy)
        game.name = wanted + " (" + std::to_string(copy) + ")";
    }
  }
  std::ranges::stable_sort(catalog.games, NaturallyBefore, &Game::name);
  for (size_t g = 0; g < catalog.games.size(); ++g) {
    for (const size_t i : catalog.games[g].entries) {
      catalog.entries[i].game = g;
      catalog.entries[i].play.tags.game = catalog.games[g].name;
    }
  }
}

void GiveName(const std::string& label, const std::string& name, Game& game,
              std::span<Entry> entries) {
  game.notes.names[label] = name;
  for (const size_t i : game.entries) {
    Tags& tags = entries[i].play.tags;
    if (tags.team == label) tags.team = name;
    if (tags.opponent == label) tags.opponent = name;
  }
}

// A name that was given to a table's "oak" holds for the games that have come since.
void SpreadTeamNames(Catalog& catalog) {
  std::map<std::string, std::string> by_label;
  for (const Game& game : catalog.games) {
    for (const auto& [label, name] : game.notes.names) {
      if (labeling::NamesOneTeam(label)) by_label.try_emplace(Lowercase(label), name);
    }
  }
  for (Game& game : catalog.games) {
    for (const std::string& label : game.colors) {
      const auto named = by_label.find(Lowercase(label));
      if (named != by_label.end() && !game.notes.names.contains(label) &&
          !FindTeam(game, named->second))
        GiveName(label, named->second, game, catalog.entries);
    }
  }
}

}  // namespace

void NameGamesAndTeams(Catalog& catalog) {
  ApplyGameNames(catalog);
  SpreadTeamNames(catalog);
}

void NamePlayers(Catalog& catalog) {
  const library::Library& library = catalog.corrector.library();
  library::Names names;
  try {
    names = library::LoadNames(library);
  } catch (const InputError& error) {
    catalog.faults.emplace_back(error.what());
  }
  for (const KnownTeam& team : KnownTeams(catalog)) {
    if (Lowercase(team.name) == names.our_team) catalog.our_team = team.name;
  }
  catalog.rosters = std::make_shared<const Rosters>(catalog, std::move(names),
                                                    LoadTableRosters(library, catalog.faults));
  for (Entry& entry : catalog.entries) catalog.rosters->NameCarrier(catalog, entry);
}

}  // namespace filmroom::pipeline
