#include "sim_bridge/decisions/filmed_down.h"

#include <algorithm>
#include <map>
#include <utility>

#include "data/base/statistics.h"
#include "sim_bridge/decisions/goal_course.h"

namespace filmroom::sim_bridge {
namespace {

// Every choice has been made by this tick.
constexpr int kMaxDownTicks = 60;

Exchange ExchangeOf(const ChartedPlay& play, const FilmedDown& down) {
  switch (play.chart.outcome) {
    case Outcome::kRush:
      return down.ball_player == down.quarterback ? Exchange::kKeep : Exchange::kGive;
    case Outcome::kScramble:
      return Exchange::kScramble;
    case Outcome::kSack:
      return Exchange::kSack;
    default:
      const PerceptualState& last = play.percepts.back();
      const auto target = std::ranges::find(last.players, down.players[down.ball_player].role,
                                            &PlayerPercept::role);
      return target->position == last.ball.position ? Exchange::kThrow : Exchange::kThrowAway;
  }
}

std::vector<int> LegTicks(const PlayerChart& player, double snap_s) {
  std::vector<int> ticks;
  Heading heading = Heading::kStop;
  for (const auto& [start_s, end_s, activity] : player.activities) {
    const bool is_leg = activity.kind == ActivityKind::kRoute || activity.heading != Heading::kStop;
    if (is_leg && std::exchange(heading, activity.heading) != activity.heading)
      ticks.push_back(Round((start_s - snap_s) / kTickS));
  }
  return ticks;
}

// The target's filmed route runs on to the catch, and past it if that is charted late. But a ball
// is thrown to a break at the latest, so any further turn after the throw is no part of the design.
void EndRouteAtThrow(FilmedDown& down) {
  constexpr int kAnticipationTicks = 7;
  Goal& goal = down.players[down.ball_player].goal;
  std::vector<int>& ticks = down.leg_ticks[down.ball_player];
  std::optional<GoalCourse> course = CourseOf(goal);
  if (!course || !course->is_route() || course->legs.size() != ticks.size()) return;
  while (ticks.size() > 1) {
    const bool turns_upfield = ticks.size() > 2 && Along(course->legs.back().heading).y > 0;
    if (ticks.back() < down.release_tick + (turns_upfield ? 0 : kAnticipationTicks)) break;
    ticks.pop_back();
    course->legs.pop_back();
  }
  goal = course->ToGoal();
}

// A scramble begins when the passer is last slow, before he reaches the line.
int TakeOffTick(const RolePath& passer) {
  constexpr double kRunningYd = 0.25;  // in a tick
  int tick = CrossingTick(passer, 0);
  while (tick > 0 && Distance(passer.At(tick), passer.At(tick - 1)) > kRunningYd) --tick;
  return tick;
}

}  // namespace

int CrossingTick(const RolePath& player, int from_tick) {
  int tick = from_tick;
  while (tick + 1 < Count(player.path) && player.At(tick).y < 0) ++tick;
  return tick;
}

std::optional<FilmedDown> FilmedDownOf(const Play& play) {
  const Chart& chart = play.chart;
  if (AwaitsReview(play) || play.tags.mark != PlayMark::kNone ||
      play.review.Has(ReviewReason::kFumble) || play.percepts.empty())
    return std::nullopt;
  FilmedDown down{play.id, play.tags.team, play.tags.staff_play};
  for (size_t i = 0; i < chart.players.size(); ++i) {
    PlayerChart player = chart.players[i];
    if (player.side != Side::kOffense) continue;
    down.leg_ticks.push_back(LegTicks(player, chart.snap_s.value_or(0)));
    down.snap_velocities.push_back(play.percepts.front().players[i].velocity);
    player.activities = {};
    down.players.push_back(std::move(player));
  }
  const auto index_of = [&](const std::string& value, auto member) -> size_t {
    return std::ranges::find(down.players, value, member) - down.players.begin();
  };
  const std::string ball_player = BallPlayerOf(chart);
  down.quarterback = index_of("QB", &PlayerChart::role);
  down.ball_player =
      ball_player.empty() ? down.quarterback : index_of(ball_player, &PlayerChart::player);
  if (std::max(down.quarterback, down.ball_player) >= down.players.size()) return std::nullopt;
  for (const PerceptualState& state : play.percepts) {
    if (state.ball.holder == "QB") down.release_tick = state.tick + 1;
    if (state.tick >= kMaxDownTicks) continue;
    down.paths.Add(state);
    down.ball.push_back(state.ball);
  }
  if (down.paths.defense.empty() || down.paths.offense.size() != down.players.size())
    return std::nullopt;
  down.exchange = ExchangeOf(play, down);
  if (down.exchange == Exchange::kScramble)
    down.release_tick = TakeOffTick(down.paths.offense[down.quarterback]);
  if (down.exchange == Exchange::kThrow) EndRouteAtThrow(down);
  down.lost_yards = chart.gain.value_or(0) < 0;
  return down;
}

FilmedDown Mirrored(FilmedDown down) {
  const auto flip = [](Vec2& point) { point.x = 0 - point.x; };
  for (std::vector<RolePath>* side : {&down.paths.offense, &down.paths.defense}) {
    for (RolePath& player : *side) std::ranges::for_each(player.path, flip);
  }
  std::ranges::for_each(down.snap_velocities, flip);
  for (BallPercept& ball : down.ball) flip(ball.position);
  for (PlayerChart& player : down.players) {
    for (std::string& word : player.goal.arguments) {
      if (const std::optional<Heading> heading = FromName<Heading>(word))
        word = Name(filmroom::Mirrored(*heading));
    }
  }
  return down;
}

FilmedDown InRolesOf(const FilmedDown& model, const FilmedDown& down,
                     const std::vector<int>& order) {
  std::map<std::string, std::string> roles;
  for (size_t i = 0; i < order.size(); ++i)
    roles[down.players[order[i]].role] = model.players[i].role;
  const auto rename = [&](std::string& word) {
    if (const auto role = roles.find(word); role != roles.end()) word = role->second;
  };
  FilmedDown renamed = down;
  for (size_t i = 0; i < order.size(); ++i) {
    const size_t from = order[i];
    PlayerChart& player = renamed.players[i] = down.players[from];
    rename(player.role);
    std::ranges::for_each(player.goal.arguments, rename);
    renamed.leg_ticks[i] = down.leg_ticks[from];
    renamed.snap_velocities[i] = down.snap_velocities[from];
    renamed.paths.offense[i] = {player.role, down.paths.offense[from].path};
    if (from == down.quarterback) renamed.quarterback = i;
    if (from == down.ball_player) renamed.ball_player = i;
  }
  for (BallPercept& ball : renamed.ball) rename(ball.holder);
  return renamed;
}

ChartedPlay AsCharted(const FilmedDown& down) {
  ChartedPlay play{.id = down.id, .chart = {.players = down.players}};
  for (int tick = 0; tick < Count(down.ball); ++tick) {
    PerceptualState& state = play.percepts.emplace_back(PerceptualState{tick, {}, down.ball[tick]});
    for (size_t i = 0; i < down.players.size(); ++i) {
      state.players.push_back({.position = down.paths.offense[i].At(tick),
                               .velocity = tick == 0 ? down.snap_velocities[i] : Vec2{}});
    }
  }
  return play;
}

}  // namespace filmroom::sim_bridge
