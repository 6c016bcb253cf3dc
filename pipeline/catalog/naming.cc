#include "pipeline/catalog/naming.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "data/base/error.h"
#include "data/base/text.h"
#include "data/library/names.h"
#include "data/library/records.h"
#include "labeling/scouting/teams.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

// The file is rewritten whole at each change. This is a large league's players for ten years.
constexpr size_t kMaxNamedPlayers = 20'000;

std::string CheckedName(const std::string& subject, const std::string& typed) {
  std::string name = AsUtf8(Trimmed(typed));
  if (name.size() > kMaxNameBytes)
    throw InputError(subject, fmt::format("a name may have up to {} bytes", kMaxNameBytes));
  if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }))
    throw InputError(subject, "a name must be one line of text");
  return name;
}

void ChangeNames(const Catalog& catalog, const std::function<void(library::Names&)>& change) {
  const library::Library& library = catalog.corrector.library();
  WithGameNotesLocked(library, [&] {
    const library::Names before = library::LoadNames(library);
    library::Names names = before;
    change(names);
    if (names != before) Store(library, names);
  });
}

// For some of a catalog's games, which of their two teams is meant.
using TeamInGames = std::map<const Game*, int>;

// A team whose old name is left in no game takes its players with it, and stays our team.
void MoveNames(const Catalog& catalog, const TeamInGames& renamed, const std::string& name) {
  std::map<std::string, std::string> new_keys;
  for (const auto& [game, team] : renamed) {
    Game after{.notes = game->notes, .colors = game->colors};
    after.notes.names[game->colors.at(team)] = name.empty() ? game->colors.at(team) : name;
    new_keys[TeamKey(catalog, *game, team)] = TeamKey(catalog, after, team);
  }
  for (const Game& game : catalog.games) {
    for (const int team : {0, 1}) {
      if (!renamed.contains(&game) || renamed.at(&game) != team)
        new_keys.erase(TeamKey(catalog, game, team));
    }
  }
  // A damaged file of names is reported with the catalog, and does not stop teams being named.
  if (new_keys.empty() || catalog.rosters->names() == library::Names()) return;
  ChangeNames(catalog, [&](library::Names& names) {
    if (new_keys.contains(names.our_team)) names.our_team = new_keys.at(names.our_team);
    std::map<library::PlayerKey, std::string> moved;
    std::erase_if(names.players, [&](const auto& player) {
      const library::PlayerKey& key = player.first;
      if (!new_keys.contains(key.team)) return false;
      moved[{new_keys.at(key.team), key.id, key.jersey}] = player.second;
      return true;
    });
    names.players.merge(moved);
  });
}

// Takes the spelling that another of the team's games has, so that they are pooled.
std::string KnownSpelling(const Catalog& catalog, const TeamInGames& renamed,
                          const std::string& name) {
  for (const Game& game : catalog.games) {
    const std::optional<int> team = FindTeam(game, name);
    if (team && !renamed.contains(&game) && IsKnownTeam(game, *team)) return game.TeamName(*team);
  }
  return name;
}

void StoreTeamName(const Catalog& catalog, const TeamInGames& renamed, const std::string& typed) {
  const std::string name = KnownSpelling(catalog, renamed, typed);
  std::vector<const Game*> games;
  for (const auto& [game, team] : renamed) {
    const std::string& other = game->colors.at(1 - team);
    const bool movable = !labeling::NamesOneTeam(other) && Lowercase(other) != Lowercase(name);
    if (FindTeam(*game, name) == 1 - team && !movable)
      throw InputError("game " + game->name, "its other team is already called '" + name + "'");
    games.push_back(game);
  }
  ChangeGameNotes(catalog, games, [&](const Game& game, GameNotes& notes) {
    const std::string& color = game.colors.at(renamed.at(&game));
    std::erase_if(notes.names, [&](const auto& given) {
      return given.first == color || Lowercase(given.second) == Lowercase(name);
    });
    if (!name.empty()) notes.names[color] = name;
  });
  MoveNames(catalog, renamed, name);
}

std::optional<int> FindColor(const Game& game, const std::string& color) {
  for (const int team : {0, 1}) {
    if (Lowercase(game.colors.at(team)) == Lowercase(color)) return team;
  }
  return std::nullopt;
}

