#include "labeling/scouting/jersey_colors.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// Each hue runs up to this angle in the plane of a and b, in degrees.
constexpr std::array<std::pair<double, const char*>, 7> kHues = {{{42, "red"},
                                                                  {72, "orange"},
                                                                  {108, "gold"},
                                                                  {200, "green"},
                                                                  {305, "blue"},
                                                                  {340, "purple"},
                                                                  {361, "red"}}};

double ColorDistance(const Lab& a, const Lab& b) {
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

// Empty for black, white and gray. The limit on chroma lies between a color that film has washed
// out and a white jersey that its trim has tinted.
std::string HueName(const Lab& jersey) {
  constexpr double kMinChroma = 18;
  const double a = jersey[1] - 128;
  const double b = jersey[2] - 128;
  const double degrees = std::fmod(360 + std::atan2(b, a) * 180 / std::numbers::pi, 360);
  if (!(std::hypot(a, b) >= kMinChroma && degrees < 361)) return "";
  return std::ranges::find_if(kHues, [&](const auto& entry) { return degrees < entry.first; })
      ->second;
}

}  // namespace

std::optional<JerseyPair> ClusterJerseys(std::span<const JerseyPair> plays) {
  constexpr int kIterations = 3;
  if (plays.empty()) return std::nullopt;
  JerseyPair centers = {Lab{-50, 128, 128}, Lab{50, 128, 128}};
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    std::vector<JerseyPair> matched(plays.begin(), plays.end());
    for (JerseyPair& pair : matched) {
      if (TeamsAreSwapped(pair, centers)) std::swap(pair[0], pair[1]);
    }
    for (size_t team = 0; team < 2; ++team) {
      for (size_t channel = 0; channel < 3; ++channel) {
        std::vector<double> values;
        values.reserve(matched.size());
        for (const JerseyPair& pair : matched) values.push_back(pair.at(team).at(channel));
        centers.at(team).at(channel) = Median(std::move(values));
      }
    }
  }
  return centers;
}

bool TeamsAreSwapped(const JerseyPair& play, const JerseyPair& game) {
  return ColorDistance(play[0], game[1]) + ColorDistance(play[1], game[0]) <
         ColorDistance(play[0], game[0]) + ColorDistance(play[1], game[1]);
}

std::array<std::string, 2> ColorNames(const JerseyPair& jerseys) {
  constexpr double kDarkerThanTurf = -10;
  std::array names = {HueName(jerseys[0]), HueName(jerseys[1])};
  const size_t darker = jerseys[0][0] <= jerseys[1][0] ? 0 : 1;
  if (names[0] == names[1]) {
    // One team always wears white, so the lighter of two plain jerseys is white even on dim film.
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

bool IsColorName(std::string_view name) {
  if (name == "dark" || name == "white") return true;
  if (name.starts_with("dark ") || name.starts_with("light "))
    name.remove_prefix(name.find(' ') + 1);
  return std::ranges::any_of(kHues, [&](const auto& hue) { return name == hue.second; });
}

}  // namespace filmroom::labeling
