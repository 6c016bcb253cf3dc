#include "data/library/encoding.h"

#include <algorithm>

#include <cmath>
#include "data/base/statistics.h"
#include "data/library/layout.h"
#include "data/library/recording_encoding.h"
#include "data/tables/columns.h"

namespace filmroom::library {
namespace {

void TrackColumns(auto& track, auto&& visit) {
  visit("player", track.player);
  visit("team", track.team);
}

void StateColumns(auto& state, auto&& visit) {
  visit("tick", state.tick);
  tables::BallPerceptColumns(state.ball, visit);
}

void CameraColumns(auto& footage, auto&& visit) {
  RigColumns(footage.rig, visit);
  visit("picture_time_s", footage.picture_time_s);
}

void AimColumns(auto& timed, auto&& visit) {
  visit("time_s", timed.time_s);
  PanTiltZoomColumns(timed.aim, visit);
}

void AppearanceColumns(auto& appearance, auto&& visit) {
  visit("field", appearance.field);
  visit("turf_l", appearance.turf[0]);
  visit("turf_a", appearance.turf[1]);
  visit("turf_b", appearance.turf[2]);
  visit("is_clear", appearance.is_clear);
  visit("help", appearance.prior);
}

void UniformColumns(auto& uniform, auto&& visit) {
  visit("team", uniform.team);
  size_t color = 0;
  for (const std::string part : {"helmet_", "jersey_", "trousers_", "socks_"}) {
    for (const char channel : {'l', 'a', 'b'}) visit(part + channel, uniform.colors.at(color++));
  }
  visit("jersey_contrast", uniform.colors.at(color++));
  visit("trousers_contrast", uniform.colors.at(color++));
}

void RolloutTrackColumns(auto& track, auto&& visit) {
  visit("player", track.player);
  visit("side", track.side);
  visit("role", track.role);
}

void PlayLayout(auto& play, auto& walker) {
  walker.List("players", play.chart.players,
              [](auto& row, auto&& visit) { tables::PlayerColumns(row, visit); });
  walker.Children("activities", play.chart.players, &PlayerChart::activities,
                  [](auto& row, auto&& visit) { tables::IntervalColumns(row, visit); });
  walker.List("events", play.chart.events,
              [](auto& row, auto&& visit) { tables::EventColumns(row, visit); });
  walker.List("confidences", play.chart.confidences,
              [](auto& row, auto&& visit) { tables::ConfidenceColumns(row, visit); });
  walker.List("tracks", play.tracks, [](auto& row, auto&& visit) { TrackColumns(row, visit); });
  walker.Children("samples", play.tracks, &Track::samples, [](auto& row, auto&& visit) {
    tables::SampleColumns(row, visit);
    CovarianceColumns(row.covariance, visit);
  });
  walker.List("states", play.percepts, [](auto& row, auto&& visit) { StateColumns(row, visit); });
  walker.Children("percepts", play.percepts, &PerceptualState::players,
                  [](auto& row, auto&& visit) { tables::PlayerPerceptColumns(row, visit); });
  walker.List("aims", play.footage.aims, [](auto& row, auto&& visit) { AimColumns(row, visit); });
  walker.List("freezes", play.footage.freezes, [](auto& row, auto&& visit) {
    visit("time_s", row.time_s);
    visit("held_s", row.held_s);
  });
  walker.List("kits", play.appearance.uniforms,
              [](auto& row, auto&& visit) { UniformColumns(row, visit); });
}

// Checks what the rest of the program takes for granted.
void CheckWhole(const Play& play) {
  const bool tracked =
      std::ranges::none_of(play.tracks, [](const Track& track) { return track.samples.empty(); });
  const bool perceived = std::ranges::all_of(play.percepts, [&](const PerceptualState& state) {
    return state.players.size() == play.chart.players.size();
  });
  const bool two_teams = std::ranges::all_of(
      play.appearance.uniforms, [](const UniformSample& uniform) { return uniform.team < 2; });
  const bool on_field = std::abs(play.chart.chances.gain.first_yd) < 1000;
  const bool supported =
      std::ranges::count(kSupportedPlayersASide, play.PlayedField().players_a_side) > 0;
  if (play.id.empty() || !supported || !on_field || !tracked || !perceived || !two_teams)
    throw DamagedArchive("its tables do not agree");
}

}  // namespace

Archive EncodePlay(const StoredPlay& stored) {
  const Play& play = stored.play;
  LayoutWriter writer;
  Appender facts(writer.archive["play"]);
  FactColumns(play, facts);
  PlayLayout(play, writer);
  if (!play.footage.aims.empty()) {
    CameraColumns(play.footage, Appender(writer.archive["camera"]));
    writer.archive["picture"]["jpeg"] = play.footage.picture_jpeg;
  }
  if (play.appearance != ClipAppearance{})
    AppearanceColumns(play.appearance, Appender(writer.archive["look"]));
  if (play.origin != Origin{})
    tables::OriginColumns(play.origin, Appender(writer.archive["origin"]));
  if (stored.recording) EncodeRecording(*stored.recording, writer);
  return std::move(writer.archive);
}

StoredPlay DecodePlay(const Archive& archive) {
  Play play;
  for (const Row& row : RowsOf(archive, "play")) FactColumns(play, row);
  const LayoutReader reader{archive};
  PlayLayout(play, reader);
  for (const Row& row : RowsOf(archive, "camera")) CameraColumns(play.footage, row);
  for (const Row& row : RowsOf(archive, "look")) AppearanceColumns(play.appearance, row);
  for (const Row& row : RowsOf(archive, "origin")) tables::OriginColumns(play.origin, row);
  if (archive.contains("picture")) play.footage.picture_jpeg = BytesIn(archive, "picture", "jpeg");
  CheckWhole(play);
  std::optional<Recording> recording = DecodeRecording(archive, play);
  return {std::move(play), std::move(recording)};
}

Archive EncodeRollouts(std::span<const Rollout> rollouts) {
  LayoutWriter writer;
  writer.List("rollouts", rollouts,
              [](auto& row, auto&& visit) { tables::RolloutColumns(row, visit); });
  writer.Children("tracks", rollouts, &Rollout::tracks,
                  [](auto& row, auto&& visit) { RolloutTrackColumns(row, visit); });
  writer.Children("ball", rollouts, &Rollout::ball,
                  [](auto& row, auto&& visit) { tables::PlaceColumns(row, visit); });
  std::vector<RolloutTrack> tracks;
  for (const Rollout& rollout : rollouts)
    std::ranges::copy(rollout.tracks, std::back_inserter(tracks));
  writer.Children("points", tracks, &RolloutTrack::path,
                  [](auto& row, auto&& visit) { tables::PlaceColumns(row, visit); });
  return std::move(writer.archive);
}

std::vector<Rollout> DecodeRollouts(const Archive& archive) {
  std::vector<Rollout> rollouts;
  const LayoutReader reader{archive};
  reader.List("rollouts", rollouts,
              [](auto& row, auto&& visit) { tables::RolloutColumns(row, visit); });
  reader.Children("tracks", rollouts, &Rollout::tracks,
                  [](auto& row, auto&& visit) { RolloutTrackColumns(row, visit); });
  reader.Children("ball", rollouts, &Rollout::ball,
                  [](auto& row, auto&& visit) { tables::PlaceColumns(row, visit); });
  std::vector<RolloutTrack*> tracks;
  for (Rollout& rollout : rollouts) {
    for (RolloutTrack& track : rollout.tracks) tracks.push_back(&track);
  }
  for (const Row& row : RowsOf(archive, "points"))
    tables::PlaceColumns(row.Pick("parent", tracks)->path.emplace_back(), row);
  return rollouts;
}

}  // namespace filmroom::library
