#include "labeling/lineup/kicks.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "data/model/statistics.h"
#include "labeling/lineup/standing.h"

namespace filmroom::labeling {
namespace {

constexpr int kFewestCovering = 6;
constexpr double kCoverageWidthYd = 24;
constexpr double kCoverageDepthYd = 2.5;
constexpr double kCoverageSpeedYdPerS = 4;
constexpr double kNeutralZoneYd = 4;  // ten by rule, or five; the runners are already closing it

constexpr double kPunterDepthYd = 11;
constexpr double kHolderDepthYd = 5.8;
constexpr double kKickerDepthYd = 8.5;
constexpr double kKickProtectionWidthYd = 8.5;

bool CoversKickoff(std::span<const Track> tracks, std::span<const Standing> players, int team,
                   double time_s) {
  const double line_x = TeamX(players, team);
  const double sign = TeamX(players, 1 - team) > line_x ? 1 : -1;
  std::vector<double> across;
  int opponents_near = 0;
  for (const Standing& player : players) {
    const double ahead = sign * (player.position.x - line_x);
    if (player.team != team) {
      opponents_near += ahead < kNeutralZoneYd ? 1 : 0;
    } else if (std::abs(ahead) < kCoverageDepthYd &&
               sign * VelocityOver(tracks[player.track], time_s, time_s + 1).x >
                   kCoverageSpeedYdPerS) {
      across.push_back(player.position.y);
    }
  }
  return Count(across) >= kFewestCovering && opponents_near <= 1 &&
         Quantile(across, 1) - Quantile(across, 0) > kCoverageWidthYd;
}

}  // namespace

std::optional<double> FindKickoff(std::span<const Track> tracks) {
  for (const double time_s : TickTimes(tracks)) {
    const std::vector<Standing> players = StandingAt(tracks, time_s);
    for (const int team : {0, 1}) {
      if (CoversKickoff(tracks, players, team, time_s)) return time_s;
    }
  }
  return std::nullopt;
}

bool IsScrimmageKick(const Scene& scene) {
  std::vector<double> depths;  // of those behind the centre
  std::vector<double> advances;
  bool anyone_wide = false;
  for (const Actor* actor : scene.On(Side::kOffense)) {
    const Vec2 at = actor->At(0);
    if (std::abs(at.x) < 3 && at.y < -3) depths.push_back(-at.y);
    anyone_wide |= std::abs(at.x) > kKickProtectionWidthYd;
    advances.push_back(actor->At(std::min(50, scene.last_tick)).y);
  }
  // A referee taken for a player stands as deep as a punter, so the team must also run to cover.
  const bool covers = Median(advances) > 0.15 * std::min(50, scene.last_tick) - 2;
  if (Quantile(depths, 1) > kPunterDepthYd && covers) return true;
  return !anyone_wide && Count(depths) >= 2 && Quantile(depths, 0) > kHolderDepthYd &&
         Quantile(depths, 1) > kKickerDepthYd;
}

}  // namespace filmroom::labeling
