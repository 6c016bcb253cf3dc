#include <filmroom/playbook.h>

#include <algorithm>
#include <cmath>

#include "data/base/error.h"
#include "sim_bridge/host/mirror.h"
#include "sim_bridge/host/motion.h"
#include "sim_bridge/host/play_observer.h"
#include "sim_bridge/playbook/line_up.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/playbook/team.h"

namespace filmroom::game {
namespace {

constexpr size_t kMaxPlayers = 32;

PerceptualState StateOf(const std::vector<Player>& players, const Ball& ball) {
  if (players.size() > kMaxPlayers)
    throw InputError("players", "there are more than the limit of " + std::to_string(kMaxPlayers));
  PerceptualState state;
  for (const Player& player : players) {
    if (std::ranges::count(players, player.role, &Player::role) > 1)
      throw InputError("players", "two have the role '" + player.role + "'");
    if (!std::isfinite(player.x + player.y + player.vx + player.vy))
      throw InputError("players", "the place or velocity of '" + player.role + "' is not a number");
    state.players.push_back({player.role,
                             player.offense ? Side::kOffense : Side::kDefense,
                             player.role,
                             {player.x, player.y},
                             {player.vx, player.vy}});
  }
  if (!ball.holder.empty() && std::ranges::count(players, ball.holder, &Player::role) == 0)
    throw InputError("ball", "its holder '" + ball.holder + "' is not among the players");
  if (std::isnan(ball.x) || std::isnan(ball.y))
    throw InputError("ball", "its place is not a number");
  state.ball = {
      ball.holder.empty() ? BallState::kInAir : BallState::kHeld, {ball.x, ball.y}, ball.holder};
  if (ball.dead) state.ball = {BallState::kDead, state.ball.position};
  return state;
}

// Where a defender's action takes him, for a game that has no steering of its own.
Vec2 AimOf(const PlayerStep& step, const PlayObserver& observer) {
  constexpr double kThroughLineYd = -2;
  constexpr double kShadeYd = 0.7;
  constexpr double kCushionYd = 1.5;
  const rush::Action& action = step.action;
  const PerceptualState& state = observer.frame();
  const std::optional<rush::Flight>& flight = observer.state().flight;
  const PlayerPercept& defender = state.players[step.player];
  const auto man = std::ranges::find(state.players, action.partner, &PlayerPercept::role);
  switch (action.verb) {
    case rush::Verb::kRushLane:
      return defender.position.y > kThroughLineYd + 0.5 ? Vec2{action.spot.x, kThroughLineYd}
                                                        : state.ball.position;
    case rush::Verb::kCoverMan: {
      if (man == state.players.end()) return defender.position;
      const double outward = std::copysign(kShadeYd, man->position.x);
      return {man->position.x + (action.leverage == Leverage::kOutside ? outward : -outward),
              std::max(action.spot.y, man->position.y + kCushionYd)};
    }
    case rush::Verb::kDropTo:
    case rush::Verb::kFitRun:
      return action.spot;
    case rush::Verb::kSpy:
      return {state.ball.position.x, action.spot.y};
    case rush::Verb::kPursue:
      return flight && !observer.turned_over() ? flight->to : state.ball.position;
    default:
      return {step.motion.target_x, step.motion.target_y};
  }
}

// The name by which a host knows a verb. An offense is given only the verbs of the first release,
// since a program that was built on it knows no others.
std::string HostVerb(rush::Verb verb, Side side) {
  if (verb == rush::Verb::kPursue && side == Side::kOffense) verb = rush::Verb::kStride;
  if (verb == rush::Verb::kHitHole) verb = rush::Verb::kDodge;
  return std::string(Name(verb));
}

// Throws InputError, in the host's own roles, unless all of a side's players are there.
void CheckPresent(const std::vector<Player>& expected, const std::vector<Player>& players) {
  for (const Player& member : expected) {
    const auto player = std::ranges::find(players, member.role, &Player::role);
    if (player == players.end() || player->offense != member.offense)
      throw InputError("players", std::string(member.offense ? "the offense" : "the defense") +
                                      " has no " + member.role);
  }
}

std::vector<Player> AtSnap(const std::vector<sim_bridge::RushPlayer>& members, Side side) {
  std::vector<Player> players;
  for (const sim_bridge::RushPlayer& member : members) {
    const auto& [role, position, velocity] = member.starter;
    players.push_back(
        {role, side == Side::kOffense, position.x, position.y, velocity.x, velocity.y});
  }
  return players;
}

template <typename Call>
std::vector<std::string> NamesIn(const std::vector<Call>& calls) {
  std::vector<std::string> names(calls.size());
  std::ranges::transform(calls, names.begin(), &Call::name);
  return names;
}

}  // namespace

// Runs one side's skills at their own rate, and steers its players at the host's.
class DrivenSide {
 public:
  // The call, a play or a defense, and the knowledge must outlive this.
  template <typename Call>
  DrivenSide(const Call& call, const learner::Knowledge& knowledge, double yards_to_goal)
      : members_(call.players), team_(call, knowledge), observer_(yards_to_goal) {}

