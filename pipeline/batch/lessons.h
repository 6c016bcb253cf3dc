#pragma once

// What each play teaches, in the form in which the library keeps it, so that learning again need
// load only the plays that have changed.

#include <string>
#include <vector>

#include "data/library/packing.h"
#include "data/model/play.h"
#include "sim_bridge/decisions/filmed_choices.h"
#include "sim_bridge/decisions/pooling.h"

namespace filmroom::pipeline {

// How one side of a play fared with the skills that the plays before it had taught.
struct SkillLesson {
  // The digest of those skills, if the play added none. A play that did is always studied again.
  std::string adds_nothing_to;
  int goals = 0;
  std::vector<std::string> unexplained;  // a notice for each goal
};

struct PlayLesson {
  bool has_percepts = false;
  SkillLesson offense;
  SkillLesson defense;
  bool awaits_review = false;
  std::vector<sim_bridge::FilmedChoice> choices;
  sim_bridge::Pool pool;
  // A packed FilmedDown, which is unpacked only if its pool has changed. Empty if there is none.
  std::string down;
  std::string down_digest;
};

// All of a play's lesson that does not depend on other plays, which is all but its skills.
PlayLesson LessonOf(const Play& play);

}  // namespace filmroom::pipeline

// Each binds all the members, so that it stops compiling when one is added.
namespace filmroom::library {

void Members(Either<Vec2> auto& point, auto& visit) { visit(point.x, point.y); }

void Members(Either<ActivityInterval> auto& interval, auto& visit) {
  auto& [start_s, end_s, activity] = interval;
  auto& [kind, heading, partner] = activity;
  visit(start_s, end_s, kind, heading, partner);
}

void Members(Either<PlayerChart> auto& chart, auto& visit) {
  auto& [player, side, role, route, depth, turn, goal, activities, pace, jersey, inferred, duty] =
      chart;
  auto& [technique, job, target] = duty;
  visit(player, side, role, route, depth, turn, goal.name, goal.arguments, activities, pace, jersey,
        inferred, technique, job, target);
}

void Members(Either<BallPercept> auto& ball, auto& visit) {
  auto& [state, position, holder] = ball;
  visit(state, position, holder);
}

void Members(Either<sim_bridge::RolePath> auto& player, auto& visit) {
  auto& [role, path] = player;
  visit(role, path);
}

void Members(Either<sim_bridge::FilmedDown> auto& down, auto& visit) {
  auto& [id, team, call, players, leg_ticks, velocities, paths, ball, exchange, quarterback,
         ball_player, release_tick, lost_yards] = down;
  auto& [offense, defense] = paths;
  visit(id, team, call, players, leg_ticks, velocities, offense, defense, ball, exchange,
        quarterback, ball_player, release_tick, lost_yards);
}

void Members(Either<learner::Choice> auto& choice, auto& visit) {
  auto& [options, taken] = choice;
  visit(options, taken);
}

void Members(Either<sim_bridge::FilmedChoice> auto& choice, auto& visit) {
  auto& [question, play, player, team, steps] = choice;
  visit(question, play, player, team, steps);
}

void Members(Either<pipeline::SkillLesson> auto& lesson, auto& visit) {
  auto& [adds_nothing_to, goals, unexplained] = lesson;
  visit(adds_nothing_to, goals, unexplained);
}

void Members(Either<pipeline::PlayLesson> auto& lesson, auto& visit) {
  auto& [has_percepts, offense, defense, awaits_review, choices, pool, down, down_digest] = lesson;
  visit(has_percepts, offense, defense, awaits_review, choices, pool, down, down_digest);
}

}  // namespace filmroom::library
