#include "sim_bridge/teammates/drivers.h"

#include <algorithm>
#include <memory>
#include <random>

#include "data/model/gait.h"
#include "data/model/statistics.h"
#include "sim_bridge/playbook/team.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::sim_bridge {
namespace {

using rush::Verb;

// He steers for where his solution has him this many ticks on.
constexpr size_t kSteeringTicks = 8;
// A release lasts one tick of a trace, which retrieval may step over.
constexpr size_t kReleaseTicks = 2;

bool IsRelease(Deed deed) {
  return deed == Deed::kHand || deed == Deed::kPitch || deed == Deed::kThrow;
}

// The back or receiver whom he is best placed to give the ball to.
std::string PartnerFor(Deed deed, const rush::State& state, const rush::Player& self) {
  const auto eligible = [&](const rush::Player& other) {
    return &other != &self && !rush::IsLineman(other.role) &&
           (deed != Deed::kThrow || other.verb == Verb::kStride);
  };
  std::string partner;
  double best = -1e9;
  for (const rush::Player& other : state.players) {
    if (other.side != Side::kOffense || !eligible(other)) continue;
    const Vec2 soon = other.position + 0.3 * other.velocity;
    const double merit =
        deed == Deed::kThrow ? rush::Room(state, soon) : -Distance(soon, self.position);
    if (merit > best) std::tie(best, partner) = std::tie(merit, other.role);
  }
  return partner;
}

rush::Action ActionFor(Deed deed, Vec2 velocity, const rush::State& state, int player) {
  constexpr std::array<Verb, 8> kVerbs = {Verb::kStride,   Verb::kPassBlock, Verb::kRunBlock,
                                          Verb::kDropBack, Verb::kFakeTo,    Verb::kHandTo,
                                          Verb::kPitchTo,  Verb::kThrowTo};
  const rush::Player& self = state.players[player];
  const bool needs_ball = deed >= Deed::kDrop;
  if (self.side == Side::kDefense || (needs_ball && state.holder != player)) deed = Deed::kRun;
  rush::Action action{kVerbs.at(static_cast<size_t>(deed)), HeadingOf(velocity)};
  if (IsRelease(deed)) {
    action.partner = PartnerFor(deed, state, self);
  } else {
    action.velocity = velocity;
  }
  return action;
}

rush::Action ActionFor(Choice choice, const rush::State& state, int player) {
  const double speed = state.players[player].traits.speed_yd_per_s;
  return ActionFor(choice.deed, speed * Along(choice.stride), state, player);
}

std::optional<rush::Action> Decide(const cases::GridCases& grid, const Down& down, int player) {
  const std::optional<cases::Solution> solution = grid.Solve(SituationOf(down.history(), player));
  if (!solution) return std::nullopt;
  const std::span<const cases::Step> steps = solution->steps;
  Deed deed = FromName<Deed>(steps.front().action).value();
  for (const cases::Step& step : steps.first(std::min(kReleaseTicks, steps.size()))) {
    if (const Deed soon = FromName<Deed>(step.action).value(); IsRelease(soon)) deed = soon;
  }
  const size_t ticks = std::min(kSteeringTicks, steps.size());
  const rush::Player& self = down.state().players[player];
  Vec2 waypoint = self.position;
  for (const cases::Step& step : steps.first(ticks)) waypoint += step.move;
  return ActionFor(deed, rush::ArriveIn(self, waypoint, static_cast<double>(ticks) * kTickS),
                   down.state(), player);
}

std::optional<rush::Action> Decide(const cases::SightCases& sight, const Down& down, int player) {
  const auto match = sight.Retrieve(SightOf(down.history(), player));
  if (!match) return std::nullopt;
  return ActionFor(ChoiceOf(match->found->action, down.history(), player).value(), down.state(),
                   player);
}

bool MustChase(const rush::State& state, int player) {
  return state.players[player].side == Side::kDefense && state.Runner();
}

// Remembered moves can take a pursuit angle, but they cannot meet a pass or a runner who cuts.
bool MustClose(const rush::State& state, int player) {
  constexpr double kClosingYd = 10;
  if (state.flight) return state.players[player].side == Side::kDefense;
  if (!MustChase(state, player)) return false;
  const Vec2 offset = state.players[player].position - state.BallPosition();
  return Norm(offset) < kClosingYd || offset.y < 0;
}

}  // namespace

Driver ByCases(const Teammate& teammate) {
  return [&teammate](const Down& down, int player) -> std::optional<rush::Action> {
    if (MustClose(down.state(), player)) return std::nullopt;
    return std::visit([&](const auto& base) { return Decide(base, down, player); }, teammate.cases);
  };
}

// The concepts speak of the offense, so a defender is shown to them as one of it.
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
  return [script, follower = std::optional<rush::Follower>()](
             const Down& down, int player) mutable -> std::optional<rush::Action> {
    if (!follower) follower.emplace(script, down.state().players[player].position);
    if (MustChase(down.state(), player)) return std::nullopt;
    return follower->Next(down.state(), player);
  };
}

Driver ByHand(const Choice& keys) {
  return [&keys](const Down& down, int player) { return ActionFor(keys, down.state(), player); };
}

Driver AtRandom(uint32_t seed) {
  constexpr int kTicksAChoice = 5;
  return [dice = std::mt19937(seed), choice = Choice()](const Down& down, int player) mutable {
    if (down.state().tick % kTicksAChoice == 0)
      choice = {static_cast<Heading>(dice() % NamesOf(Heading()).size()),
                static_cast<Deed>(dice() % NamesOf(Deed()).size())};
    return ActionFor(choice, down.state(), player);
  };
}

}  // namespace filmroom::sim_bridge
