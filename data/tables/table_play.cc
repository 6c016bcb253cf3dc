#include "data/tables/table_play.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace filmroom::tables {
namespace {

constexpr double kMaxPlayerYdPerS = 13;
constexpr double kMaxBallYdPerS = 60;
// Players stray a few yards off the field. If many are far off it, the table has other units or
// axes.
constexpr double kFarOffFieldYd = 8;

// Removes the stretches of a track that nobody could have reached and come back from: those between
// impossible steps that are brief, or that stay on one point as a tracker's "no signal" does.
void RemoveOutliers(double max_yd_per_s, Track& track) {
  constexpr double kNoiseYd = 1.5;
  constexpr double kBriefS = 0.45;
  std::vector<std::vector<TrackSample>> stretches;
  for (const TrackSample& sample : track.samples) {
    const TrackSample* last = stretches.empty() ? nullptr : &stretches.back().back();
    if (last == nullptr || Distance(last->position, sample.position) >
                               kNoiseYd + max_yd_per_s * (sample.time_s - last->time_s))
      stretches.emplace_back();
    stretches.back().push_back(sample);
  }
  if (stretches.size() == 1) return;
  std::erase_if(stretches, [&](const std::vector<TrackSample>& stretch) {
    return stretch.back().time_s - stretch.front().time_s < kBriefS ||
           std::ranges::count(stretch, stretch.front().position, &TrackSample::position) ==
               std::ssize(stretch);
  });
  if (stretches.empty()) return;
  track.samples.clear();
  for (const auto& stretch : stretches)
    std::ranges::copy(stretch, std::back_inserter(track.samples));
}

struct PlayerRows {
  Track track;
  std::map<std::string, int> rows_by_team;

  // Takes the team that most of his rows give, so that one mistyped cell does not make a third
  // team.
  const std::string& Team() const {
    return std::ranges::max_element(rows_by_team, {},
                                    [](const auto& entry) { return entry.second; })
        ->first;
  }
};

void AddSample(const TrackingRow& row, Track& track) {
  const bool repeat = !track.samples.empty() && row.clock_s - track.samples.back().time_s < 1e-3;
  if (!repeat) track.samples.push_back({row.clock_s, {row.x, row.y}, row.observed});
}

std::string FaultIn(const Recording& recording, const std::set<std::string>& teams, size_t rows) {
  if (teams.size() != 2)
    return fmt::format("it needs two teams, and has: {:.200}",
                       fmt::to_string(fmt::join(teams, ", ")));
  if (recording.tracks.size() > kMaxPlayersInPlay) {
    return fmt::format("it has {} players, over the limit of {}", recording.tracks.size(),
                       kMaxPlayersInPlay);
  }
  size_t samples = 0;
  size_t off_field = 0;
  for (const Track& track : recording.tracks) {
    samples += track.samples.size();
    off_field += std::ranges::count_if(track.samples, [&](const TrackSample& sample) {
      const Vec2 half = {recording.field.length() / 2, recording.field.width / 2};
      const Vec2 offset = sample.position - half;
      return std::max(std::abs(offset.x) - half.x, std::abs(offset.y) - half.y) > kFarOffFieldYd;
    });
  }
  if (3 * off_field > samples)
    return "its players are far off the field; x and y must be yards from a corner";
  if (4 * samples < rows) return "most of its rows repeat a player and a time; add a frame column";
  return "";
}

}  // namespace

void Assemble(std::vector<TrackingRow> rows, std::span<const std::string> texts, TablePlay& play) {
  std::ranges::sort(rows, {}, [](const TrackingRow& row) {
    return std::tuple(row.clock_s, row.event, std::isnan(row.x) ? 0 : row.x,
                      std::isnan(row.x) ? 0 : row.y);
  });
  if (rows.back().clock_s - rows.front().clock_s > kMaxTablePlayS) {
    play.fault = "it lasts longer than the limit of 10 minutes; is its id used in several games?";
    return;
  }
  Recording& recording = play.recording;
  std::map<std::string, PlayerRows> players;
  for (const TrackingRow& row : rows) {
    const Event event{row.clock_s, static_cast<EventKind>(row.event)};
    if (row.event >= 0 && (recording.events.empty() || recording.events.back() != event)) {
      recording.events.push_back(event);
    }
    if (std::isnan(row.x)) continue;
    if (row.is_ball) {
      AddSample(row, recording.ball ? *recording.ball : recording.ball.emplace(Track{"ball"}));
      continue;
    }
    PlayerRows& player = players[texts[row.player]];
    ++player.rows_by_team[texts[row.team]];
    AddSample(row, player.track);
    if (!texts[row.position].empty())
      recording.roster_positions[texts[row.player]] = texts[row.position];
  }
  std::set<std::string> teams;
  for (const auto& [id, player] : players) teams.insert(player.Team());
  if (recording.ball) RemoveOutliers(kMaxBallYdPerS, *recording.ball);
  for (auto& [id, player] : players) {
    RemoveOutliers(kMaxPlayerYdPerS, player.track);
    recording.tracks.push_back(
        {id, player.Team() == *teams.begin() ? 0 : 1, std::move(player.track.samples)});
  }
  if (teams.size() == 2) play.teams = {*teams.begin(), *teams.rbegin()};
  play.fault = FaultIn(recording, teams, rows.size());
}

}  // namespace filmroom::tables
