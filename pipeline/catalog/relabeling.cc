#include "pipeline/catalog/relabeling.h"

#include <algorithm>

#include "labeling/formation/roles.h"
#include "pipeline/catalog/format_1_recording.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

// A role says which team a player is on, whatever his colors seemed to be.
void MoveToTeamsOfRoles(const Play& stored, Recording& recording) {
  const std::vector<PlayerChart>& players = stored.chart.players;
  const auto attacker = std::ranges::find(players, Side::kOffense, &PlayerChart::side);
  if (attacker == players.end()) return;
  const Overrides& overrides = recording.overrides;
  const bool turned = overrides.direction != Direction::kUnknown &&
                      overrides.direction != stored.chart.scrimmage.direction;
  const int offense = stored.tracks[attacker - players.begin()].team ^ (turned ? 1 : 0);
  for (Track& track : recording.tracks) {
    if (const auto role = overrides.roles.find(track.player); role != overrides.roles.end())
      track.team = labeling::SideOfRole(role->second) == Side::kOffense ? offense : 1 - offense;
  }
}

// The lineup that the film gave holds only while its linemen and quarterback stand where they did.
void DropStaleLineup(const Play& stored, Recording& recording) {
  constexpr double kMovedYd = 0.1;
  if (!recording.filming || recording.filming->lineup.empty()) return;
  const std::vector<LineupPlayer>& players = recording.filming->lineup.front().players;
  const double snap_s = stored.chart.snap_s.value_or(0);
  bool holds = recording.filming->lineup.front().in_formation();
  for (size_t i = 0; holds && i < players.size() && !players[i].role.empty(); ++i) {
    holds = i < recording.tracks.size() && recording.tracks[i].player == stored.tracks[i].player &&
            Distance(recording.tracks[i].At(snap_s), stored.tracks[i].At(snap_s)) < kMovedYd;
  }
  if (holds) return;
  recording.filming->lineup.clear();
  if (recording.overrides.direction == Direction::kUnknown)
    recording.overrides.direction = stored.chart.scrimmage.direction;
}

}  // namespace

Play Relabel(const library::StoredPlay& stored, const RecordingChanges& changes,
             const labeling::LabelingModels& models) {
  Play play = stored.play;
  Recording recording =
      stored.recording ? *stored.recording : ReconstructRecording(play, changes.overrides);
  recording.overrides = changes.overrides;
  if (changes.tracks != play.tracks) {
    recording.tracks = changes.tracks;
    DropStaleLineup(play, recording);
  }
  MoveToTeamsOfRoles(play, recording);
  ChartedPlay charted = LabelPlay(recording, models);
  if (changes.yards_to_goal && charted.chart.scrimmage.direction != Direction::kUnknown) {
    // The goal line moves with the play, and a score or a gain may change with it.
    const double shift_yd = ShiftToYardLine(*changes.yards_to_goal, charted);
    ShiftRecording(shift_yd, recording);
    play.footage.rig.x += shift_yd;
    charted = LabelPlay(recording, models);
    charted.chart.yards_to_goal = changes.yards_to_goal;
  }
  if (!stored.recording) {
    KeepLostFlags(play.review, LabelPlay(ReconstructRecording(stored.play, {}), models).review,
                  charted.review);
    const bool same_players =
        changes.overrides.roles.empty() && changes.overrides.direction == Direction::kUnknown;
    if (same_players && play.footage.aims.empty())
      charted.chart.formation.personnel = play.chart.formation.personnel;
  }
  charted.id = play.id;
  static_cast<ChartedPlay&>(play) = std::move(charted);
  return play;
}

}  // namespace filmroom::pipeline
