#include "sim_bridge/rollout/down.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/statistics.h"

namespace filmroom::sim_bridge {
namespace {

ActivityKind ActivityOf(rush::Verb verb) {
  using enum rush::Verb;
  switch (verb) {
    case kDropBack:
    case kHoldPocket:
    case kEscapePocket:
    case kLookAt:
    case kPassToOpenReceiver:
      return ActivityKind::kRead;
    case kFakeTo:
      return ActivityKind::kFake;
    case kHandTo:
      return ActivityKind::kHandOff;
    case kPitchTo:
      return ActivityKind::kPitch;
    case kPassBlock:
    case kChipBlock:
      return ActivityKind::kPassBlock;
    case kRunBlock:
    case kBlockFor:
      return ActivityKind::kRunBlock;
    default:
      return ActivityKind::kRun;
  }
}

rush::Defense DefenseOf(const Matchup& matchup, const RushPlay& play, const rush::Rules& rules) {
  if (!matchup.learned)
    return rush::CallDefense(rules, matchup.formation, matchup.call, play.starters(),
                             play.yards_to_goal);
  const RushDefense& call = matchup.learned->call;
  rush::Defense defense{call.front, call.coverage};
  for (const RushPlayer& player : call.players) {
    if (!rules.traits.contains(player.starter.role))
      throw InputError("traits.rush", "no traits are given for " + player.starter.role +
                                          ", whom a filmed defense needs");
    rush::Starter& starter = defense.starters.emplace_back(player.starter);
    starter.position.y = std::min(starter.position.y, play.yards_to_goal + rush::kEndZoneYd / 2);
    defense.duties.emplace_back();
  }
  return defense;
}

}  // namespace

Down::Down(const RushPlay& play, Controller controller, const rush::Rules& rules,
           const Matchup& matchup)
    : play_(play),
      controller_(std::move(controller)),
      seed_(matchup.seed),
      defense_(DefenseOf(matchup, play, rules)),
      simulator_(rules, play.starters(), defense_, play.yards_to_goal, matchup.seed) {
  for (int i = 0; i < Count(play.players); ++i) {
    rush::Instruction instruction = play.players[i].instruction;
    instruction.then.pace_yd_per_s = play.players[i].pace_yd_per_s;
    simulator_.Instruct(i, instruction);
    filmed_ids_.push_back(play.players[i].filmed_player);
  }
  if (matchup.learned) {
    defenders_.emplace(matchup.learned->call, *matchup.learned->knowledge);
    for (const RushPlayer& player : matchup.learned->call.players)
      filmed_ids_.push_back(player.filmed_player);
  }
  filmed_ids_.resize(state().players.size());
  RecordState();
}

void Down::Step() {
  std::vector<std::optional<rush::Action>> actions = controller_(rush::Perceive(state()));
  actions.resize(play_.players.size());
  if (defenders_) {
    // Defenders act on what they saw a reaction time ago, as Rush's own do.
    const PerceptualState& seen = history_[std::max(state().tick - rush::kReactionTicks, 0)];
    std::ranges::move(defenders_->Decide(seen), std::back_inserter(actions));
  }
  actions.resize(state().players.size());
  for (const auto& [player, driver] : drivers_) {
    if (std::optional<rush::Action> action = driver(*this, player)) actions[player] = action;
  }
  simulator_.Step(actions);
  RecordState();
}

void Down::RecordState() {
  PerceptualState& seen = history_.emplace_back(rush::Perceive(state()));
  for (size_t i = 0; i < seen.players.size(); ++i) {
    const bool threw = state().throw_tick == state().tick && seen.players[i].role == "QB";
    seen.players[i].activity.kind =
        threw ? ActivityKind::kThrow : ActivityOf(state().players[i].verb);
  }
}

Rollout Down::Finish() {
  while (!state().over()) Step();
  Rollout rollout{.defense = defense_.formation,
                  .defense_play = defense_.play,
                  .outcome = state().outcome,
                  .gain = state().gain,
                  .variant = play_.variant,
                  .touchdown = state().gain >= play_.yards_to_goal,
                  .stalled = defenders_ && defenders_->stalled()};
  for (size_t i = 0; i < state().players.size(); ++i) {
    const rush::Player& player = state().players[i];
    RolloutTrack& track = rollout.tracks.emplace_back(RolloutTrack{
        filmed_ids_[i].empty() ? player.role : filmed_ids_[i], player.side, player.role});
    for (const PerceptualState& seen : history_) track.path.push_back(seen.players[i].position);
  }
  for (const PerceptualState& seen : history_) rollout.ball.push_back(seen.ball.position);
  if (state().throw_tick) rollout.throw_s = *state().throw_tick * kTickS;
  if (state().holder && state().outcome != Outcome::kSack)
    rollout.carrier = rollout.tracks[*state().holder].player;
  return rollout;
}

}  // namespace filmroom::sim_bridge
