#pragma once

// Which of a game's two teams has the ball in each play, from its jerseys and from the ODK column
// (offense, defense, kick) of a breakdown sheet.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

struct GameTeams {
  std::array<std::string, 2> colors;  // or a tracking table's names for the teams
  std::optional<int> tagger;          // the team from whose side ODK is read, if any play has it
  // Each of these has one for each play. The first is by the film or the table alone.
  std::vector<std::optional<int>> observed;
  std::vector<std::optional<int>> offenses;
};

// A play's ODK overrules its jerseys. `odk_is_flipped` says that the tags have been flipped to the
// other team's side.
GameTeams IdentifyTeams(std::span<const PlayView> game, bool odk_is_flipped);

// Whether a game's name for a team means the same team in any game, as a table's "oak" does. A
// jersey's color does not, and nor does "home".
bool NamesOneTeam(std::string_view name);

// The ODK that the tagger would have typed for a play.
char OdkOf(PlayType type, int offense, int tagger);

// The same ODK from the other team's side.
std::string FlipOdk(const std::string& odk);

}  // namespace filmroom::labeling
