#include <filmroom/playbook.h>

#include <algorithm>
#include <cmath>

#include "data/model/error.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/playbook/team.h"

namespace filmroom::game {
namespace {

constexpr size_t kMostPlayers = 32;

PerceptualState StateOf(const std::vector<Player>& players, const Ball& ball) {
  if (players.size() > kMostPlayers)
    throw InputError("players", "there are more than the limit of " + std::to_string(kMostPlayers));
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

}  // namespace

struct Playbook::Content {
  std::string path;
  sim_bridge::PlaybookFolder folder;

  const sim_bridge::RushPlay& Find(const std::string& name) const {
    const auto play = std::ranges::find(folder.plays, name, &sim_bridge::RushPlay::name);
    if (play == folder.plays.end()) throw InputError(path, "it has no play '" + name + "'");
    return *play;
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
    const auto& [verb, heading, partner, pace, velocity] = *chosen[i];
    actions.push_back({running_->play.players[i].starter.role, std::string(Name(verb)),
                       std::string(Name(heading)), partner, Along(heading).x, Along(heading).y,
                       pace.value_or(0)});
  }
  return actions;
}

}  // namespace filmroom::game
