#include "pipeline/catalog/teams.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "data/model/statistics.h"

namespace filmroom::pipeline {
namespace {

double Apart(const Lab& a, const Lab& b) {
  return std::hypot(0.6 * (a[0] - b[0]), a[1] - b[1], a[2] - b[2]);
}

// Whether a play's teams 0 and 1 are the game's 1 and 0.
bool Crossed(const std::array<Lab, 2>& play, const std::array<Lab, 2>& game) {
  return Apart(play[0], game[1]) + Apart(play[1], game[0]) <
         Apart(play[0], game[0]) + Apart(play[1], game[1]);
}

// The darker first, settled by a few rounds of matching each play's pair to the game's.
std::optional<std::array<Lab, 2>> JerseysOf(const Game& game, std::span<const Entry> entries) {
  std::array<Lab, 2> jerseys = {Lab{0, 128, 128}, Lab{255, 128, 128}};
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

std::array<std::string, 2> ColoursOf(const Game& game, std::span<const Entry> entries,
                                     const std::optional<std::array<Lab, 2>>& jerseys) {
  if (jerseys) {
    const std::array names = {ColourName((*jerseys)[0]), ColourName((*jerseys)[1])};
    return names[0] != names[1] ? names : std::array{"dark " + names[0], "light " + names[1]};
  }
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

}  // namespace

std::string ColourName(const Lab& jersey) {
  // Film greys every colour: a player is a few pixels wide, shaded, and mixed with his numbers.
  constexpr double kLeastChroma = 11;
  const auto [lightness, a, b] = jersey;
  if (std::hypot(a - 128, b - 128) < kLeastChroma + std::max(lightness - 130, 0.0) / 8)
    return lightness < 80 ? "black" : lightness < 115 ? "grey" : "white";
  const double hue = std::fmod(360 + std::atan2(b - 128, a - 128) * 180 / std::numbers::pi, 360);
  constexpr std::array<std::pair<double, const char*>, 7> kHues = {{{42, "red"},
                                                                    {72, "orange"},
                                                                    {108, "gold"},
                                                                    {200, "green"},
                                                                    {298, "blue"},
                                                                    {340, "purple"},
                                                                    {361, "red"}}};
  return std::ranges::find_if(kHues, [&](const auto& entry) { return hue < entry.first; })->second;
}

void FindTeams(Game& game, std::span<Entry> entries) {
  const std::optional<std::array<Lab, 2>> jerseys = JerseysOf(game, entries);
  game.colours = ColoursOf(game, entries, jerseys);
  const auto tagger_has_ball = [](const Tags& tags) {
    return tags.odk == "O" || tags.odk == "D" ? std::optional(tags.odk == "O") : std::nullopt;
  };
  // The colours tell which team typed the sheet, and a flip only says from whose side to read it.
  int votes_for_1 = 0;
  for (const size_t i : game.entries) {
    const std::optional<bool> ours = tagger_has_ball(entries[i].play.tags);
    const std::optional<int> offense = SeenOffense(entries[i], game, jerseys);
    if (ours && !game.tagger) game.tagger = game.notes.flip_odk ? 1 : 0;
    if (ours && offense) votes_for_1 += (*offense == 1) == *ours ? 1 : -1;
  }
  if (votes_for_1 != 0) game.tagger = votes_for_1 > 0 ? 1 : 0;

  for (const size_t i : game.entries) {
    Tags& tags = entries[i].play.tags;
    const std::optional<bool> ours = tagger_has_ball(tags);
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
