#include "data/library/recording_encoding.h"

#include "data/tables/columns.h"

namespace filmroom::library {
namespace {

void FilmingColumns(auto& filming, auto&& visit) {
  visit("snap_s", filming.snap_s);
  visit("snap_confidence", filming.snap_confidence);
  visit("opens_after_snap", filming.opens_after_snap);
  visit("teams_are_clear", filming.teams_are_clear);
  visit("player_height_yd", filming.player_height_yd);
  visit("ball_was_sought", filming.ball_was_sought);
  visit("repeated_frames", filming.repeated_frames);
  visit("basis", filming.registration.basis);
  visit("field_is_certain", filming.registration.field_is_certain);
  visit("camera_is_certain", filming.registration.camera_is_certain);
  visit("ticks_found", filming.registration.ticks_found);
}

void ViewColumns(auto& view, auto&& visit) {
  visit("time_s", view.time_s);
  for (size_t i = 0; i < view.corners.size(); ++i) {
    visit("x" + std::to_string(i), view.corners.at(i).x);
    visit("y" + std::to_string(i), view.corners.at(i).y);
  }
}

void FlightColumns(auto& flight, auto&& visit) {
  visit("from_s", flight.from_s);
  visit("to_s", flight.to_s);
  visit("x", flight.position.x);
  visit("y", flight.position.y);
  visit("x_speed", flight.velocity.x);
  visit("y_speed", flight.velocity.y);
  visit("height", flight.height_yd);
  visit("climb", flight.climb_yd_per_s);
}

void ReadingColumns(auto& reading, auto&& visit) {
  visit("chance", reading.chance);
  visit("offense_team", reading.offense_team);
  visit("direction", reading.scrimmage.direction);
  visit("spot_x", reading.scrimmage.spot.x);
  visit("spot_y", reading.scrimmage.spot.y);
}

void LineupPlayerColumns(auto& player, auto&& visit) {
  visit("team", player.team);
  visit("x", player.position.x);
  visit("y", player.position.y);
  CovarianceColumns(player.covariance, visit);
  visit("x_speed", player.velocity.x);
  visit("y_speed", player.velocity.y);
  visit("seen", player.seen);
  visit("role", player.role);
}

void RecordingLayout(auto& recording, auto& walker) {
  walker.Optional("filming", recording.filming,
                  [](auto& row, auto&& visit) { FilmingColumns(row, visit); });
  if (recording.filming) {
    walker.List("views", recording.filming->views,
                [](auto& row, auto&& visit) { ViewColumns(row, visit); });
    walker.List("flights", recording.filming->flights,
                [](auto& row, auto&& visit) { FlightColumns(row, visit); });
    walker.List("lineups", recording.filming->lineup,
                [](auto& row, auto&& visit) { ReadingColumns(row, visit); });
    walker.Children("lineup_players", recording.filming->lineup, &LineupReading::players,
                    [](auto& row, auto&& visit) { LineupPlayerColumns(row, visit); });
  }
  walker.Optional("ball", recording.ball,
                  [](auto& row, auto&& visit) { visit("player", row.player); });
  if (recording.ball) {
    walker.List("ball_samples", recording.ball->samples,
                [](auto& row, auto&& visit) { tables::SampleColumns(row, visit); });
  }
  walker.List("table_events", recording.events,
              [](auto& row, auto&& visit) { tables::EventColumns(row, visit); });
}

}  // namespace

void EncodeRecording(const Recording& recording, LayoutWriter& writer) {
  Appender(writer.archive["recording"])("x_is_absolute", recording.x_is_absolute);
  RecordingLayout(recording, writer);
  for (const auto& [player, position] : recording.roster_positions) {
    Appender append(writer.archive["roster"]);
    append("player", player);
    append("position", position);
  }
}

std::optional<Recording> DecodeRecording(const Archive& archive, const ChartedPlay& play) {
  const std::vector<Row> rows = RowsOf(archive, "recording");
  if (rows.empty()) return std::nullopt;
  Recording recording{play.PlayedField(), rows.front().Get<bool>("x_is_absolute"), play.tracks};
  const LayoutReader reader{archive};
  RecordingLayout(recording, reader);
  for (const Row& row : RowsOf(archive, "roster"))
    row("position", recording.roster_positions[row.Get<std::string>("player")]);
  if (recording.ball && recording.ball->samples.empty())
    throw DamagedArchive("its ball has no track");
  if (recording.filming && !recording.filming->lineup.empty() &&
      recording.filming->lineup.front().players.size() > recording.tracks.size())
    throw DamagedArchive("its formation has more players than its tracks");
  return recording;
}

}  // namespace filmroom::library
