#include <filmroom/playbook.h>

#include <algorithm>
#include <cmath>

#include "data/base/error.h"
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
  state.ball = {
      ball.holder.empty() ? BallState::kInAir : BallState::kHeld, {ball.x, ball.y}, ball.holder};
  if (ball.dead) state.ball = {BallState::kDead, state.ball.position};
  return state;
}

// Where a defender's action takes him, for a game that has no steering of its own.
Vec2 AimOf(const rush::Action& action, const PlayerPercept& defender,
           const PerceptualState& state) {
  constexpr double kThroughLineYd = -2;
  constexpr double kShadeYd = 0.7;
  constexpr double kCushionYd = 1.5;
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
      return state.ball.position;
    default:
      return defender.position + Along(action.heading);
  }
}

}  // namespace

struct Playbook::Content {
  std::string path;
  sim_bridge::PlaybookFolder folder;

  const sim_bridge::RushPlay& Find(const std::string& name) const {
    const auto play = std::ranges::find(folder.plays, name, &sim_bridge::RushPlay::name);
    if (play == folder.plays.end()) throw InputError(path, "it has no play '" + name + "'");
    return *play;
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

std::vector<std::string> Playbook::plays() const {
  std::vector<std::string> names;
  for (const sim_bridge::RushPlay& play : content_->folder.plays) names.push_back(play.name);
  return names;
}

std::vector<Player> Playbook::Formation(const std::string& play) const {
  std::vector<Player> players;
  for (const auto& [role, position, velocity] : content_->Find(play).starters())
    players.push_back({role, true, position.x, position.y, velocity.x, velocity.y});
  return players;
}

std::vector<std::string> Playbook::defenses() const {
  std::vector<std::string> names;
  for (const sim_bridge::RushDefense& defense : content_->folder.defenses)
    names.push_back(defense.name);
  return names;
}

std::vector<Player> Playbook::Alignment(const std::string& defense,
                                        const std::vector<Player>& offense) const {
  std::vector<Player> players;
  for (const sim_bridge::RushPlayer& defender : content_->LineUp(defense, offense).players) {
    const auto& [role, position, velocity] = defender.starter;
    players.push_back({role, false, position.x, position.y, velocity.x, velocity.y});
  }
  return players;
}

struct Offense::Running {
  Running(const Playbook& playbook, const std::string& name)
      : content(playbook.content_),
        play(content->Find(name)),
        team(play, content->folder.knowledge) {}

  std::shared_ptr<const Playbook::Content> content;
  const sim_bridge::RushPlay& play;
  sim_bridge::Team team;
};

Offense::Offense(const Playbook& playbook, const std::string& play)
    : running_(std::make_unique<Running>(playbook, play)) {}
Offense::Offense(Offense&& other) noexcept = default;
Offense& Offense::operator=(Offense&& other) noexcept = default;
Offense::~Offense() = default;

std::vector<Action> Offense::Decide(const std::vector<Player>& players, const Ball& ball) {
  const auto chosen = running_->team.Decide(StateOf(players, ball));
  std::vector<Action> actions;
  for (size_t i = 0; i < chosen.size(); ++i) {
    if (!chosen[i]) continue;
    const rush::Action& action = *chosen[i];
    actions.push_back({running_->play.players[i].starter.role, std::string(Name(action.verb)),
                       std::string(Name(action.heading)), action.partner, Along(action.heading).x,
                       Along(action.heading).y, action.pace_yd_per_s.value_or(0)});
  }
  return actions;
}

struct Defense::Running {
  Running(const Playbook& playbook, const std::string& name, const std::vector<Player>& offense)
      : content(playbook.content_),
        defense(content->LineUp(name, offense)),
        team(defense, content->folder.defensive_knowledge) {}

  std::shared_ptr<const Playbook::Content> content;
  sim_bridge::RushDefense defense;
  sim_bridge::Team team;
};

Defense::Defense(const Playbook& playbook, const std::string& defense,
                 const std::vector<Player>& offense)
    : running_(std::make_unique<Running>(playbook, defense, offense)) {}
Defense::Defense(Defense&& other) noexcept = default;
Defense& Defense::operator=(Defense&& other) noexcept = default;
Defense::~Defense() = default;

std::vector<DefensiveAction> Defense::Decide(const std::vector<Player>& players, const Ball& ball) {
  const PerceptualState state = StateOf(players, ball);
  const auto chosen = running_->team.Decide(state);
  std::vector<DefensiveAction> actions;
  for (size_t i = 0; i < chosen.size(); ++i) {
    const rush::Action action = chosen[i].value_or(rush::Action());
    const std::string& role = running_->defense.players[i].starter.role;
    const Vec2 aim =
        AimOf(action, *std::ranges::find(state.players, role, &PlayerPercept::role), state);
    actions.push_back({role, std::string(Name(action.verb)), PartnerOrZone(action), aim.x, aim.y,
                       action.verb == rush::Verb::kPursue ? 0 : action.pace_yd_per_s.value_or(0)});
  }
  return actions;
}

}  // namespace filmroom::game
