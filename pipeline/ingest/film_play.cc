#include "pipeline/ingest/film_play.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/model/statistics.h"
#include "labeling/lineup/line.h"
#include "pipeline/ingest/film_doubts.h"
#include "tracking/players/burst.h"
#include "tracking/players/player_tracks.h"
#include "tracking/players/roll_call.h"
#include "tracking/players/rough_tracks.h"
#include "tracking/players/teams.h"

namespace filmroom::pipeline {
namespace {

using tracking::KnownPlayer;

// Officials, and boxes that hold two men, keep the agreement from being complete.
constexpr double kLeastColourAgreement = 0.8;
constexpr double kOffsideYd = 2;
// Of those who stand deeper than this, only a kicker or a punter is a player, and not this wide.
constexpr double kDeepestBackYd = 9;
constexpr double kWidestKickerYd = 3.5;

std::vector<KnownPlayer> RollCall(const tracking::RegisteredShot& shot, double time_s) {
  return tracking::PlayersAround(shot.snapshots, tracking::LinkSightings(shot.snapshots), time_s);
}

std::optional<labeling::Line> LineOf(std::span<const KnownPlayer> players, Recording instant) {
  std::vector<double> team_chances;
  for (const KnownPlayer& player : players) {
    instant.tracks.push_back({"", player.team, {{0, player.position}}});
    team_chances.push_back(player.chance_of_team);
  }
  return labeling::FindLine(instant, 0, team_chances);
}

// Gives everyone the team of his side of the line, and puts the linemen and quarterback first,
// with those of them who are hidden.
std::vector<KnownPlayer> InFormation(std::span<const KnownPlayer> players,
                                     const labeling::Line& line) {
  std::vector<KnownPlayer> ordered;
  std::vector<int> accounted_for = line.doubles;
  for (const labeling::Slot& slot : line.slots) {
    ordered.push_back({line.offense_team, slot.position, {}, slot.track.has_value()});
    if (slot.track) accounted_for.push_back(*slot.track);
  }
  for (int i = 0; i < Count(players); ++i) {
    if (std::ranges::count(accounted_for, i) > 0) continue;
    const bool eligible = std::ranges::count(line.eligible, i) > 0;
    const auto [lateral, downfield] = line.scrimmage.OffenseFromField(players[i].position);
    const bool official = eligible
                              ? downfield < -kDeepestBackYd && std::abs(lateral) > kWidestKickerYd
                              : downfield < -kOffsideYd;
    if (official) continue;
    ordered.emplace_back(players[i]).team = eligible ? line.offense_team : 1 - line.offense_team;
  }
  return ordered;
}

// A short-handed offense with an empty backfield most likely has a back whom the quarterback hides.
void AddHiddenBack(std::vector<KnownPlayer>& players, const labeling::Line& line,
                   const tracking::FieldFit& fit) {
  constexpr double kBackfieldYd = 3.2;
  constexpr double kBesideYd = 1.4;
  const Vec2 quarterback = line.quarterback().position;
  const auto in_backfield = [&](const KnownPlayer& player) {
    const Vec2 at = line.scrimmage.OffenseFromField(player.position);
    return player.team == line.offense_team && std::abs(at.x) < kBackfieldYd &&
           at.y < -kBackfieldYd;
  };
  if (std::ranges::count(players, line.offense_team, &KnownPlayer::team) >=
          fit.field.players_a_side ||
      !in_backfield({line.offense_team, quarterback}) ||
      std::ranges::count_if(players, in_backfield) > 1) {
    return;
  }
  const Vec2 away = Normalised(tracking::ErrorNear(quarterback, fit.camera.mount));
  players.push_back({line.offense_team, quarterback + kBesideYd * away, {}, false});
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

struct Lineup {
  std::vector<KnownPlayer> players;
  std::optional<double> line_x;
  std::optional<bool> teams_are_clear;
};

// The line tells the teams' colours, and the colours tell the line, so each is found twice.
Lineup LineUpAtSnap(tracking::RegisteredShot& shot, const tracking::Burst& burst,
                    const Recording& blank) {
  Lineup lineup;
  std::optional<labeling::Line> line;
  for (int round = 0; round < 2; ++round) {
    const double line_x = line ? line->scrimmage.spot.x : burst.trench.x;
    lineup.teams_are_clear =
        tracking::SplitTeamsAtLine(shot.snapshots, burst.time_s, line_x) >= kLeastColourAgreement;
    lineup.players = RollCall(shot, burst.time_s);
    line = LineOf(lineup.players, blank);
    if (!line) return lineup;
  }
  lineup.players = InFormation(lineup.players, *line);
  AddHiddenBack(lineup.players, *line, shot.fit);
  lineup.line_x = line->scrimmage.spot.x;
  return lineup;
}

// Only the colours can show that a still is of a snap, and not of the middle of a play.
Lineup LineUpInStill(const tracking::RegisteredShot& shot, const Recording& blank) {
  constexpr int kMostOffside = 2;
  const std::vector<KnownPlayer> players = RollCall(shot, shot.snapshots.front().time_s);
  const std::optional<labeling::Line> line = LineOf(players, blank);
  if (!line) return {players};
  const auto offside = std::ranges::count_if(players, [&](const KnownPlayer& player) {
    const double downfield = line->scrimmage.OffenseFromField(player.position).y;
    return (player.team == line->offense_team ? downfield : -downfield) > kOffsideYd / 2;
  });
  if (offside > kMostOffside) return {players, std::nullopt, false};
  return {InFormation(players, *line), line->scrimmage.spot.x, true};
}

}  // namespace

TrackedShot TrackShot(tracking::RegisteredShot& shot) {
  const Field& field = shot.fit.field;
  TrackedShot tracked{{field, shot.fit.x_is_absolute}};
  std::optional<tracking::Burst> burst = tracking::FindBurst(shot.snapshots);
  if (!burst) {
    burst = tracking::FindOpeningBurst(shot.snapshots);
    tracked.opens_after_snap = burst.has_value();
  }
  const Mount& mount = shot.fit.camera.mount;
  Filming& filming = tracked.recording.filming.emplace();
  filming.error_yd =
      tracking::ErrorNear(burst ? burst->trench : Vec2{mount.x, field.width / 2}, mount);

  const double anchor_s = burst ? burst->time_s : tracking::ClearestMoment(shot.snapshots);
  Lineup lineup;
  if (burst) {
    filming.snap_s = burst->time_s;
    filming.snap_confidence = burst->confidence;
    lineup = LineUpAtSnap(shot, *burst, tracked.recording);
  } else if (shot.snapshots.size() == 1) {
    lineup = LineUpInStill(shot, tracked.recording);
  } else {
    lineup.players = RollCall(shot, anchor_s);
  }
  KeepHeadCount(lineup.players, field.players_a_side);
  tracked.teams_are_clear = lineup.teams_are_clear;
  filming.views = shot.Views();
  tracked.recording.tracks = tracking::TrackPlayers(shot.snapshots, anchor_s, lineup.players,
                                                    field.players_a_side, lineup.line_x);
  return tracked;
}

Play LabelShot(const tracking::RegisteredShot& shot, const TrackedShot& tracked,
               const labeling::Knowledge& knowledge) {
  Play play = labeling::LabelPlay(tracked.recording, knowledge);
  play.footage = shot.FootageAround(play.chart.snap_s.value_or(shot.snapshots.front().time_s));
  if (play.status == Status::kSkipped) return play;
  DoubtFit(shot.fit, play);
  DoubtTracks(tracked, play);
  return play;
}

}  // namespace filmroom::pipeline
