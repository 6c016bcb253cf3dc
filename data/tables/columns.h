#pragma once

// The columns of each kind of row, for the exported tables and the library alike. Their names are
// promised to users: add columns at the end, and never rename or remove one.
//
// Each function calls `visit(name, member)` for every column. The row may be const or not.

namespace filmroom::tables {

void PlayColumns(auto& play, auto&& visit) {
  auto& chart = play.chart;
  visit("play", play.id);
  visit("source", play.source);
  visit("status", play.review.status);
  visit("note", play.review.flags);
  visit("field", play.field);
  visit("snap_s", chart.snap_s);
  visit("end_s", chart.end_s);
  visit("direction", chart.scrimmage.direction);
  visit("yards_to_goal", chart.yards_to_goal);
  visit("backfield", chart.formation.backfield);
  visit("receivers", chart.formation.receivers);
  visit("formation", chart.formation.name);
  visit("play_type", chart.call.type);
  visit("play_side", chart.call.side);
  visit("outcome", chart.outcome);
  visit("gain", chart.gain);
  visit("carrier", chart.carrier);
  visit("hash", chart.hash);
  visit("personnel", chart.formation.personnel);
  visit("strength", chart.formation.strength);
  visit("motion", chart.formation.motion);
  visit("front", chart.front.name);
  visit("box", chart.front.box);
  visit("deep_safeties", chart.front.deep_safeties);
  visit("rushers", chart.front.rushers);
  visit("gap", chart.call.gap);
  visit("scheme", chart.call.scheme);
  visit("play_action", chart.call.play_action);
  visit("rollout", chart.call.rollout);
  visit("pass_zone", chart.call.pass_zone);
  visit("to_strength", chart.call.to_strength);
  visit("to_field", chart.call.to_field);
}

// These follow a play's own columns in plays.csv.
void TagColumns(auto& play, auto&& visit) {
  visit("game", play.tags.game);
  visit("number", play.tags.number);
  visit("team", play.tags.team);
  visit("opponent", play.tags.opponent);
  visit("odk", play.tags.odk);
  visit("down", play.tags.down);
  visit("distance", play.tags.distance);
  visit("quarter", play.tags.quarter);
  visit("staff_formation", play.tags.staff_formation);
  visit("staff_play", play.tags.staff_play);
  visit("carried", play.tags.carried);
  visit("other_angles", play.origin.other_angles);
  visit("reviewed", play.tags.reviewed);
  visit("mark", play.tags.mark);
}

// These follow the tags in plays.csv.
void LaterPlayColumns(auto& play, auto&& visit) {
  visit("kick", play.chart.call.kick);
  visit("chance", play.review.chance);
}

// These follow LaterPlayColumns in plays.csv.
void LaterTagColumns(auto& play, auto&& visit) {
  visit("series", play.tags.series);
  visit("result", play.tags.result);
  visit("down_source", play.tags.down_source);
  visit("outcome_source", play.tags.outcome_source);
  visit("gain_source", play.tags.gain_source);
}

// These come last in plays.csv.
void DefenseColumns(auto& front, auto&& visit) {
  visit("front_alignment", front.alignment);
  visit("techniques", front.techniques);
  visit("shell", front.shell);
  visit("corners", front.corners);
  visit("blitz", front.blitz);
  visit("coverage", front.coverage);
}

void OriginColumns(auto& origin, auto&& visit) {
  visit("path", origin.path);
  visit("reading", origin.reading);
  visit("other_angles", origin.other_angles);
  visit("from_s", origin.from_s);
  visit("to_s", origin.to_s);
  visit("game", origin.game);
  visit("team_0", origin.teams[0]);
  visit("team_1", origin.teams[1]);
  visit("number", origin.number);
  visit("whole_game", origin.whole_game);
  visit("tracker_seed", origin.tracker_seed);
  visit("given_players_a_side", origin.players_a_side);
  visit("later_parts", origin.later_parts);
}

void PlayerColumns(auto& player, auto&& visit) {
  visit("player", player.player);
  visit("side", player.side);
  visit("role", player.role);
  visit("route", player.route);
  visit("route_depth", player.route_depth_yd);
  visit("route_break", player.route_break);
  visit("goal", player.goal);
  visit("pace", player.pace_yd_per_s);
  visit("jersey", player.jersey);
  visit("inferred", player.inferred);
  visit("technique", player.defender.technique);
  visit("job", player.defender.job);
  visit("job_target", player.defender.target);
}

void SampleColumns(auto& sample, auto&& visit) {
  visit("time_s", sample.time_s);
  visit("x", sample.position.x);
  visit("y", sample.position.y);
  visit("observed", sample.observed);
}

void EventColumns(auto& event, auto&& visit) {
  visit("time_s", event.time_s);
  visit("event", event.kind);
  visit("player", event.player);
}

void ConfidenceColumns(auto& confidence, auto&& visit) {
  visit("label", confidence.label);
  visit("player", confidence.player);
  visit("confidence", confidence.value);
}

void ActivityColumns(auto& activity, auto&& visit) {
  visit("activity", activity.kind);
  visit("heading", activity.heading);
  visit("partner", activity.partner);
}

void IntervalColumns(auto& interval, auto&& visit) {
  visit("start_s", interval.start_s);
  visit("end_s", interval.end_s);
  ActivityColumns(interval.activity, visit);
}

// A point in the offense's frame.
void PlaceColumns(auto& place, auto&& visit) {
  visit("lateral", place.x);
  visit("downfield", place.y);
}

void PlayerPerceptColumns(auto& player, auto&& visit) {
  visit("player", player.id);
  visit("side", player.side);
  visit("role", player.role);
  PlaceColumns(player.position, visit);
  visit("lateral_speed", player.velocity.x);
  visit("downfield_speed", player.velocity.y);
  ActivityColumns(player.activity, visit);
  visit("covered", player.covered_yd);
}

void BallPerceptColumns(auto& ball, auto&& visit) {
  visit("ball_state", ball.state);
  visit("ball_holder", ball.holder);
  visit("ball_lateral", ball.position.x);
  visit("ball_downfield", ball.position.y);
}

void RolloutColumns(auto& rollout, auto&& visit) {
  visit("defense", rollout.defense);
  visit("outcome", rollout.outcome);
  visit("gain", rollout.gain);
  visit("defense_play", rollout.defense_play);
  visit("carrier", rollout.carrier);
  visit("variant", rollout.variant);
  visit("throw_s", rollout.throw_s);
  visit("touchdown", rollout.touchdown);
  visit("stalled", rollout.stalled);
  visit("seed", rollout.seed);
  visit("rules", rollout.rules);
  visit("against", rollout.against);
}

}  // namespace filmroom::tables