void StorePlayerName(const Catalog& catalog, const library::PlayerKey& key,
                     const std::string& typed) {
  const std::string name = CheckedName("player " + key.id + key.jersey, typed);
  ChangeNames(catalog, [&](library::Names& names) {
    names.players.erase(key);
    if (name.empty()) return;
    if (names.players.size() >= kMaxNamedPlayers) {
      throw InputError(
          catalog.corrector.library().folder(),
          fmt::format("it has reached the limit of {} named players", kMaxNamedPlayers));
    }
    names.players[key] = name;
  });
}

}  // namespace

void RenameGame(const Catalog& catalog, const Game& game, const std::string& name) {
  const std::string checked = CheckedName("game " + game.name, name);
  for (const Game& other : catalog.games) {
    const bool taken = Lowercase(other.name) == Lowercase(checked) ||
                       Lowercase(other.folder_name) == Lowercase(checked);
    if (taken && &other != &game)
      throw InputError("game " + game.name, "another game is called '" + checked + "'");
  }
  ChangeGameNotes(catalog, game, [&](GameNotes& notes) { notes.name = checked; });
}

void NameTeam(const Catalog& catalog, const Game& game, const std::string& color,
              const std::string& name) {
  const std::optional<int> team = FindColor(game, color);
  if (!team) {
    throw InputError("game " + game.name,
                     fmt::format("its teams are '{}' and '{}'", game.colors[0], game.colors[1]));
  }
  const std::string checked = CheckedName("game " + game.name, name);
  if (!labeling::NamesOneTeam(color)) return StoreTeamName(catalog, {{&game, *team}}, checked);
  TeamInGames renamed;
  for (const Game& other : catalog.games) {
    std::optional<int> same = FindColor(other, color);
    // A filmed game has a sheet's team under its jersey's color.
    if (!same && !checked.empty()) same = FindTeam(other, game.TeamName(*team));
    if (same) renamed[&other] = *same;
  }
  StoreTeamName(catalog, renamed, checked);
}

void RenameTeam(const Catalog& catalog, const std::string& team, const std::string& name) {
  const std::string key = KeyOfTeamCalled(catalog, team);
  TeamInGames renamed;
  for (const Game& game : catalog.games) {
    const std::optional<int> found = FindTeam(game, team);
    if (!found || TeamKey(catalog, game, *found) != key) continue;
    if (FindTeam(game, std::string(Trimmed(name))) == 1 - *found)
      throw InputError("game " + game.name, "its other team is already called '" + name + "'");
    renamed[&game] = *found;
  }
  StoreTeamName(catalog, renamed, CheckedName("team " + team, name));
}

void SetOurTeam(const Catalog& catalog, const std::string& team) {
  const std::string key = team.empty() ? "" : KeyOfTeamCalled(catalog, team);
  ChangeNames(catalog, [&](library::Names& names) { names.our_team = key; });
}

void NamePlayer(const Catalog& catalog, const std::string& team, const std::string& id,
                const std::string& jersey, const std::string& name) {
  const std::string key = KeyOfTeamCalled(catalog, team);
  if (!id.empty()) {
    if (std::ranges::count(RosterOf(catalog, team), id, &RosterRow::id) == 0)
      throw InputError("team " + team, "it has no player with the id '" + id + "'");
    return StorePlayerName(catalog, {key, id, ""}, name);
  }
  if (jersey.empty() || jersey.size() > 2 ||
      jersey.find_first_not_of("0123456789") != std::string::npos)
    throw InputError("team " + team, "a jersey is a number from 0 to 99");
  StorePlayerName(catalog, {key, "", std::to_string(std::stoi(jersey))}, name);
}

void NamePlayer(const Catalog& catalog, const Entry& entry, const std::string& id,
                const std::string& name) {
  const std::vector<PlayerSummary>& players = entry.summary.players;
  const std::string play = "play " + entry.play.id;
  const auto player = std::ranges::find(players, id, &PlayerSummary::id);
  if (player == players.end()) throw InputError(play, "it has no player '" + id + "'");
  const PlayerIdentity identity =
      catalog.rosters->Identify(catalog, entry)[player - players.begin()];
  if (identity.team.empty()) throw InputError(play, "say which team has the ball first");
  if (entry.play.origin.from_table())
    return StorePlayerName(catalog, {identity.team, id, ""}, name);
  if (identity.jersey.empty()) throw InputError(play, "type his jersey first");
  StorePlayerName(catalog, {identity.team, "", identity.jersey}, name);
}

}  // namespace filmroom::pipeline
