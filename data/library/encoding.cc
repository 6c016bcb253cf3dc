#include "data/library/encoding.h"

#include <algorithm>

#include "data/model/statistics.h"
#include "data/tables/columns.h"

namespace filmroom::library {
namespace {

void SpotColumns(auto& play, auto&& visit) {
  visit("spot_x", play.chart.scrimmage.spot.x);
  visit("spot_y", play.chart.scrimmage.spot.y);
}

void TrackColumns(auto& track, auto&& visit) {
  visit("player", track.player);
  visit("team", track.team);
}

void StateColumns(auto& state, auto&& visit) {
  visit("tick", state.tick);
  tables::BallPerceptColumns(state.ball, visit);
}

void CameraColumns(auto& footage, auto&& visit) {
  visit("x", footage.mount.x);
  visit("y", footage.mount.y);
  visit("height", footage.mount.height);
  visit("distortion", footage.mount.distortion);
  visit("crown", footage.mount.crown);
  visit("field_width", footage.mount.field_width);
  visit("width_px", footage.mount.width_px);
  visit("height_px", footage.mount.height_px);
  visit("picture_time_s", footage.picture_time_s);
}

void AimColumns(auto& timed, auto&& visit) {
  visit("time_s", timed.time_s);
  visit("pan_rad", timed.aim.pan_rad);
  visit("tilt_rad", timed.aim.tilt_rad);
  visit("roll_rad", timed.aim.roll_rad);
  visit("focal_px", timed.aim.focal_px);
}

void LookColumns(auto& look, auto&& visit) {
  visit("field", look.field);
  visit("turf_l", look.turf[0]);
  visit("turf_a", look.turf[1]);
  visit("turf_b", look.turf[2]);
  visit("is_clear", look.is_clear);
  visit("help", look.help);
}

void KitColumns(auto& kit, auto&& visit) {
  visit("team", kit.team);
  size_t colour = 0;
  for (const std::string part : {"helmet_", "jersey_", "trousers_", "socks_"}) {
    for (const char channel : {'l', 'a', 'b'}) visit(part + channel, kit.colours.at(colour++));
  }
  visit("jersey_contrast", kit.colours.at(colour++));
  visit("trousers_contrast", kit.colours.at(colour++));
}

void RolloutTrackColumns(auto& track, auto&& visit) {
  visit("player", track.player);
  visit("side", track.side);
  visit("role", track.role);
}

// A play's layout is written once, and walked by one of these two to write it or to read it.
// A child table's `parent` column holds the number of a row of its parent table.
struct Writer {
  void List(const char* table, const auto& rows, const auto& columns) {
    for (const auto& row : rows) columns(row, Appender(archive[table]));
  }

  void Children(const char* table, const auto& parents, auto member, const auto& columns) {
    int number = 0;
    for (const auto& parent : parents) {
      for (const auto& row : parent.*member) {
        Appender append(archive[table]);
        append("parent", number);
        columns(row, append);
      }
      ++number;
    }
  }

  Archive archive;
};

struct Reader {
  void List(const char* table, auto& rows, const auto& columns) const {
    for (const Row& row : RowsOf(archive, table)) columns(rows.emplace_back(), row);
  }

  void Children(const char* table, auto& parents, auto member, const auto& columns) const {
    for (const Row& row : RowsOf(archive, table))
      columns((row.Pick("parent", parents).*member).emplace_back(), row);
  }