  // Returns a step for each member who has a goal. All the members must be in the frame.
  std::vector<PlayerStep> Step(PerceptualState frame, double step_s) {
    for (PerceptualState& tick : observer_.Observe(std::move(frame), step_s))
      chosen_ = team_.Decide(std::move(tick));
    const std::vector<PlayerPercept>& players = observer_.frame().players;
    std::vector<PlayerStep> steps;
    for (size_t i = 0; i < chosen_.size(); ++i) {
      const std::optional<rush::Action>& action = chosen_[i];
      const auto player =
          std::ranges::find(players, members_[i].starter.role, &PlayerPercept::role);
      if (action) steps.push_back({static_cast<int>(player - players.begin()), *action});
    }
    planner_.Plan(observer_, steps);
    return steps;
  }

  const PlayObserver& observer() const { return observer_; }
  const std::string& RoleOf(const PlayerStep& step) const {
    return observer_.frame().players[step.player].role;
  }

 private:
  const std::vector<sim_bridge::RushPlayer>& members_;
  sim_bridge::Team team_;
  PlayObserver observer_;
  MotionPlanner planner_;
  std::vector<std::optional<rush::Action>> chosen_;  // in the latest tick, by member
};

struct Playbook::Content {
  std::string path;
  sim_bridge::PlaybookFolder folder;

  const sim_bridge::RushPlay& Find(const std::string& name) const {
    for (const auto* plays : {&folder.plays, &folder.designs}) {
      const auto play = std::ranges::find(*plays, name, &sim_bridge::RushPlay::name);
      if (play != plays->end()) return *play;
    }
    throw InputError(path, "it has no play '" + name + "'");
  }

  sim_bridge::RushDefense LineUp(const std::string& name,
                                 const std::vector<Player>& offense) const {
    const auto defense = std::ranges::find(folder.defenses, name, &sim_bridge::RushDefense::name);
    if (defense == folder.defenses.end())
      throw InputError(path, "it has no defense '" + name + "'");
    // A game with more than three linemen gives the others these roles.
    const auto is_tackle = [](const std::string& role) { return role == "LT" || role == "RT"; };
    std::vector<rush::Starter> starters;
    for (const PlayerPercept& player : StateOf(offense, {}).players) {
      if (player.side == Side::kOffense && !is_tackle(player.role))
        starters.push_back({player.role, player.position});
    }
    return sim_bridge::LineUp(*defense, starters);
  }
};

Playbook::Playbook(const std::string& path)
    : content_(std::make_shared<Content>(Content{path, sim_bridge::ReadPlaybook(path)})) {}

std::vector<std::string> Playbook::plays() const { return NamesIn(content_->folder.plays); }

std::vector<std::string> Playbook::designs() const { return NamesIn(content_->folder.designs); }

std::vector<std::string> Playbook::defenses() const { return NamesIn(content_->folder.defenses); }

std::vector<Player> Playbook::Formation(const std::string& play) const {
  return AtSnap(content_->Find(play).players, Side::kOffense);
}

std::vector<Player> Playbook::Alignment(const std::string& defense,
                                        const std::vector<Player>& offense) const {
  return AtSnap(content_->LineUp(defense, offense).players, Side::kDefense);
}

struct Offense::Running {
  Running(const Playbook& playbook, const std::string& name, const PlayOptions& options)
      : content(playbook.content_),
        mirror(options.mirror),
        formation(mirror ? Mirrored(playbook.Formation(name)) : playbook.Formation(name)),
        side(content->Find(name), content->folder.knowledge, options.yards_to_goal) {}

