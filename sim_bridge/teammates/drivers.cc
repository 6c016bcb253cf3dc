#include "sim_bridge/teammates/drivers.h"

#include <algorithm>
#include <memory>
#include <random>

#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "sim_bridge/playbook/team.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::sim_bridge {
namespace {

using rush::Verb;

// The player steers toward the position that the solution predicts this many ticks ahead.
constexpr size_t kSteeringTicks = 8;
// A release lasts one tick of a trace, which retrieval may skip, so this many steps are checked for
// one.
constexpr size_t kReleaseTicks = 2;

bool IsRelease(ActionKind kind) {
  return kind == ActionKind::kHand || kind == ActionKind::kPitch || kind == ActionKind::kThrow;
}

// Chooses who gets the ball: the most open receiver for a throw, and otherwise the nearest back or
// receiver.
std::string PartnerFor(ActionKind kind, const rush::State& state, const rush::Player& self) {
  const auto eligible = [&](const rush::Player& other) {
    return &other != &self && !rush::IsLineman(other.role) &&
           (kind != ActionKind::kThrow || other.verb == Verb::kStride);
  };
  std::string partner;
  double best = -1e9;
  for (const rush::Player& other : state.players) {
    if (other.side != Side::kOffense || !eligible(other)) continue;
    const Vec2 soon = other.position + 0.3 * other.velocity;
    const double score =
        kind == ActionKind::kThrow ? rush::Separation(state, soon) : -Distance(soon, self.position);
    if (score > best) std::tie(best, partner) = std::tie(score, other.role);
  }
  return partner;
}

rush::Action ActionFor(ActionKind kind, Vec2 velocity, const rush::State& state, int player) {
  constexpr std::array<Verb, 8> kVerbs = {Verb::kStride,   Verb::kPassBlock, Verb::kRunBlock,
                                          Verb::kDropBack, Verb::kFakeTo,    Verb::kHandTo,
                                          Verb::kPitchTo,  Verb::kThrowTo};
  const rush::Player& self = state.players[player];
  const bool needs_ball = kind >= ActionKind::kDrop;
  if (self.side == Side::kDefense || (needs_ball && state.holder != player))
    kind = ActionKind::kRun;
  rush::Action action{kVerbs.at(static_cast<size_t>(kind)), HeadingOf(velocity)};
  if (IsRelease(kind)) {
    action.partner = PartnerFor(kind, state, self);
  } else {
    action.velocity = velocity;
  }
  return action;
}

rush::Action ActionFor(PlayerInput input, const rush::State& state, int player) {
  const double speed = state.players[player].traits.speed_yd_per_s;
  return ActionFor(input.kind, speed * Along(input.stride), state, player);
}

std::optional<rush::Action> Decide(const cases::GridCaseBase& grid, const Down& down, int player) {
  const std::optional<cases::Solution> solution = grid.Solve(SituationOf(down.history(), player));
  if (!solution) return std::nullopt;
  const std::span<const cases::Step> steps = solution->steps;
  ActionKind kind = FromName<ActionKind>(steps.front().action).value();
  for (const cases::Step& step : steps.first(std::min(kReleaseTicks, steps.size()))) {
    if (const ActionKind soon = FromName<ActionKind>(step.action).value(); IsRelease(soon))
      kind = soon;
  }
  const size_t ticks = std::min(kSteeringTicks, steps.size());
  const rush::Player& self = down.state().players[player];
  Vec2 waypoint = self.position;
  for (const cases::Step& step : steps.first(ticks)) waypoint += step.move;
  return ActionFor(kind, rush::ArriveIn(self, waypoint, static_cast<double>(ticks) * kTickS),
                   down.state(), player);
}

std::optional<rush::Action> Decide(const cases::SightCaseBase& sight, const Down& down,
                                   int player) {
  const auto match = sight.Retrieve(SensoryInputOf(down.history(), player));
  if (!match) return std::nullopt;
  return ActionFor(ParseSightAction(match->found->action, down.history(), player).value(),
                   down.state(), player);
}

bool MustChase(const rush::State& state, int player) {
  return state.players[player].side == Side::kDefense && state.Runner();
}

// Stored moves can take a pursuit angle, but cannot react to a pass or to a runner's cut. In those
// situations Rush's own defense takes over.
bool MustReactToBall(const rush::State& state, int player) {
  constexpr double kClosingYd = 10;
  if (state.flight) return state.players[player].side == Side::kDefense;
  if (!MustChase(state, player)) return false;
  const Vec2 offset = state.players[player].position - state.BallPosition();
  return Norm(offset) < kClosingYd || offset.y < 0;
}

}  // namespace

Driver ByCases(const Teammate& teammate) {
  return [&teammate](const Down& down, int player) -> std::optional<rush::Action> {
    if (MustReactToBall(down.state(), player)) return std::nullopt;
    return std::visit([&](const auto& base) { return Decide(base, down, player); }, teammate.cases);
  };
}

// The concepts describe only offensive players, so a defender is presented to them as one.
Driver BySkill(const Goal& goal, const learner::Knowledge& knowledge) {
  return [goal, &knowledge, team = std::shared_ptr<Team>()](
             const Down& down, int player) mutable -> std::optional<rush::Action> {
    PerceptualState seen = rush::Perceive(down.state());
    seen.players[player].side = Side::kOffense;
    if (!team)
      team = std::make_shared<Team>(RushPlay{.players = {{{seen.players[player].role}, goal}}},
                                    knowledge);
    if (MustChase(down.state(), player)) return std::nullopt;
    return team->Decide(std::move(seen)).front();
  };
}

Driver ByScript(const rush::Instruction& script) {
  return [script, follower = std::optional<rush::InstructionFollower>()](
             const Down& down, int player) mutable -> std::optional<rush::Action> {
    if (!follower) follower.emplace(script, down.state().players[player].position);
    if (MustChase(down.state(), player)) return std::nullopt;
    return follower->Next(down.state(), player);
  };
}

Driver ByKeyboard(const PlayerInput& keys) {
  return [&keys](const Down& down, int player) { return ActionFor(keys, down.state(), player); };
}

Driver AtRandom(uint32_t seed) {
  constexpr int kTicksPerInput = 5;
  return [rng = std::mt19937(seed), input = PlayerInput()](const Down& down, int player) mutable {
    if (down.state().tick % kTicksPerInput == 0)
      input = {static_cast<Heading>(rng() % NamesOf(Heading()).size()),
               static_cast<ActionKind>(rng() % NamesOf(ActionKind()).size())};
    return ActionFor(input, down.state(), player);
  };
}

}  // namespace filmroom::sim_bridge
