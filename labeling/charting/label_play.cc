#include "labeling/charting/label_play.h"

#include <algorithm>

#include <tuple>
#include "labeling/action/ball_scores.h"
#include "labeling/action/kind_features.h"
#include "labeling/action/play_kind.h"
#include "labeling/action/possession.h"
#include "labeling/action/result.h"
#include "labeling/action/routes.h"
#include "labeling/action/runs.h"
#include "labeling/action/usual_routes.h"
#include "labeling/defense/front.h"
#include "labeling/defense/jobs.h"
#include "labeling/formation/formation_names.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/formation/scene.h"
#include "labeling/formation/snap.h"
#include "labeling/formation/track_queries.h"
#include "labeling/intent/assignments.h"
#include "labeling/percepts/percepts.h"
#include "labeling/review/chart_chance.h"
#include "labeling/review/film_flags.h"
#include "labeling/review/review_flags.h"

namespace filmroom::labeling {
namespace {

void ChartLineup(const Recording& recording, const OffensiveLine& line, const Scene& scene,
                 Chart& chart) {
  // A player who was seen this long before the snap is still there.
  constexpr double kSetS = 1.2;
  chart.scrimmage = line.scrimmage;
  chart.yards_to_goal = scene.yards_to_goal;
  chart.hash = FindHash(scene, recording.field);
  chart.formation = DescribeFormation(scene, line, recording);
  ChartFront(scene, recording.overrides.defense, recording.field.players_a_side, chart);
  for (size_t i = 0; i < scene.actors.size(); ++i) {
    chart.players[i].side = scene.actors[i].side;
    chart.players[i].role = scene.actors[i].role;
    chart.players[i].inferred =
        !recording.tracks[i].ObservedBetween(scene.snap_s - kSetS, scene.snap_s + kTickS / 2);
  }
  // The game may still overrule a reading that had no rival, unless a person has ruled.
  constexpr double kMaxChance = 0.998;
  const bool ruled = recording.overrides.direction != Direction::kUnknown;
  chart.chances.direction = ruled ? 1 : std::min(line.direction_confidence, kMaxChance);
  chart.confidences.push_back({"direction", "", line.direction_confidence});
  chart.confidences.push_back({"role", "", line.roles_confidence});
  // Whoever the center is, the line is within a yard, so only the direction can make it wrong.
  if (scene.yards_to_goal)
    chart.confidences.push_back({"yards_to_goal", "", line.direction_confidence});
  chart.confidences.push_back(
      {"formation", "", line.roles_confidence * FormationConfidence(scene, line, recording)});
}

// The ball shows where its target went, so only the others' tracks can be overruled.
void RedrawRuledRoutes(const Overrides& overrides, const Possession& possession,
                       const LabelingModels& models, Scene& scene, std::vector<Track>& tracks) {
  for (size_t i = 0; i < scene.actors.size() && possession.outcome != Outcome::kRush; ++i) {
    Actor& actor = scene.actors[i];
    const auto ruled = overrides.routes.find(actor.id);
    if (ruled == overrides.routes.end() || !actor.eligible() || &actor == possession.player ||
        !Contradicts(actor, ruled->second, possession, models.route_shapes))
      continue;
    RedrawAsStandardRoute(ruled->second, actor);
    for (TrackSample& sample : tracks[i].samples) {
      if (sample.time_s <= scene.snap_s) continue;
      sample.position = scene.scrimmage.FieldFromOffense(actor.At(scene.TickOf(sample.time_s)));
      sample.observed = false;
    }
  }
}

void ChartPlayers(const Scene& scene, const Possession& possession, const Overrides& overrides,
                  const LabelingModels& models, Chart& chart) {
  const bool pass = possession.outcome != Outcome::kRush;
  std::vector<std::optional<Route>> routes(scene.actors.size());
  for (size_t i = 0; i < scene.actors.size(); ++i) {
    const Actor& actor = scene.actors[i];
    PlayerChart& player = chart.players[i];
    std::optional<Route>& route = routes[i];
    const std::string ruled =
        overrides.routes.contains(actor.id) ? overrides.routes.at(actor.id) : "";
    if (pass && actor.eligible() && actor.unit != Unit::kQuarterback) {
      route = ReadRoute(actor, possession, models.route_shapes, ruled);
    }
    if (route) {
      player.route =
          ruled.empty() || ruled == "block" ? models.route_tree.NameFor(route->facts()) : ruled;
      player.route_depth_yd = route->depth_yd;
      player.route_break = route->turn;
      chart.confidences.push_back({"route", actor.id, route->confidence});
    }
  }
  std::vector<Assignment> assignments = ReadAssignments(scene, possession, chart.call, routes);
  for (size_t i = 0; i < assignments.size(); ++i) {
    PlayerChart& player = chart.players[i];
    player.activities = std::move(assignments[i].activities);
    player.goal = std::move(assignments[i].goal);
    player.pace_yd_per_s = assignments[i].pace_yd_per_s;
  }
}

// Where more is known than the players' tracks, the gain is measured on the carrier's path.
void ChartGain(const Recording& recording, const Scene& scene, const Possession& possession,
               Chart& chart) {
  constexpr double kMeasuredYd = 0.7;
  constexpr double kTypedYd = 0.4;
  const Overrides& overrides = recording.overrides;
  const bool known = recording.ball || !recording.events.empty() || !overrides.carrier.empty();
  const std::optional<double> measured = known ? MeasureGain(scene, possession) : std::nullopt;
  const std::optional<double> gain =
      overrides.gain && possession.carried() ? overrides.gain : measured;
  if (gain)
    chart.chances.gain =
        GainChances::Around(*gain, overrides.gain ? kTypedYd : kMeasuredYd, scene.yards_to_goal);
  SetGain(gain ? gain : LikeliestGain(chart), chart);
}

void ChartAction(const Recording& recording, const Scene& scene, const Possession& possession,
                 const LabelingModels& models, Chart& chart) {
  if (possession.end_is_seen) chart.end_s = scene.TimeOf(possession.end_tick);
  chart.outcome = possession.outcome;
  if (possession.carried() && possession.outcome != Outcome::kSack)
    chart.carrier = possession.player->id;
  chart.events = ListEvents(scene, possession);
  ChartGain(recording, scene, possession, chart);
  chart.call = DescribeCall(scene, possession, chart, recording.events, models.run_schemes);
  const double of_outcome = possession.outcomes[possession.outcome];
  const double of_run = possession.outcomes[Outcome::kRush];
  chart.confidences.push_back(
      {"play_type", "", chart.call.type == PlayType::kRun ? of_run : 1 - of_run});
  chart.confidences.push_back({"outcome", "", of_outcome});
  chart.confidences.push_back({"carrier", "", possession.player_confidence});
  if (chart.gain) {
    const double if_carried = std::min(chart.chances.gain.Near(*chart.gain), 1.0);
    chart.confidences.push_back({"gain", "", of_outcome * (possession.carried() ? if_carried : 1)});
  }
  // These are measured on the carrier's path, so they are wrong when he is.
  const double hypothesis = possession.player_confidence * of_outcome;
  if (chart.call.side != Flank::kUnknown)
    chart.confidences.push_back({"play_side", "", hypothesis * SideConfidence(scene, possession)});
  if (!chart.call.scheme.empty()) {
    chart.confidences.push_back(
        {"scheme", "",
         hypothesis * models.run_schemes.Agreement(ReadRun(scene, possession).facts())});
  }
  ChartPlayers(scene, possession, recording.overrides, models, chart);
  ChartJobs(scene, possession, recording.overrides.defense, recording.field.players_a_side,
            models.jobs, chart);
}

bool StopsAtThrow(const Recording& recording) {
  return !recording.events.empty() && recording.events.back().kind == EventKind::kThrow &&
         std::ranges::none_of(recording.tracks, [&](const Track& track) {
           return track.samples.back().time_s > recording.events.back().time_s + kTickS;
         });
}

void LeaveResultBlank(ChartedPlay& play) {
  Chart& chart = play.chart;
  chart.outcome = Outcome::kUnknown;
  chart.gain.reset();
  chart.carrier.clear();
  std::erase_if(chart.events, [](const Event& event) {
    return event.kind != EventKind::kSnap && event.kind != EventKind::kThrow;
  });
  play.review.Flag(ReviewReason::kTooShort);
}

// A kickoff's run-up can pass for a snap, so a line that was found in one is dropped.
void ChartKick(const Recording& recording, PlayKind kind, ChartedPlay& play) {
  Chart& chart = play.chart;
  if (kind == PlayKind::kKickoff || !chart.snap_s) {
    const auto marked = std::ranges::find(recording.events, EventKind::kKick, &Event::kind);
    chart = {.snap_s = marked != recording.events.end() ? marked->time_s
                                                        : StartOfMovement(recording.tracks),
             .players = std::move(chart.players),
             .chances = chart.chances};
    for (PlayerChart& player : chart.players) player = {player.player};
  }
  chart.call = {.type = PlayType::kKick,
                .kick = KickOf(kind, chart.yards_to_goal, recording.field)};
  chart.formation = {};
  chart.front = {};
  for (PlayerChart& player : chart.players) {
    player.role.clear();
    player.defender = {};
  }
}

// A still picture has a line and a formation, but no snap.
void ChartStill(const Recording& recording, double time_s, ChartedPlay& play) {
  const std::optional<OffensiveLine> line = FindLine(recording, time_s);
  if (!line) return play.review.Flag(ReviewReason::kNotLinedUp);
  const Scene scene = SetScene(recording, *line, time_s);
  ChartLineup(recording, *line, scene, play.chart);
  FlagFormation(recording, *line, scene, play.review);
}

void ChartMoving(const Recording& recording, const LabelingModels& models,
                 const LabelingOptions& options, Labels& labels) {
  ChartedPlay& play = labels.play;
  Chances& chances = play.chart.chances;
  const bool filmed = recording.filming && !recording.filming->views.empty();
  const PlayNetworks& networks = filmed ? models.of_film : models.of_tables;
  const std::optional<Snap> snap = SnapOf(recording);
  chances.kinds =
      InferKind(recording, snap ? std::optional(snap->time_s) : std::nullopt, networks.kind);
  const PlayKind kind = LikeliestKind(chances.kinds);
  const bool kick = kind != PlayKind::kScrimmage && kind != PlayKind::kNoPlay;
  const std::optional<OffensiveLine> line = snap ? FindLine(recording, snap->time_s) : std::nullopt;
  if (!snap || !line) {
    if (kick) return ChartKick(recording, kind, play);
    return play.review.Flag(snap && kind == PlayKind::kScrimmage ? ReviewReason::kNoOffensiveLine
                                                                 : ReviewReason::kNoSnap);
  }
  auto action =
      std::make_unique<Labels::Action>(Labels::Action{SetScene(recording, *line, snap->time_s)});
  Scene& scene = action->scene;
  play.chart.snap_s = snap->time_s;
  // A confidence is against the best rival snap, and is too modest, so its odds are squared.
  chances.snap =
      Square(snap->confidence) / (Square(snap->confidence) + Square(1 - snap->confidence));
  play.chart.confidences.push_back({"snap_s", "", snap->confidence});
  ChartLineup(recording, *line, scene, play.chart);
  // Even what looks like a kick is read as a play, in case the game shows that it was one.
  const auto possession = InferPossession(scene, recording, networks.ball, options.possession);
  if (possession)
    std::tie(chances.outcomes, chances.gain) = std::tie(possession->outcomes, possession->gain);
  if (kick) return ChartKick(recording, kind, play);
  if (kind == PlayKind::kNoPlay) return play.review.Flag(ReviewReason::kBlownDead);
  FlagFormation(recording, *line, scene, play.review);
  if (!possession) return play.review.Flag(ReviewReason::kTooShort);

  RedrawRuledRoutes(recording.overrides, *possession, models, scene, play.tracks);
  ChartAction(recording, scene, *possession, models, play.chart);
  FlagAction(recording, scene, *possession, play.review);
  if (StopsAtThrow(recording) && recording.overrides.outcome == Outcome::kUnknown)
    LeaveResultBlank(play);
  action->possession = *possession;
  labels.action = std::move(action);
}

}  // namespace

LabelingModels::LabelingModels(
    const std::function<std::filesystem::path(const std::string&)>& locate)
    : of_tables{ReadKindNetwork(locate("models/kind.json")),
                ReadBallNetwork(locate("models/ball.json"))},
      of_film{ReadKindNetwork(locate("models/film_kind.json")),
              ReadBallNetwork(locate("models/film_ball.json"))},
      route_shapes(locate("models/route_shapes.json")),
      jobs(locate("models/jobs.json")),
      route_tree(Glossary::Read(locate("glossary/routes.txt"), Route().facts())),
      run_schemes(Glossary::Read(locate("glossary/runs.txt"), Run().facts())) {}

Labels ChartRecording(const Recording& recording, const LabelingModels& models,
                      const LabelingOptions& options) {
  Labels labels{{.field = std::string(recording.field.code), .tracks = recording.tracks}};
  if (recording.field.players_a_side != FieldOf(recording.field.code).players_a_side)
    labels.play.players_a_side = recording.field.players_a_side;
  ChartedPlay& play = labels.play;
  for (const Track& track : recording.tracks) play.chart.players.push_back({track.player});
  const std::vector<double> times = TickTimes(recording.tracks);
  if (times.empty()) {
    play.review = Review::Skipped(ReviewReason::kNoPlayers);
  } else if (times.size() == 1) {
    play.chart.chances.kinds[PlayKind::kScrimmage] = 1;
    ChartStill(recording, times.front(), play);
  } else {
    ChartMoving(recording, models, options, labels);
  }
  if (const std::optional<Filming>& filming = recording.filming) {
    // With neither yard lines nor a snap, nothing shows that this is football.
    if (filming->registration.basis == CameraBasis::kPlayerSizes &&
        (!play.chart.snap_s || !SnapOf(recording)))
      return {{.review = Review::Skipped(ReviewReason::kNoYardLines)}};
    FlagFilm(*filming, options.review, play);
  }
  AssessChart(play.chart, /*confirmed=*/false, play.review);
  return labels;
}

ChartedPlay AddPercepts(Labels labels) {
  if (const auto& action = labels.action)
    labels.play.percepts = Perceive(action->scene, action->possession, labels.play.chart.players);
  return std::move(labels.play);
}

}  // namespace filmroom::labeling
