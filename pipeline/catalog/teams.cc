#include "pipeline/catalog/teams.h"

#include <algorithm>
#include <map>

#include "data/base/error.h"
#include "data/base/text.h"

namespace filmroom::pipeline {
namespace {

// The team that the coach has said has the ball.
std::optional<int> OffenseByCoach(const Game& game, const Tags& tags) {
  const auto typed = tags.typed.find(CorrectionKind::kOffense);
  if (typed == tags.typed.end()) return std::nullopt;
  for (const int team : {0, 1}) {
    if (game.colors.at(team) == typed->second) return team;
  }
  return std::nullopt;
}

}  // namespace

labeling::GameTeams TeamsOf(const Game& game, std::span<const Entry> entries) {
  std::vector<labeling::PlayView> plays;
  for (const size_t i : game.entries) plays.push_back({entries[i].play, entries[i].summary});
  return labeling::IdentifyTeams(plays, game.notes.flip_odk);
}

void FindTeams(Game& game, std::span<Entry> entries) {
  const labeling::GameTeams teams = TeamsOf(game, entries);
  game.colors = teams.colors;
  game.tagger = teams.tagger;

  for (size_t i = 0; i < game.entries.size(); ++i) {
    Play& play = entries[game.entries[i]].play;
    std::optional<int> offense = teams.offenses[i];
    // The game knows better than one clip's jerseys, but not better than a sheet.
    const auto& reading = entries[game.entries[i]].reading;
    if (offense && reading && reading->team && play.tags.odk.empty()) offense = reading->team;
    if (const std::optional<int> typed = OffenseByCoach(game, play.tags)) {
      offense = typed;
      if (play.tags.odk == "O" || play.tags.odk == "D") play.tags.odk.clear();
    }
    if (!offense) continue;
    play.tags.team = game.TeamName(*offense);
    play.tags.opponent = game.TeamName(1 - *offense);
    if (play.tags.odk.empty() && game.tagger)
      play.tags.odk = labeling::OdkOf(play.chart.call.type, *offense, *game.tagger);
  }
}

std::optional<int> FindTeam(const Game& game, std::string_view name) {
  const std::string lower = Lowercase(name);
  for (const int team : {0, 1}) {
    if (!name.empty() && Lowercase(game.TeamName(team)) == lower) return team;
  }
  return std::nullopt;
}

bool IsKnownTeam(const Game& game, int team) {
  const std::string& color = game.colors.at(team);
  return game.TeamName(team) != color || labeling::NamesOneTeam(color);
}

std::string TeamKey(const Catalog& catalog, const Game& game, int team) {
  if (IsKnownTeam(game, team)) return Lowercase(game.TeamName(team));
  return catalog.corrector.library().paths().Relative(game.notes.key) + "\n" + game.colors.at(team);
}

std::string KeyOfTeamCalled(const Catalog& catalog, const std::string& name) {
  for (const Game& game : catalog.games) {
    const std::optional<int> team = FindTeam(game, name);
    if (team && IsKnownTeam(game, *team)) return TeamKey(catalog, game, *team);
  }
  throw InputError(catalog.corrector.library().folder(),
                   "no team has been named '" + name + "'; 'filmroom teams' lists them");
}

std::vector<KnownTeam> KnownTeams(const Catalog& catalog) {
  std::map<std::string, KnownTeam> by_key;
  for (const Game& game : catalog.games) {
    for (const int team : {0, 1}) {
      const std::string name = game.TeamName(team);
      if (IsKnownTeam(game, team))
        ++by_key.try_emplace(Lowercase(name), KnownTeam{name}).first->second.games;
    }
  }
  std::vector<KnownTeam> teams;
  teams.reserve(by_key.size());
  for (auto& known : by_key) teams.push_back(std::move(known.second));
  return teams;
}

}  // namespace filmroom::pipeline
