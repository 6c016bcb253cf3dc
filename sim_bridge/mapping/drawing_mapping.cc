#include "sim_bridge/mapping/drawing_mapping.h"

#include <algorithm>
#include <map>

#include "data/base/polyline.h"
#include "data/base/statistics.h"
#include "data/model/charted_play.h"
#include "sim_bridge/mapping/mapping.h"

namespace filmroom::sim_bridge {
namespace {

// These are the usual paces of tracked players, in yards a second.
constexpr double kDrawnRoutePace = 8;
constexpr double kDrawnCarryPace = 7;
constexpr double kDrawnPasserPace = 4.5;
constexpr double kDrawnMotionSpeed = 6;

struct DrawnLeg {
  Heading heading;
  int yards;
};

// Each leg aims at its corner from where the legs before it really end, so that the error of
// having only eight directions does not add up. There is always one leg.
std::vector<DrawnLeg> LegsAlong(std::span<const Vec2> course, size_t max_legs, Heading otherwise) {
  constexpr double kStraightYd = 0.7;
  const std::vector<Vec2> corners = SimplifiedPolyline(course, kStraightYd, max_legs);
  std::vector<DrawnLeg> legs;
  Vec2 at = corners.front();
  for (const Vec2 corner : std::span(corners).subspan(1)) {
    const Heading heading = HeadingOf(corner - at);
    const int yards = Round(Dot(corner - at, Along(heading)));
    if (yards < 1) continue;
    if (legs.empty() || legs.back().heading != heading) legs.push_back({heading, 0});
    legs.back().yards += yards;
    at += yards * Along(heading);
  }
  if (legs.empty()) legs.push_back({otherwise, 1});
  return legs;
}

// The part of a course that is behind the line of scrimmage.
std::vector<Vec2> UpToLine(std::vector<Vec2> course) {
  for (size_t i = 1; i < course.size(); ++i) {
    if (course[i].y <= 0) continue;
    course[i] = Lerp(course[i - 1], course[i], -course[i - 1].y / (course[i].y - course[i - 1].y));
    course.resize(i + 1);
  }
  return course;
}

class DrawnGoals {
 public:
  explicit DrawnGoals(const Drawing& drawing) : drawing_(drawing) {
    for (const DrawnPlayer& man : drawing.offense) {
      if (man.is_eligible() && man.job == DrawnJob::kRoute && man.role != drawing.ball_to)
        reads_.push_back(&man);
    }
    const DrawnPlayer* taker = FindDrawn(drawing.offense, drawing.ball_to);
    if (taker != nullptr) reads_.insert(reads_.begin(), taker);
    is_run_ = taker != nullptr && drawing.delivery < Delivery::kPass;
  }

  bool can_be_run() const { return !reads_.empty(); }

  // A role that is no word of a goal's, and none of Rush's roles unless it has the same meaning.
  std::string RoleOf(const DrawnPlayer& man) const {
    return man.is_eligible() ? "drawn-" + std::to_string(&man - drawing_.offense.data()) : man.role;
  }

  PlayerChart ChartOf(const DrawnPlayer& man) const {
    PlayerChart chart{.player = man.role, .side = Side::kOffense, .role = RoleOf(man)};
    const bool takes_ball = man.role == drawing_.ball_to;
    if (takes_ball && is_run_) {
      chart.goal =
          GoalWithLegs("rush-completed", man, LegsAlong(UpToLine(Course(man)), 3, Heading::kN));
      chart.pace_yd_per_s = kDrawnCarryPace;
    } else if (man.role == "QB") {
      chart.goal = is_run_ ? ExchangeGoal(man) : PassGoal(man);
      chart.pace_yd_per_s = kDrawnPasserPace;
    } else if (takes_ball || (man.is_eligible() && man.job == DrawnJob::kRoute)) {
      chart.goal = RouteGoal(man);
      chart.pace_yd_per_s = kDrawnRoutePace;
      if (!is_run_) chart.route = "drawn";
    } else {
      chart.goal = BlockGoal(man);
    }
    return chart;
  }

  // Where a man is when the play has developed, by which the mapping judges who is near the ball.
  Vec2 Arrival(const DrawnPlayer& man) const {
    return (is_run_ ? UpToLine(Course(man)) : Course(man)).back();
  }
  Vec2 BallArrival() const { return Arrival(*reads_.front()); }

 private:
  std::vector<Vec2> Course(const DrawnPlayer& man) const {
    return DrawnCourse(man, drawing_.defense);
  }

  Goal GoalWithLegs(const char* name, const DrawnPlayer& man, std::span<const DrawnLeg> legs,
                    std::initializer_list<std::string> then = {}) const {
    Goal goal{name, {RoleOf(man)}};
    for (const DrawnLeg& leg : legs) {
      goal.arguments.emplace_back(Name(leg.heading));
      goal.arguments.push_back(std::to_string(leg.yards));
    }
    goal.arguments.insert(goal.arguments.end(), then);
    return goal;
  }

  // A route's last leg has no end. A short one back toward the line means that he settles there.
  Goal RouteGoal(const DrawnPlayer& man) const {
    constexpr int kSettleYd = 4;
    std::vector<Vec2> course = Course(man);
    const bool screen = man.role == drawing_.ball_to && drawing_.delivery == Delivery::kScreen;
    while (screen && course.back().y > 0) course.pop_back();
    if (course.size() == 1) return GoalWithLegs("route-run", man, {}, {"STOP"});
    std::vector<DrawnLeg> legs = LegsAlong(course, screen ? 2 : 3, Heading::kN);
    if (screen) return GoalWithLegs("route-run", man, legs, {"STOP"});
    const DrawnLeg last = legs.back();
    legs.pop_back();
    const bool settles = !legs.empty() && last.yards <= kSettleYd && Along(last.heading).y < 0;
    return GoalWithLegs("route-run", man, legs,
                        {std::string(Name(settles ? Heading::kStop : last.heading))});
  }

