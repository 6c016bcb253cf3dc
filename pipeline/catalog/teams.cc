#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {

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
    std::optional<int> offense = teams.offenses[i];
    if (!offense) continue;
    Play& play = entries[game.entries[i]].play;
    // The game knows better than one clip's jerseys, but not better than a sheet.
    const auto& reading = entries[game.entries[i]].reading;
    if (reading && reading->team && play.tags.odk.empty()) offense = reading->team;
    play.tags.team = game.TeamName(*offense);
    play.tags.opponent = game.TeamName(1 - *offense);
    if (play.tags.odk.empty() && game.tagger)
      play.tags.odk = labeling::OdkOf(play.chart.call.type, *offense, *game.tagger);
  }
}

}  // namespace filmroom::pipeline
