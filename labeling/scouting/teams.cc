#include "labeling/scouting/teams.h"

#include <algorithm>

#include "data/base/text.h"
#include "labeling/scouting/jersey_colors.h"

namespace filmroom::labeling {
namespace {

std::optional<JerseyPair> GameJerseys(std::span<const PlayView> game) {
  std::vector<JerseyPair> pairs;
  for (const PlayView& view : game) {
    if (view.summary.jerseys && view.summary.offense_team) pairs.push_back(*view.summary.jerseys);
  }
  return ClusterJerseys(pairs);
}

std::array<std::string, 2> TeamColors(std::span<const PlayView> game,
                                      const std::optional<JerseyPair>& jerseys) {
  if (jerseys) return ColorNames(*jerseys);
  for (const PlayView& view : game) {
    if (!view.play.origin.teams[0].empty()) return view.play.origin.teams;
  }
  return {"us", "them"};
}

// The offense by the film or the table alone, as one of the game's teams.
std::optional<int> ObservedOffense(const PlayView& view, const std::optional<JerseyPair>& jerseys,
                                   const std::array<std::string, 2>& colors) {
  const PlaySummary& summary = view.summary;
  if (!summary.offense_team) return std::nullopt;
  if (summary.jerseys && jerseys)
    return *summary.offense_team ^ (TeamsAreSwapped(*summary.jerseys, *jerseys) ? 1 : 0);
  return view.play.origin.teams == colors ? summary.offense_team : std::nullopt;
}

std::optional<bool> TaggerHasBall(const Tags& tags) {
  return tags.odk == "O" || tags.odk == "D" ? std::optional(tags.odk == "O") : std::nullopt;
}

// Each play that has both an ODK and an observed offense votes. A flip only breaks a tie.
std::optional<int> VoteForTagger(std::span<const PlayView> game,
                                 std::span<const std::optional<int>> observed,
                                 bool odk_is_flipped) {
  bool tagged = false;
  int votes_for_1 = 0;
  for (size_t i = 0; i < game.size(); ++i) {
    const std::optional<bool> has_ball = TaggerHasBall(game[i].play.tags);
    tagged |= has_ball.has_value();
    if (has_ball && observed[i]) votes_for_1 += (observed[i] == 1) == *has_ball ? 1 : -1;
  }
  if (!tagged) return std::nullopt;
  return votes_for_1 > 0 || (votes_for_1 == 0 && odk_is_flipped) ? 1 : 0;
}

}  // namespace

GameTeams IdentifyTeams(std::span<const PlayView> game, bool odk_is_flipped) {
  const std::optional<JerseyPair> jerseys = GameJerseys(game);
  GameTeams teams{TeamColors(game, jerseys)};
  for (const PlayView& view : game)
    teams.observed.push_back(ObservedOffense(view, jerseys, teams.colors));
  teams.offenses = teams.observed;
  teams.tagger = VoteForTagger(game, teams.offenses, odk_is_flipped);
  for (size_t i = 0; teams.tagger && i < game.size(); ++i) {
    if (const std::optional<bool> has_ball = TaggerHasBall(game[i].play.tags))
      teams.offenses[i] = *has_ball ? *teams.tagger : 1 - *teams.tagger;
  }
  return teams;
}

bool NamesOneTeam(std::string_view name) {
  constexpr auto kOfAnyGame = std::to_array<std::string_view>(
      {"us", "them", "home", "away", "visitor", "offense", "defense", "left", "right"});
  const std::string lower = Lowercase(name);
  return lower.size() > 1 && !IsColorName(lower) && std::ranges::count(kOfAnyGame, lower) == 0;
}

char OdkOf(PlayType type, int offense, int tagger) {
  return type == PlayType::kKick ? 'K' : offense == tagger ? 'O' : 'D';
}

std::string FlipOdk(const std::string& odk) { return odk == "O" ? "D" : odk == "D" ? "O" : odk; }

}  // namespace filmroom::labeling
