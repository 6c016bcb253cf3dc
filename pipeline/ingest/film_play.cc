#include "pipeline/ingest/film_play.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "data/model/statistics.h"
#include "labeling/lineup/line.h"
#include "labeling/lineup/snap.h"
#include "tracking/players/player_tracks.h"
#include "tracking/players/roll_call.h"
#include "tracking/players/rough_tracks.h"

namespace filmroom::pipeline {
namespace {

using tracking::KnownPlayer;

// Nobody lines up this far onto the other team's side, whatever his colours seem to be.
constexpr double kOffsideYd = 1;
// There is no room for another man among the linemen: he is one of them, detected twice.
constexpr double kLineDepthYd = -2.6;
constexpr double kShouldersYd = 0.7;
constexpr double kLeastTicksFound = 0.45;
constexpr double kLeastShareObserved = 0.6;

std::optional<labeling::Line> LineOf(std::span<const KnownPlayer> players,
                                     const tracking::RegisteredShot& shot) {
  Recording instant{.field = shot.field, .error_yd = tracking::UsualError(shot.snapshots)};
  for (const KnownPlayer& player : players)
    instant.tracks.push_back({"", player.team, {{0, player.position}}});
  return labeling::FindLine(instant, 0);
}

// Puts everyone on his own side of the line, and the linemen and quarterback first, with those of
// them who are hidden.
std::vector<KnownPlayer> InFormation(std::vector<KnownPlayer> players, const labeling::Line& line) {
  std::vector<KnownPlayer> ordered;
  std::vector<bool> placed(players.size(), false);
  for (const labeling::Slot& slot : line.slots) {
    ordered.push_back(slot.track ? players[*slot.track]
                                 : KnownPlayer{line.offense_team, slot.position, {}, false});
    if (slot.track) placed[*slot.track] = true;
  }
  const double left_tackle = line.scrimmage.OffenseFromField(line.linemen().front().position).x;
  const double right_tackle = line.scrimmage.OffenseFromField(line.linemen().back().position).x;
  for (size_t i = 0; i < players.size(); ++i) {
    const auto [lateral, downfield] = line.scrimmage.OffenseFromField(players[i].position);
    if (std::abs(downfield) > kOffsideYd)
      players[i].team = downfield < 0 ? line.offense_team : 1 - line.offense_team;
    const bool doubled = players[i].team == line.offense_team && downfield > kLineDepthYd &&
                         lateral > left_tackle - kShouldersYd &&
                         lateral < right_tackle + kShouldersYd;
    if (!placed[i] && !doubled) ordered.push_back(players[i]);
  }
  return ordered;
}

// The surplus are officials and doubles, and the least attested.
void KeepHeadCount(std::vector<KnownPlayer>& players, int players_a_side) {
  std::array<int, 2> counts = {0, 0};
  std::vector<KnownPlayer> kept;
  for (const KnownPlayer& player : players) {
    if (++counts.at(player.team) <= players_a_side) kept.push_back(player);
  }
  players = std::move(kept);
}

std::vector<KnownPlayer> LineUp(tracking::RegisteredShot& shot, std::span<const Track> rough,
                                double snap_s) {
  std::vector<KnownPlayer> players = tracking::PlayersAround(shot.snapshots, rough, snap_s);
  std::optional<labeling::Line> line = LineOf(players, shot);
  if (!line) return players;
  const bool offense_on_left = line->scrimmage.direction == Direction::kRight;
  tracking::SplitTeamsAtLine(shot.snapshots, snap_s, line->scrimmage.spot.x,
                             offense_on_left ? line->offense_team : 1 - line->offense_team);
  players =
      tracking::PlayersAround(shot.snapshots, tracking::LinkSightings(shot.snapshots), snap_s);
  line = LineOf(players, shot);
  return line ? InFormation(std::move(players), *line) : players;
}

void DoubtTracks(Play& play) {
  const double from_s = play.chart.snap_s.value_or(play.footage.picture_time_s);
  const double to_s = play.chart.end_s.value_or(from_s);
  int unseen_at_snap = 0;
  int receivers_unseen = 0;
  std::vector<bool> observed;
  for (size_t i = 0; i < play.tracks.size(); ++i) {
    bool seen_at_snap = false;
    for (const TrackSample& sample : play.tracks[i].samples) {
      seen_at_snap |= sample.observed && std::abs(sample.time_s - from_s) < 0.6;
      if (sample.time_s >= from_s && sample.time_s <= to_s) observed.push_back(sample.observed);
    }
    const auto seen_near_end = [&](double before_s) {
      return play.tracks[i].ObservedAt(to_s - before_s);
    };
    receivers_unseen += !play.chart.players[i].route.empty() &&
                                std::ranges::none_of(std::array{0.0, 0.3, 0.6}, seen_near_end)
                            ? 1
                            : 0;
    unseen_at_snap += !seen_at_snap && play.chart.players[i].side == Side::kOffense ? 1 : 0;
  }
  // Who caught a pass, if anyone, shows only in how the players downfield move.
  if (play.chart.call.type == PlayType::kPass && receivers_unseen >= 2)
    play.Doubt("the receivers leave the picture");
  if (unseen_at_snap > 0)
    play.Doubt(fmt::format("{} of the offense not seen at the snap", unseen_at_snap));
  if (static_cast<double>(std::ranges::count(observed, true)) <
      kLeastShareObserved * Count(observed)) {
    play.Doubt("the players are hidden for much of the play");
  }
}

}  // namespace

Recording TrackShot(tracking::RegisteredShot& shot) {
  std::vector<Track> rough = tracking::LinkSightings(shot.snapshots);
  std::optional<labeling::Snap> snap = labeling::FindSnap(rough);
  if (!snap) {
    // The uniforms may be too alike to cluster. Then the snap's movement must show who is who.
    snap = labeling::FindSnap(rough, {.teams_are_known = false});
    if (snap) {
      tracking::SplitTeamsAtLine(shot.snapshots, snap->time_s, snap->line_x, 0);
      rough = tracking::LinkSightings(shot.snapshots);
    }
  }
  const double anchor_s = snap ? snap->time_s : tracking::ClearestMoment(shot.snapshots);
  const bool lined_up = snap || shot.snapshots.size() == 1;
  std::vector<KnownPlayer> players = lined_up
                                         ? LineUp(shot, rough, anchor_s)
                                         : tracking::PlayersAround(shot.snapshots, rough, anchor_s);
  KeepHeadCount(players, shot.field.players_a_side);
  return {shot.field, shot.x_is_absolute,
          tracking::TrackPlayers(shot.snapshots, anchor_s, players, shot.field.players_a_side),
          tracking::UsualError(shot.snapshots)};
}

Play LabelShot(const tracking::RegisteredShot& shot, const Recording& recording,
               const labeling::Knowledge& knowledge) {
  Play play = labeling::LabelPlay(recording, knowledge);
  play.footage = shot.FootageAround(play.chart.snap_s.value_or(shot.snapshots.front().time_s));
  if (play.status == Status::kSkipped) return play;
  if (!shot.field_is_certain) play.Doubt("the field's code is a guess; give it with --field");
  if (shot.ticks_found < kLeastTicksFound)
    play.Doubt("few hash marks lie where this field's code puts them");
  if (!shot.x_is_absolute && play.chart.scrimmage.direction == Direction::kUnknown) {
    play.Doubt("no numeral could be read");
  }
  DoubtTracks(play);
  return play;
}

}  // namespace filmroom::pipeline