  const Archive& archive;
};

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
  walker.Children("samples", play.tracks, &Track::samples,
                  [](auto& row, auto&& visit) { tables::SampleColumns(row, visit); });
  walker.List("states", play.percepts, [](auto& row, auto&& visit) { StateColumns(row, visit); });
  walker.Children("percepts", play.percepts, &PerceptualState::players,
                  [](auto& row, auto&& visit) { tables::PlayerPerceptColumns(row, visit); });
  walker.List("aims", play.footage.aims, [](auto& row, auto&& visit) { AimColumns(row, visit); });
  walker.List("kits", play.look.kits, [](auto& row, auto&& visit) { KitColumns(row, visit); });
}

// What the rest of the program takes for granted.
void CheckWhole(const Play& play) {
  const bool tracked =
      std::ranges::none_of(play.tracks, [](const Track& track) { return track.samples.empty(); });
  const bool perceived = std::ranges::all_of(play.percepts, [&](const PerceptualState& state) {
    return state.players.size() == play.chart.players.size();
  });
  const bool two_teams =
      std::ranges::all_of(play.look.kits, [](const Kit& kit) { return kit.team < 2; });
  if (play.id.empty() || !tracked || !perceived || !two_teams)
    throw DamagedArchive("its tables do not agree");
}

}  // namespace

Archive EncodePlay(const Play& play) {
  Writer writer;
  Appender facts(writer.archive["play"]);
  tables::PlayColumns(play, facts);
  SpotColumns(play, facts);
  PlayLayout(play, writer);
  if (!play.footage.aims.empty()) {
    CameraColumns(play.footage, Appender(writer.archive["camera"]));
    writer.archive["picture"]["jpeg"] = play.footage.picture_jpeg;
  }
  if (play.look != Look{}) LookColumns(play.look, Appender(writer.archive["look"]));
  if (play.origin != Origin{})
    tables::OriginColumns(play.origin, Appender(writer.archive["origin"]));
  return std::move(writer.archive);
}

Play DecodePlay(const Archive& archive) {
  Play play;
  for (const Row& row : RowsOf(archive, "play")) {
    tables::PlayColumns(play, row);
    SpotColumns(play, row);
  }
  const Reader reader{archive};
  PlayLayout(play, reader);
  for (const Row& row : RowsOf(archive, "camera")) CameraColumns(play.footage, row);
  for (const Row& row : RowsOf(archive, "look")) LookColumns(play.look, row);
  for (const Row& row : RowsOf(archive, "origin")) tables::OriginColumns(play.origin, row);
  if (archive.contains("picture")) {
    for (const auto& [name, column] : archive.at("picture")) {
      if (name == "jpeg" && std::holds_alternative<Bytes>(column))
        play.footage.picture_jpeg = std::get<Bytes>(column);
    }
  }
  CheckWhole(play);
  return play;
}

Archive EncodeRollouts(std::span<const Rollout> rollouts) {
  Writer writer;
  writer.List("rollouts", rollouts,
              [](auto& row, auto&& visit) { tables::RolloutColumns(row, visit); });
  writer.Children("tracks", rollouts, &Rollout::tracks,
                  [](auto& row, auto&& visit) { RolloutTrackColumns(row, visit); });
  std::vector<RolloutTrack> tracks;
  for (const Rollout& rollout : rollouts)
    std::ranges::copy(rollout.tracks, std::back_inserter(tracks));
  writer.Children("points", tracks, &RolloutTrack::path,
                  [](auto& row, auto&& visit) { tables::PlaceColumns(row, visit); });
  return std::move(writer.archive);
}

std::vector<Rollout> DecodeRollouts(const Archive& archive) {
  std::vector<Rollout> rollouts;
  const Reader reader{archive};
  reader.List("rollouts", rollouts,
              [](auto& row, auto&& visit) { tables::RolloutColumns(row, visit); });
  reader.Children("tracks", rollouts, &Rollout::tracks,
                  [](auto& row, auto&& visit) { RolloutTrackColumns(row, visit); });
  std::vector<RolloutTrack*> tracks;
  for (Rollout& rollout : rollouts) {
    for (RolloutTrack& track : rollout.tracks) tracks.push_back(&track);
  }
  for (const Row& row : RowsOf(archive, "points"))
    tables::PlaceColumns(row.Pick("parent", tracks)->path.emplace_back(), row);
  return rollouts;
}

}  // namespace filmroom::library