  std::shared_ptr<const Playbook::Content> content;
  bool mirror;
  std::vector<Player> formation;
  DrivenSide side;
};

Offense::Offense(const Playbook& playbook, const std::string& play) : Offense(playbook, play, {}) {}
Offense::Offense(const Playbook& playbook, const std::string& play, const PlayOptions& options)
    : running_(std::make_unique<Running>(playbook, play, options)) {}
Offense::Offense(Offense&& other) noexcept = default;
Offense& Offense::operator=(Offense&& other) noexcept = default;
Offense::~Offense() = default;

std::vector<Action> Offense::Decide(const std::vector<Player>& players, const Ball& ball) {
  return Step(players, ball, kTickS);
}

std::vector<Action> Offense::Step(const std::vector<Player>& players, const Ball& ball,
                                  double step_s) {
  // The host's own frame is checked first, so that an error names the roles that it gave.
  PerceptualState frame = StateOf(players, ball);
  CheckPresent(running_->formation, players);
  if (running_->mirror) frame = StateOf(Mirrored(players), Mirrored(ball));
  std::vector<Action> actions;
  for (const PlayerStep& step : running_->side.Step(std::move(frame), step_s)) {
    const Heading heading = step.action.verb == rush::Verb::kPursue
                                ? HeadingOf({step.motion.steer_vx, step.motion.steer_vy})
                                : step.action.heading;
    const Action action{running_->side.RoleOf(step),
                        HostVerb(step.action.verb, Side::kOffense),
                        std::string(Name(heading)),
                        step.action.partner,
                        Along(heading).x,
                        Along(heading).y,
                        step.action.pace_yd_per_s.value_or(0),
                        step.motion,
                        step.release,
                        step.flight_s};
    actions.push_back(running_->mirror ? Mirrored(action) : action);
  }
  return actions;
}

struct Defense::Running {
  Running(const Playbook& playbook, const std::string& name, const std::vector<Player>& offense,
          double yards_to_goal)
      : content(playbook.content_),
        defense(content->LineUp(name, offense)),
        alignment(AtSnap(defense.players, Side::kDefense)),
        side(defense, content->folder.defensive_knowledge, yards_to_goal) {}

  std::shared_ptr<const Playbook::Content> content;
  sim_bridge::RushDefense defense;
  std::vector<Player> alignment;
  DrivenSide side;
};

Defense::Defense(const Playbook& playbook, const std::string& defense,
                 const std::vector<Player>& offense, double yards_to_goal)
    : running_(std::make_unique<Running>(playbook, defense, offense, yards_to_goal)) {}
Defense::Defense(Defense&& other) noexcept = default;
Defense& Defense::operator=(Defense&& other) noexcept = default;
Defense::~Defense() = default;

std::vector<DefensiveAction> Defense::Decide(const std::vector<Player>& players, const Ball& ball) {
  return Step(players, ball, kTickS);
}

std::vector<DefensiveAction> Defense::Step(const std::vector<Player>& players, const Ball& ball,
                                           double step_s) {
  PerceptualState frame = StateOf(players, ball);
  CheckPresent(running_->alignment, players);
  std::vector<DefensiveAction> actions;
  for (PlayerStep& step : running_->side.Step(std::move(frame), step_s)) {
    const rush::Action& action = step.action;
    const Vec2 aim = AimOf(step, running_->side.observer());
    step.motion.target_x = aim.x;
    step.motion.target_y = aim.y;
    actions.push_back({running_->side.RoleOf(step), HostVerb(action.verb, Side::kDefense),
                       PartnerOrZone(action), aim.x, aim.y,
                       action.verb == rush::Verb::kPursue ? 0 : action.pace_yd_per_s.value_or(0),
                       step.motion});
  }
  return actions;
}

}  // namespace filmroom::game
