#include "labeling/label.h"

#include <algorithm>

#include "labeling/action/possession.h"
#include "labeling/action/result.h"
#include "labeling/action/routes.h"
#include "labeling/action/runs.h"
#include "labeling/action/usual_routes.h"
#include "labeling/doubts.h"
#include "labeling/intent/assignments.h"
#include "labeling/intent/percepts.h"
#include "labeling/lineup/formation.h"
#include "labeling/lineup/kicks.h"
#include "labeling/lineup/line.h"
#include "labeling/lineup/scene.h"
#include "labeling/lineup/snap.h"
#include "labeling/lineup/standing.h"

namespace filmroom::labeling {
namespace {

bool Has(const Recording& recording, EventKind kind) {
  return std::ranges::count(recording.events, kind, &Event::kind) > 0;
}

// Film sees the snap for itself. A table may mark it twice or never. Of its marks, the one nearest
// to the movement counts.
std::optional<Snap> SnapOf(const Recording& recording) {
  if (recording.rulings.snap_s) return Snap{*recording.rulings.snap_s, 1};
  if (const std::optional<Filming>& filming = recording.filming) {
    if (!filming->snap_s) return std::nullopt;
    return Snap{*filming->snap_s, filming->snap_confidence};
  }
  const std::optional<Snap> found = FindSnap(recording.tracks);
  std::optional<Snap> marked;
  for (const Event& event : recording.events) {
    if (event.kind != EventKind::kSnap) continue;
    if (!marked || (found && std::abs(event.time_s - found->time_s) <
                                 std::abs(marked->time_s - found->time_s))) {
      marked = Snap{event.time_s, 1};
    }
  }
  return marked ? marked : found;
}

// When a kick that has no snap is made. A kickoff's run-up can pass for a snap, but a punt's
// coverage, which can pass for a kickoff's, comes seconds after a true one.
std::optional<double> FreeKickTime(const Recording& recording, const std::optional<Snap>& snap) {
  constexpr double kRunUpS = 3;
  if (recording.rulings.snap_s) return std::nullopt;
  const auto kick = std::ranges::find(recording.events, EventKind::kKick, &Event::kind);
  if (kick != recording.events.end() && !Has(recording, EventKind::kSnap)) return kick->time_s;
  const std::optional<double> kickoff_s = FindKickoff(recording.tracks);
  return kickoff_s && (!snap || *kickoff_s < snap->time_s + kRunUpS) ? kickoff_s : std::nullopt;
}

void ChartLineup(const Recording& recording, const Line& line, const Scene& scene, Chart& chart) {
  chart.scrimmage = line.scrimmage;
  chart.yards_to_goal = scene.yards_to_goal;
  chart.hash = FindHash(scene, recording.field);
  chart.formation = DescribeFormation(scene, line, recording);
  chart.front = DescribeFront(scene);
  for (size_t i = 0; i < scene.actors.size(); ++i) {
    chart.players[i].side = scene.actors[i].side;
    chart.players[i].role = scene.actors[i].role;
  }
  chart.confidences.push_back({"direction", "", line.direction_confidence});
  chart.confidences.push_back({"role", "", line.roles_confidence});
  // Whoever the centre is, the line is within a yard, so only the direction can make it wrong.
  if (scene.yards_to_goal)
    chart.confidences.push_back({"yards_to_goal", "", line.direction_confidence});
  chart.confidences.push_back(
      {"formation", "", line.roles_confidence * FormationConfidence(scene, line, recording)});
}

// The ball shows where its target went, so only the others' tracks can be overruled.
void RedrawRuledRoutes(const Rulings& rulings, const Possession& possession,
                       const Knowledge& knowledge, Scene& scene, std::vector<Track>& tracks) {
  for (size_t i = 0; i < scene.actors.size() && possession.outcome != Outcome::kRush; ++i) {
    Actor& actor = scene.actors[i];
    const auto ruled = rulings.routes.find(actor.id);
    if (ruled == rulings.routes.end() || !actor.eligible() || &actor == possession.player ||
        !Contradicts(actor, ruled->second, possession, knowledge.route_shapes))
      continue;
    RunUsualRoute(ruled->second, actor);
    for (TrackSample& sample : tracks[i].samples) {
      if (sample.time_s <= scene.snap_s) continue;
      sample.position = scene.scrimmage.FieldFromOffense(actor.At(scene.TickOf(sample.time_s)));
      sample.observed = false;
    }
  }
}

void ChartPlayers(const Scene& scene, const Possession& possession, const Rulings& rulings,
                  const Knowledge& knowledge, Chart& chart) {
  const bool pass = possession.outcome != Outcome::kRush;
  std::vector<std::optional<Route>> routes(scene.actors.size());
  for (size_t i = 0; i < scene.actors.size(); ++i) {
    const Actor& actor = scene.actors[i];
    PlayerChart& player = chart.players[i];
    std::optional<Route>& route = routes[i];
    const std::string ruled = rulings.routes.contains(actor.id) ? rulings.routes.at(actor.id) : "";
    if (pass && actor.eligible() && actor.unit != Unit::kQuarterback) {
      route = ReadRoute(actor, possession, knowledge.route_shapes, ruled);
    }
    if (route) {
      player.route =
          ruled.empty() || ruled == "block" ? knowledge.route_tree.NameFor(route->facts()) : ruled;
      player.route_depth_yd = route->depth_yd;
      player.route_break = route->turn;
      chart.confidences.push_back({"route", actor.id, route->confidence});
    }
  }
  std::vector<Assignment> assignments = ReadAssignments(scene, possession, chart.call, routes);
  int rushers = 0;
  for (size_t i = 0; i < assignments.size(); ++i) {
    PlayerChart& player = chart.players[i];
    player.activities = std::move(assignments[i].activities);
    player.goal = std::move(assignments[i].goal);
    player.pace_yd_per_s = assignments[i].pace_yd_per_s;
    rushers += player.activities.front().activity.kind == ActivityKind::kRush ? 1 : 0;
  }
  if (pass) chart.front.rushers = rushers;
}

void ChartAction(const Recording& recording, const Scene& scene, const Possession& possession,
                 const Knowledge& knowledge, Chart& chart) {
  if (possession.end_is_seen) chart.end_s = scene.TimeOf(possession.end_tick);
  chart.outcome = possession.outcome;
  chart.gain = MeasureGain(scene, possession);
  if (possession.carried() && possession.outcome != Outcome::kSack)
    chart.carrier = possession.player->id;
  chart.events = ListEvents(scene, possession);
  chart.call = DescribeCall(scene, possession, chart, recording.events, knowledge.run_schemes);
  chart.confidences.push_back({"play_type", "", possession.type_confidence});
  chart.confidences.push_back({"outcome", "", possession.outcome_confidence});
  chart.confidences.push_back({"carrier", "", possession.player_confidence});
  // These are measured on the carrier's path, so they are wrong when he is.
  const double story = possession.player_confidence * possession.outcome_confidence;
  if (chart.gain) chart.confidences.push_back({"gain", "", story});
  if (chart.call.side != Flank::kUnknown)
    chart.confidences.push_back({"play_side", "", story * SideConfidence(scene, possession)});
  if (!chart.call.scheme.empty()) {
    chart.confidences.push_back(
        {"scheme", "",
         story * knowledge.run_schemes.Agreement(ReadRun(scene, possession).facts())});
  }
  ChartPlayers(scene, possession, recording.rulings, knowledge, chart);
}

void ChartKick(double time_s, Chart& chart) {
  chart.snap_s = time_s;
  chart.call.type = PlayType::kKick;
  chart.formation = {};
  chart.front = {};
  for (PlayerChart& player : chart.players) player.role.clear();
}

// A still picture has a line and a formation, but no snap.
void ChartStill(const Recording& recording, double time_s, Play& play) {
  const std::optional<Line> line = FindLine(recording, time_s);
  if (!line) return play.Doubt("the players are not lined up for a snap");
  const Scene scene = SetScene(recording, *line, time_s);
  ChartLineup(recording, *line, scene, play.chart);
  DoubtLineup(recording, *line, scene, play);
}

void ChartFromSnap(const Recording& recording, const Snap& snap, const Knowledge& knowledge,
                   Play& play) {
  const std::optional<Line> line = FindLine(recording, snap.time_s);
  if (!line) return play.Doubt("no offensive line was found at the snap");
  Scene scene = SetScene(recording, *line, snap.time_s);
  const Rulings& rulings = recording.rulings;
  const bool was_run = rulings.outcome != Outcome::kUnknown || !rulings.carrier.empty();
  play.chart.snap_s = snap.time_s;
  play.chart.confidences.push_back({"snap_s", "", snap.confidence});
  ChartLineup(recording, *line, scene, play.chart);
  if (!was_run && (Has(recording, EventKind::kKick) || IsScrimmageKick(scene)))
    return ChartKick(snap.time_s, play.chart);
  DoubtLineup(recording, *line, scene, play);
  if (!was_run && !Has(recording, EventKind::kTackle) && WasBlownDead(scene))
    return play.Doubt("the play was blown dead");

  const auto possession = FollowBall(scene, recording.events, rulings,
                                     scene.views.empty() ? knowledge.of_tables : knowledge.of_film);
  if (!possession) return play.Doubt("the tracks stop too soon after the snap to tell the play");
  RedrawRuledRoutes(rulings, *possession, knowledge, scene, play.tracks);
  ChartAction(recording, scene, *possession, knowledge, play.chart);
  play.percepts = Perceive(scene, *possession, play.chart.players);
  DoubtAction(recording, scene, *possession, play);
}

}  // namespace

Knowledge::Knowledge(const std::function<std::filesystem::path(const std::string&)>& locate)
    : of_tables{Classifier(locate("models/play_type.json")),
                Classifier(locate("models/possession.json"))},
      of_film{Classifier(locate("models/film_play_type.json")),
              Classifier(locate("models/film_possession.json"))},
      route_shapes(locate("models/route_shapes.json")),
      route_tree(Glossary::Read(locate("glossary/routes.txt"), Route().facts())),
      run_schemes(Glossary::Read(locate("glossary/runs.txt"), Run().facts())) {}

Play LabelPlay(const Recording& recording, const Knowledge& knowledge) {
  Play play{.field = std::string(recording.field.code), .tracks = recording.tracks};
  for (const Track& track : recording.tracks) play.chart.players.push_back({track.player});
  const std::vector<double> times = TickTimes(recording.tracks);
  if (times.empty()) {
    play.status = Status::kSkipped;
    play.note = "no players were found";
  } else if (times.size() == 1) {
    ChartStill(recording, times.front(), play);
  } else if (const std::optional<Snap> snap = SnapOf(recording);
             const auto kick_s = FreeKickTime(recording, snap)) {
    ChartKick(*kick_s, play.chart);
  } else if (snap) {
    ChartFromSnap(recording, *snap, knowledge, play);
  } else {
    play.Doubt("no snap was found: it starts after the snap, or no play is run");
  }
  DoubtWeakLabels(play);
  return play;
}

}  // namespace filmroom::labeling
