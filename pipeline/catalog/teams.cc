#include "pipeline/catalog/teams.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/model/statistics.h"

namespace filmroom::pipeline {
namespace {

double Apart(const Lab& a, const Lab& b) {
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

// Whether a play's teams 0 and 1 are the game's 1 and 0.
bool Crossed(const std::array<Lab, 2>& play, const std::array<Lab, 2>& game) {
  return Apart(play[0], game[1]) + Apart(play[1], game[0]) <
         Apart(play[0], game[0]) + Apart(play[1], game[1]);
}

// The darker first, settled by a few rounds of matching each play's pair to the game's.
std::optional<std::array<Lab, 2>> JerseysOf(const Game& game, std::span<const Entry> entries) {
  std::array<Lab, 2> jerseys = {Lab{-50, 128, 128}, Lab{50, 128, 128}};
  for (int round = 0; round < 3; ++round) {
    std::array<std::array<std::vector<double>, 3>, 2> seen;
    for (const size_t i : game.entries) {
      const Sketch& sketch = entries[i].sketch;
      if (!sketch.jerseys || !sketch.offense_team) continue;
      const size_t crossed = Crossed(*sketch.jerseys, jerseys) ? 1 : 0;
      for (size_t k = 0; k < 6; ++k)
        seen.at((k / 3) ^ crossed).at(k % 3).push_back(sketch.jerseys->at(k / 3).at(k % 3));
    }
    if (seen[0][0].empty()) return std::nullopt;
    for (size_t k = 0; k < 6; ++k) jerseys.at(k / 3).at(k % 3) = Median(seen.at(k / 3).at(k % 3));
  }
  return jerseys;
}

// Empty for black, white and grey. Film greys every colour, and tints white with its trim.
std::string HueOf(const Lab& jersey) {
  constexpr double kLeastChroma = 18;
  constexpr std::array<std::pair<double, const char*>, 7> kHues = {{{42, "red"},
                                                                    {72, "orange"},
                                                                    {108, "gold"},
                                                                    {200, "green"},
                                                                    {305, "blue"},
                                                                    {340, "purple"},
                                                                    {361, "red"}}};
  const double a = jersey[1] - 128;
  const double b = jersey[2] - 128;
  const double degrees = std::fmod(360 + std::atan2(b, a) * 180 / std::numbers::pi, 360);
  if (!(std::hypot(a, b) >= kLeastChroma && degrees < 361)) return "";
  return std::ranges::find_if(kHues, [&](const auto& entry) { return degrees < entry.first; })
      ->second;
}

std::array<std::string, 2> ColourNames(const std::array<Lab, 2>& jerseys) {
  constexpr double kDarkerThanTurf = -10;
  std::array names = {HueOf(jerseys[0]), HueOf(jerseys[1])};
  const size_t darker = jerseys[0][0] <= jerseys[1][0] ? 0 : 1;
  if (names[0] == names[1]) {
    // Of two plain jerseys the lighter is white, however dim the film: one team always wears it.
    const std::string hue = names[0];
    names.at(darker) = hue.empty() ? "dark" : "dark " + hue;
    names.at(1 - darker) = hue.empty() ? "white" : "light " + hue;
  }
  for (size_t team = 0; team < 2; ++team) {
    if (names.at(team).empty())
      names.at(team) = std::string(jerseys.at(team)[0] < kDarkerThanTurf ? "dark" : "white");
  }
  return names;
}

std::array<std::string, 2> ColoursOf(const Game& game, std::span<const Entry> entries,
                                     const std::optional<std::array<Lab, 2>>& jerseys) {
  if (jerseys) return ColourNames(*jerseys);
  for (const size_t i : game.entries) {
    if (!entries[i].play.origin.teams[0].empty()) return entries[i].play.origin.teams;
  }
  return {"us", "them"};
}

std::optional<int> SeenOffense(const Entry& entry, const Game& game,
                               const std::optional<std::array<Lab, 2>>& jerseys) {
  const Sketch& sketch = entry.sketch;
  if (!sketch.offense_team) return std::nullopt;
  if (sketch.jerseys && jerseys)
    return *sketch.offense_team ^ (Crossed(*sketch.jerseys, *jerseys) ? 1 : 0);
  return entry.play.origin.teams == game.colours ? sketch.offense_team : std::nullopt;
}

std::optional<bool> TaggerHasBall(const Tags& tags) {
  return tags.odk == "O" || tags.odk == "D" ? std::optional(tags.odk == "O") : std::nullopt;
}

// The colours tell which team typed the sheet, and a flip only says from whose side to read it.
std::optional<int> TaggerOf(const Game& game, std::span<const Entry> entries,
                            const std::optional<std::array<Lab, 2>>& jerseys) {
  bool tagged = false;
  int votes_for_1 = 0;
  for (const size_t i : game.entries) {
    const std::optional<bool> ours = TaggerHasBall(entries[i].play.tags);
    const std::optional<int> offense = SeenOffense(entries[i], game, jerseys);
    tagged |= ours.has_value();
    if (ours && offense) votes_for_1 += (*offense == 1) == *ours ? 1 : -1;
  }
  if (!tagged) return std::nullopt;
  return votes_for_1 > 0 || (votes_for_1 == 0 && game.notes.flip_odk) ? 1 : 0;
}

}  // namespace

void FindTeams(Game& game, std::span<Entry> entries) {
  const std::optional<std::array<Lab, 2>> jerseys = JerseysOf(game, entries);
  game.colours = ColoursOf(game, entries, jerseys);
  game.tagger = TaggerOf(game, entries, jerseys);

  for (const size_t i : game.entries) {
    Tags& tags = entries[i].play.tags;
    const std::optional<bool> ours = TaggerHasBall(tags);
    const std::optional<int> offense =
        ours ? *game.tagger ^ (*ours ? 0 : 1) : SeenOffense(entries[i], game, jerseys);
    if (!offense) continue;
    tags.team = game.TeamName(*offense);
    tags.opponent = game.TeamName(1 - *offense);
    if (!tags.odk.empty() || !game.tagger) continue;
    tags.odk = entries[i].play.chart.call.type == PlayType::kKick ? 'K'
               : offense == game.tagger                           ? 'O'
                                                                  : 'D';
  }
}

}  // namespace filmroom::pipeline