  Goal BlockGoal(const DrawnPlayer& man) const {
    const std::vector<Vec2> course = Course(man);
    const bool pulls = man.job == DrawnJob::kPull || man.job == DrawnJob::kScreenBlock;
    const bool drives = man.job == DrawnJob::kBlock || man.job == DrawnJob::kRoute;
    if (pulls || (is_run_ && drives && course.front().y < -3)) {
      // A puller turns up at his last corner, and a back where he meets the line.
      const std::vector<Vec2> way = pulls && course.size() > 2
                                        ? std::vector(course.begin(), course.end() - 1)
                                        : UpToLine(course);
      const std::vector<DrawnLeg> leg = LegsAlong(way, 1, Heading::kN);
      const std::string ball = RoleOf(*reads_.front());
      // A goal cannot name the quarterback as the runner, so a keeper's blockers find their own
      // men.
      if (ball == "QB") return GoalWithLegs("run-blocked", man, leg, {"N"});
      return GoalWithLegs(man.is_lineman() ? "pulled-and-led" : "lead-blocked", man, leg, {ball});
    }
    if (man.job == DrawnJob::kPassBlock || (!is_run_ && (man.is_lineman() || !drives)))
      return GoalWithLegs("pass-protected", man, std::array{DrawnLeg{Heading::kS, 1}});
    const Heading drive = LegsAlong(course, 1, Heading::kN).front().heading;
    return GoalWithLegs("run-blocked", man, std::array{DrawnLeg{drive, 1}},
                        {std::string(Name(drive))});
  }

  Goal ExchangeGoal(const DrawnPlayer& passer) const {
    const DrawnExchange exchange = ExchangeIn(drawing_).value();
    const Vec2 from = passer.at_snap();
    const Heading toward = HeadingOf(exchange.to - from);
    const std::vector<DrawnLeg> leg = LegsAlong(std::array{from, exchange.from}, 1,
                                                toward == Heading::kStop ? Heading::kS : toward);
    return GoalWithLegs(drawing_.delivery == Delivery::kPitch ? "toss-made" : "handoff-made",
                        passer, leg, {RoleOf(*reads_.front())});
  }

  // He throws just after his first read's last break, or on time if the route has none.
  Goal PassGoal(const DrawnPlayer& passer) const {
    const bool screen = drawing_.delivery == Delivery::kScreen;
    const std::vector<DrawnLeg> legs = LegsAlong(Course(passer), screen ? 1 : 2, Heading::kS);
    const size_t breaks = RouteGoal(*reads_.front()).arguments.size() / 2 - 1;
    const std::string first = RoleOf(*reads_.front());
    const std::string cue = std::array{"snap", "break", "second-break"}.at(breaks);
    const std::string ticks = breaks == 0 ? "18" : "3";
    if (screen) return GoalWithLegs("screen-pass", passer, legs, {first, cue, ticks});
    return GoalWithLegs(legs.size() > 1 ? "rollout-pass" : "drop-back-pass", passer, legs,
                        {first, cue, ticks, RoleOf(*reads_[reads_.size() > 1 ? 1 : 0])});
  }

  const Drawing& drawing_;
  std::vector<const DrawnPlayer*> reads_;  // whoever gets the ball, and then the other routes
  bool is_run_ = false;
};

Vec2 MotionVelocity(const DrawnPlayer& man) {
  if (man.motion.empty()) return {};
  const Vec2 before = man.motion.size() > 1 ? man.motion[man.motion.size() - 2] : man.place;
  const Vec2 course = man.path.empty() ? Vec2{} : man.path.front() - man.at_snap();
  // A man whose line goes on the way that he came has not stopped.
  const Vec2 way = Normalized({man.at_snap().x - before.x, 0});
  return Dot(Normalized(course), way) > 0.5 ? kDrawnMotionSpeed * way : Vec2{};
}

}  // namespace

std::optional<RushPlay> MapDrawingToRush(const Drawing& drawing, const std::string& name) {
  const DrawnGoals goals(drawing);
  if (!goals.can_be_run()) return std::nullopt;
  PerceptualState snap{.ball = {.holder = "QB"}};
  PerceptualState developed{.ball = {.position = goals.BallArrival()}};
  ChartedPlay play{.id = name};
  std::map<std::string, std::string> letters;
  for (const DrawnPlayer& man : drawing.offense) {
    play.chart.players.push_back(goals.ChartOf(man));
    snap.players.push_back({.position = man.at_snap(), .velocity = MotionVelocity(man)});
    developed.players.push_back({.position = goals.Arrival(man)});
    // A play file has only plain words for roles.
    const bool plain = !man.letter.empty() && std::ranges::all_of(man.letter, [](unsigned char c) {
      return std::isalnum(c) != 0;
    });
    letters[goals.RoleOf(man)] = man.is_eligible() && plain ? man.letter : goals.RoleOf(man);
  }
  play.percepts = {snap, developed};
  std::optional<RushPlay> mapped = MapToRush(play);
  if (!mapped) return std::nullopt;
  mapped->variant = "written";
  for (RushPlayer& player : mapped->players) player.filmed_role = letters[player.filmed_role];
  for (DroppedPlayer& player : mapped->dropped) player.filmed_role = letters[player.filmed_role];
  return mapped;
}

}  // namespace filmroom::sim_bridge
