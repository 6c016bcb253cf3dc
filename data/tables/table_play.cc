#include "data/tables/table_play.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace filmroom::tables {
namespace {

constexpr double kUsualFrameS = 0.1;
constexpr double kHalfDayS = 12 * 3600;
// Larger clock values are times of day or since 1970, not seconds into a recording.
constexpr double kLongestRecordingS = 6 * 3600;
// Players stray a few yards off the field. Most of them far off it means other units or axes.
constexpr double kFarOffFieldYd = 8;

// Frames are a tenth of a second apart, unless the clock clearly says otherwise. It is not trusted
// further than that, since it is often cut to whole seconds or mangled by a spreadsheet.
double FrameSeconds(const TrackingRow& first, const TrackingRow& last) {
  const double frames = last.frame - first.frame;
  const double seconds = last.clock_s - first.clock_s;
  const bool differs = seconds > 1 && seconds < 59 &&
                       std::abs(seconds - frames * kUsualFrameS) > 1.05 + 0.02 * frames;
  return differs && frames / seconds >= 1 ? 1 / std::round(frames / seconds) : kUsualFrameS;
}

// Leaves each row's time since the play's first row in its clock.
void SetTimes(std::vector<TrackingRow>& rows) {
  if (!std::isnan(rows.front().frame)) {
    const auto [first, last] = std::ranges::minmax(rows, {}, &TrackingRow::frame);
    const double frame_s = FrameSeconds(first, last);
    for (TrackingRow& row : rows) row.clock_s = (row.frame - first.frame) * frame_s;
    return;
  }
  const double latest_s = std::ranges::max(rows, {}, &TrackingRow::clock_s).clock_s;
  for (TrackingRow& row : rows) {
    // The play ran over midnight, or over one o'clock on a twelve-hour clock.
    row.clock_s += kHalfDayS * std::round((latest_s - row.clock_s) / kHalfDayS);
  }
  const double first_s = std::ranges::min(rows, {}, &TrackingRow::clock_s).clock_s;
  if (rows.front().clock_is_time_of_day || first_s > kLongestRecordingS) {
    for (TrackingRow& row : rows) row.clock_s = std::round((row.clock_s - first_s) * 1e3) / 1e3;
  }
}

struct PlayerRows {
  Track track;
  std::map<std::string, int> rows_by_team;

  // By most of his rows, so that one mistyped cell does not make a third team.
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
  if (recording.tracks.size() > kMostPlayersInPlay) {
    return fmt::format("it has {} players, over the limit of {}", recording.tracks.size(),
                       kMostPlayersInPlay);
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
  SetTimes(rows);
  std::ranges::sort(rows, {}, [](const TrackingRow& row) {
    return std::tuple(row.clock_s, row.event, std::isnan(row.x) ? 0 : row.x,
                      std::isnan(row.x) ? 0 : row.y);
  });
  if (rows.back().clock_s - rows.front().clock_s > kLongestTablePlayS) {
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
  for (auto& [id, player] : players) {
    recording.tracks.push_back(
        {id, player.Team() == *teams.begin() ? 0 : 1, std::move(player.track.samples)});
  }
  if (teams.size() == 2) play.teams = {*teams.begin(), *teams.rbegin()};
  play.fault = FaultIn(recording, teams, rows.size());
}

}  // namespace filmroom::tables
