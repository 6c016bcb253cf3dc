#include "data/tables/csv_export.h"

#include <algorithm>

#include "data/model/statistics.h"
#include "data/tables/columns.h"

namespace filmroom::tables {

CsvExport::CsvExport(const std::filesystem::path& folder)
    : plays_(folder / "plays.csv"),
      players_(folder / "players.csv"),
      tracks_(folder / "tracks.csv"),
      events_(folder / "events.csv"),
      activities_(folder / "activities.csv"),
      confidences_(folder / "confidences.csv"),
      percepts_(folder / "percepts.csv"),
      rollouts_(folder) {
  // A play with one blank row for every table writes the headers, even for an empty library.
  Play blank{.tracks = {Track{.samples = {{}}}}, .percepts = {PerceptualState{.players = {{}}}}};
  blank.chart.players = {PlayerChart{.activities = {{}}}};
  blank.chart.events.resize(1);
  blank.chart.confidences.resize(1);
  Add(blank, {});
}

void CsvExport::Add(const Play& play, std::span<const Rollout> rollouts) {
  const auto start_row = [&](CsvWriter& table) -> CsvWriter& {
    table("play", play.id);
    return table;
  };
  PlayColumns(play, plays_);
  TagColumns(play, plays_);
  plays_.EndRow();
  for (const PlayerChart& player : play.chart.players) {
    PlayerColumns(player, start_row(players_));
    players_.EndRow();
    for (const ActivityInterval& interval : player.activities) {
      start_row(activities_)("player", player.player);
      IntervalColumns(interval, activities_);
      activities_.EndRow();
    }
  }
  for (const Track& track : play.tracks) {
    const auto player = std::ranges::find(play.chart.players, track.player, &PlayerChart::player);
    for (const TrackSample& sample : track.samples) {
      start_row(tracks_)("player", track.player);
      tracks_("side", player == play.chart.players.end() ? Side::kUnknown : player->side);
      SampleColumns(sample, tracks_);
      tracks_("team", track.team);
      tracks_.EndRow();
    }
  }
  for (const Event& event : play.chart.events) {
    EventColumns(event, start_row(events_));
    events_.EndRow();
  }
  for (const Confidence& confidence : play.chart.confidences) {
    ConfidenceColumns(confidence, start_row(confidences_));
    confidences_.EndRow();
  }
  for (const PerceptualState& state : play.percepts) {
    for (const PlayerPercept& player : state.players) {
      start_row(percepts_)("time_s", state.tick * kTickS);
      PlayerPerceptColumns(player, percepts_);
      BallPerceptColumns(state.ball, percepts_);
      percepts_.EndRow();
    }
  }
  rollouts_.Add(play.id, rollouts);
}

void CsvExport::Close() {
  for (CsvWriter* table :
       {&plays_, &players_, &tracks_, &events_, &activities_, &confidences_, &percepts_})
    table->Close();
  rollouts_.Close();
}

RolloutExport::RolloutExport(const std::filesystem::path& folder)
    : rollouts_(folder / "rollouts.csv"), rollout_tracks_(folder / "rollout_tracks.csv") {
  // A blank row writes the headers.
  const Rollout blank{.tracks = {RolloutTrack{.side = Side::kOffense, .path = {{}}}}};
  Add("", {&blank, 1});
}

void RolloutExport::Add(const std::string& play_id, std::span<const Rollout> rollouts) {
  for (int run = 0; run < Count(rollouts); ++run) {
    rollouts_("play", play_id);
    rollouts_("run", run);
    RolloutColumns(rollouts[run], rollouts_);
    rollouts_.EndRow();
    for (const RolloutTrack& track : rollouts[run].tracks) {
      for (int tick = 0; track.side == Side::kOffense && tick < Count(track.path); ++tick) {
        rollout_tracks_("play", play_id);
        rollout_tracks_("run", run);
        rollout_tracks_("player", track.player);
        rollout_tracks_("time_s", tick * kTickS);
        PlaceColumns(track.path[tick], rollout_tracks_);
        rollout_tracks_("role", track.role);
        rollout_tracks_.EndRow();
      }
    }
  }
}

void RolloutExport::Close() {
  rollouts_.Close();
  rollout_tracks_.Close();
}

}  // namespace filmroom::tables
