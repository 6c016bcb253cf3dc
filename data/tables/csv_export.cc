#include "data/tables/csv_export.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/tables/columns.h"

namespace filmroom::tables {

CsvExport::CsvExport(const std::filesystem::path& folder, const OutputGuard& guard)
    : plays_(folder / "plays.csv", guard),
      players_(folder / "players.csv", guard),
      tracks_(folder / "tracks.csv", guard),
      events_(folder / "events.csv", guard),
      activities_(folder / "activities.csv", guard),
      confidences_(folder / "confidences.csv", guard),
      percepts_(folder / "percepts.csv", guard),
      rollouts_(folder, guard) {
  // A play with one blank row for every table writes the headers, even for an empty library.
  Play blank{{.tracks = {Track{.samples = {{}}}}, .percepts = {PerceptualState{.players = {{}}}}}};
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
  LaterPlayColumns(play, plays_);
  LaterTagColumns(play, plays_);
  plays_("players",
         play.field.empty() ? std::nullopt : std::optional(play.PlayedField().players_a_side));
  DefenseColumns(play.chart.front, plays_);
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

std::vector<CsvWriter*> CsvExport::Writers() {
  std::vector writers = {&plays_,      &players_,     &tracks_,  &events_,
                         &activities_, &confidences_, &percepts_};
  std::ranges::copy(rollouts_.Writers(), std::back_inserter(writers));
  return writers;
}

void CsvExport::Close() {
  for (CsvWriter* table : Writers()) table->Close();
}

RolloutExport::RolloutExport(const std::filesystem::path& folder, const OutputGuard& guard)
    : rollouts_(folder / "rollouts.csv", guard),
      rollout_tracks_(folder / "rollout_tracks.csv", guard),
      rollout_defense_(folder / "rollout_defense.csv", guard),
      rollout_ball_(folder / "rollout_ball.csv", guard) {
  // A blank row writes the headers.
  const Rollout blank{
      .tracks = {{.side = Side::kOffense, .path = {{}}}, {.side = Side::kDefense, .path = {{}}}},
      .ball = {{}}};
  Add("", {&blank, 1});
}

void RolloutExport::Add(const std::string& play_id, std::span<const Rollout> rollouts) {
  for (int run = 0; run < Count(rollouts); ++run) {
    const auto start_row = [&](CsvWriter& table) -> CsvWriter& {
      table("play", play_id);
      table("run", run);
      return table;
    };
    RolloutColumns(rollouts[run], start_row(rollouts_));
    rollouts_.EndRow();
    for (const RolloutTrack& track : rollouts[run].tracks) {
      CsvWriter& table = track.side == Side::kOffense ? rollout_tracks_ : rollout_defense_;
      for (int tick = 0; tick < Count(track.path); ++tick) {
        start_row(table)("player", track.player);
        table("time_s", tick * kTickS);
        PlaceColumns(track.path[tick], table);
        table("role", track.role);
        table.EndRow();
      }
    }
    for (int tick = 0; tick < Count(rollouts[run].ball); ++tick) {
      start_row(rollout_ball_)("time_s", tick * kTickS);
      PlaceColumns(rollouts[run].ball[tick], rollout_ball_);
      rollout_ball_.EndRow();
    }
  }
}

std::vector<CsvWriter*> RolloutExport::Writers() {
  return {&rollouts_, &rollout_tracks_, &rollout_defense_, &rollout_ball_};
}

void RolloutExport::Close() {
  for (CsvWriter* table : Writers()) table->Close();
}

}  // namespace filmroom::tables
