#include "pipeline/corrections/relabeling.h"

#include <algorithm>

#include "labeling/lineup/roles.h"
#include "tracking/film/registered_shot.h"
#include "tracking/players/sighting.h"

namespace filmroom::pipeline {
namespace {

Filming FilmingOf(const Play& play) {
  const Footage& footage = play.footage;
  const Chart& chart = play.chart;
  const bool lined_up = chart.scrimmage.direction != Direction::kUnknown;
  const Vec2 ball =
      lined_up ? chart.scrimmage.spot : Vec2{footage.mount.x, footage.mount.field_width / 2};
  const auto snap = std::ranges::find(chart.confidences, "snap_s", &Confidence::label);
  Filming filming{tracking::ErrorNear(ball, footage.mount), chart.snap_s,
                  snap == chart.confidences.end() ? 0 : snap->value};
  for (const auto& [time_s, aim] : footage.aims)
    filming.views.push_back(tracking::ViewOf({footage.mount, aim}, time_s));
  return filming;
}

// A table's ball, events and roster are not stored, so what was read from them stands in.
void RecallTable(const Chart& chart, Recording& recording) {
  recording.events = chart.events;
  const auto recall = [&](bool happened, EventKind kind) {
    if (happened) recording.events.push_back({chart.snap_s.value_or(0), kind});
  };
  recall(chart.call.type == PlayType::kKick, EventKind::kKick);
  recall(chart.call.play_action == true, EventKind::kPlayAction);
  std::ranges::stable_sort(recording.events, {}, &Event::time_s);
  for (const PlayerChart& player : chart.players) {
    if (recording.rulings.roles.contains(player.player)) continue;
    if (player.role == "QB") recording.roster_positions[player.player] = "QB";
    if (player.on_offensive_line()) recording.roster_positions[player.player] = "OL";
  }
}

// A role says which team a player is on, whatever his colours seemed to be.
void MoveToRuledTeams(const Play& stored, Recording& recording) {
  const std::vector<PlayerChart>& players = stored.chart.players;
  const auto attacker = std::ranges::find(players, Side::kOffense, &PlayerChart::side);
  if (attacker == players.end()) return;
  const Rulings& rulings = recording.rulings;
  const bool turned = rulings.direction != Direction::kUnknown &&
                      rulings.direction != stored.chart.scrimmage.direction;
  const int offense = stored.tracks[attacker - players.begin()].team ^ (turned ? 1 : 0);
  for (Track& track : recording.tracks) {
    if (const auto role = rulings.roles.find(track.player); role != rulings.roles.end())
      track.team = labeling::SideOfRole(role->second) == Side::kOffense ? offense : 1 - offense;
  }
}

Recording RecordingOf(const Play& stored, std::vector<Track> tracks, const Rulings& rulings) {
  const Chart& chart = stored.chart;
  const bool filmed = !stored.footage.aims.empty();
  Recording recording{.field = FieldOf(stored.field),
                      .x_is_absolute = !filmed || chart.yards_to_goal || stored.look.is_clear,
                      .tracks = std::move(tracks),
                      .rulings = rulings};
  if (filmed) {
    recording.filming = FilmingOf(stored);
  } else {
    RecallTable(chart, recording);
  }
  MoveToRuledTeams(stored, recording);
  return recording;
}

}  // namespace

Play Relabel(const Play& stored, std::vector<Track> tracks, const Rulings& rulings,
             const labeling::Knowledge& knowledge) {
  Play labelled = LabelPlay(RecordingOf(stored, std::move(tracks), rulings), knowledge);
  const std::vector<std::string> of_labeling =
      LabelPlay(RecordingOf(stored, stored.tracks, {}), knowledge).Doubts();
  for (const std::string& doubt : stored.Doubts()) {
    if (std::ranges::count(of_labeling, doubt) + std::ranges::count(labelled.Doubts(), doubt) == 0)
      labelled.Doubt(doubt);
  }
  const bool same_men = rulings.roles.empty() && rulings.direction == Direction::kUnknown;
  if (same_men && stored.footage.aims.empty())
    labelled.chart.formation.personnel = stored.chart.formation.personnel;

  Play play = stored;
  play.status = labelled.status;
  play.note = std::move(labelled.note);
  play.chart = std::move(labelled.chart);
  play.tracks = std::move(labelled.tracks);
  play.percepts = std::move(labelled.percepts);
  return play;
}

}  // namespace filmroom::pipeline
