#include "sim_bridge/playbook/team.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/kinematics.h"
#include "data/model/percept.h"

namespace filmroom::sim_bridge {
namespace {

using rush::Verb;

learner::InferencePlan PlanFor(const RushPlay& play, const learner::Knowledge& knowledge) {
  std::vector<learner::Literal> goals;
  for (const RushPlayer& player : play.players) {
    if (player.goal.name.empty()) continue;
    goals.push_back(learner::LiteralOf(player.goal));
    if (play.is_design()) goals.push_back(VariantsHead(play.name, player.starter.role));
  }
  return learner::PlanInference(goals, knowledge);
}

std::optional<rush::Action> ActionOf(const learner::Literal& literal, Side side) {
  Goal words{literal.predicate.text()};
  words.arguments.reserve(literal.arguments.size());
  for (const learner::Term& term : literal.arguments)
    words.arguments.push_back(learner::ToText(term.value));
  return rush::ActionOf(words, side);
}

// The activity that labeling would give a filmed player who did the same.
ActivityKind KindOf(Verb verb, const std::string& role, bool had_ball, bool has_ball) {
  using enum ActivityKind;
  const bool released = had_ball && !has_ball;
  switch (verb) {
    case Verb::kStand:
      return kWatch;
    case Verb::kStride:
      if (role == "QB" || rush::IsLineman(role)) return kRun;
      return had_ball ? kCarry : kRoute;
    case Verb::kTakeBall:
      return kRun;
    case Verb::kDodge:
    case Verb::kHitHole:
    case Verb::kRunWithBall:
      return kCarry;
    case Verb::kDropBack:
      return kDropBack;
    case Verb::kHandTo:
      return released ? kHandOff : kRun;
    case Verb::kPitchTo:
      return released ? kPitch : kRun;
    case Verb::kFakeTo:
      return kFake;
    case Verb::kPassBlock:
    case Verb::kChipBlock:
      return kPassBlock;
    case Verb::kRunBlock:
      return kRunBlock;
    case Verb::kBlockFor:
      return kLead;
    case Verb::kRushLane:
      return kRush;
    case Verb::kCoverMan:
    case Verb::kDropTo:
    case Verb::kFitRun:
    case Verb::kSpy:
      return kCover;
    case Verb::kPursue:
      return kPursue;
    default:
      return released ? kThrow : kRead;
  }
}

}  // namespace

learner::Literal VariantsHead(const std::string& design, const std::string& role) {
  return {learner::Symbol("ran-design"), {{learner::Symbol(role)}, {SymbolForName(design)}}};
}

Team::Team(const RushPlay& play, const learner::Knowledge& knowledge)
    : Team(play, Side::kOffense, knowledge, PlanFor(play, knowledge)) {}

Team::Team(const RushDefense& defense, const learner::Knowledge& knowledge)
    : Team({.players = defense.players}, Side::kDefense, knowledge,
           PlanFor({.players = defense.players}, knowledge)) {}

Team::Team(const RushPlay& play, Side side, const learner::Knowledge& knowledge,
           learner::InferencePlan plan)
    : side_(side), choice_encoder_(plan, play), episode_(std::move(plan)) {
  for (const RushPlayer& player : play.players) {
    const std::string& role = player.starter.role;
    Member& member = members_.emplace_back(Member{role, player.pace_yd_per_s});
    if (play.is_design()) member.variants = {VariantsHead(play.name, role), knowledge.skills};
    if (!player.goal.name.empty())
      member.executor.emplace(learner::LiteralOf(player.goal), knowledge.skills);
  }
}

void Team::AddActivities(PerceptualState& state) {
  for (Member& member : members_) {
    const auto player = std::ranges::find_if(state.players, [&](const PlayerPercept& seen) {
      return seen.side == side_ && seen.role == member.role;
    });
    if (player == state.players.end())
      throw InputError("tick " + std::to_string(state.tick),
                       "the " + std::string(Name(side_)) + " has no " + member.role);
    player->activity = {};
    if (state.tick > 0) {
      const rush::Action& action = member.action;
      player->activity = {KindOf(action.verb, member.role, holder_ == member.role,
                                 state.ball.holder == member.role),
                          action.heading, PartnerOrZone(action)};
      CountYards(member.percept, *player);
    }
    member.percept = *player;
  }
  holder_ = state.ball.holder;
}

std::vector<std::optional<rush::Action>> Team::Decide(PerceptualState state) {
  state.tick = episode_.now() + 1;
  AddActivities(state);
  std::vector<learner::Percept> percepts = encoder_.Encode(state);
  choice_encoder_.Encode(state, percepts);
  episode_.Observe(percepts);
  std::vector<std::optional<rush::Action>> actions;
  actions.reserve(members_.size());
  for (Member& member : members_) {
    std::optional<rush::Action>& action = actions.emplace_back();
    if (!member.executor) {
      member.action = {Verb::kStride};  // so that he can be thrown to
      continue;
    }
    const auto chosen = member.variants.empty() ? member.executor->Decide(episode_)
                                                : member.variants.Decide(episode_);
    if (chosen) action = chosen->empty() ? rush::Action() : ActionOf(chosen->front(), side_);
    stalled_ |= !action;
    member.action = action.value_or(rush::Action());
    member.action.pace_yd_per_s = member.pace_yd_per_s;
    action = member.action;
  }
  return actions;
}

}  // namespace filmroom::sim_bridge
