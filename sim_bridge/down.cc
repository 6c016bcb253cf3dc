#include "sim_bridge/down.h"

#include "data/model/statistics.h"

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

}  // namespace

Down::Down(const RushPlay& play, Controller controller, const rush::Rules& rules,
           const Matchup& matchup)
    : play_(play),
      controller_(std::move(controller)),
      luck_(matchup.luck),
      defense_(rush::CallDefense(rules, matchup.formation, matchup.call, play.starters(),
                                 play.yards_to_goal)),
      simulator_(rules, play.starters(), defense_, play.yards_to_goal, matchup.luck) {
  for (int i = 0; i < Count(play.players); ++i) {
    rush::Instruction instruction = play.players[i].instruction;
    instruction.then.pace_yd_per_s = play.players[i].pace_yd_per_s;
    simulator_.Instruct(i, instruction);
  }
  Witness();
}

void Down::Step() {
  std::vector<std::optional<rush::Action>> actions = controller_(rush::Perceive(state()));
  actions.resize(state().players.size());
  for (const auto& [player, driver] : drivers_) {
    if (std::optional<rush::Action> action = driver(*this, player)) actions[player] = action;
  }
  simulator_.Step(actions);
  Witness();
}

void Down::Witness() {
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
                  .touchdown = state().gain >= play_.yards_to_goal};
  for (size_t i = 0; i < state().players.size(); ++i) {
    const rush::Player& player = state().players[i];
    const bool filmed = i < play_.players.size() && !play_.players[i].filmed_role.empty();
    RolloutTrack& track = rollout.tracks.emplace_back(RolloutTrack{
        filmed ? play_.players[i].filmed_player : player.role, player.side, player.role});
    for (const PerceptualState& seen : history_) track.path.push_back(seen.players[i].position);
  }
  if (state().throw_tick) rollout.throw_s = *state().throw_tick * kTickS;
  if (state().holder && state().outcome != Outcome::kSack)
    rollout.carrier = rollout.tracks[*state().holder].player;
  return rollout;
}

}  // namespace filmroom::sim_bridge
