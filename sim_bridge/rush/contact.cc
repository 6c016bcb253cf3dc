#include "sim_bridge/rush/contact.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr double kBlockReachYd = 1.5;
// These are the chances per tick between equally strong players. A pass block lasts 4.8 s on
// average, a lead block 2.4 s, and a run block 1.3 s.
constexpr double kPassBlockFails = 0.021;
constexpr double kLeadBlockFails = 0.042;
constexpr double kRunBlockFails = 0.075;
// The log of how much longer a block lasts when the blocker has won it outright.
constexpr double kAdvantageHolds = 1.5;
constexpr int kBeatenTicks = 6;
constexpr int kShedTicks = 3;

constexpr double kJamReachYd = 1.5;
constexpr double kJamChance = 0.5;
constexpr int kJamTicks = 4;

constexpr double kTackleReachYd = 1.4;
constexpr double kTackleChance = 0.52;
constexpr double kArmTackleChance = 0.085;  // per tick, for a defender who is being blocked
// Even a broken tackle costs the runner some of his speed.
constexpr double kSpeedKeptInTackle = 0.65;

double StrengthRatio(const Player& player, const Player& over) {
  return player.traits.strength / over.traits.strength;
}

// A runner falls forward by his momentum, and may be stood up or may drag the tackler.
double DrivenYards(const Player& carrier, Rng& rng) {
  constexpr double kFallS = 0.21;
  return kFallS * std::max(carrier.velocity.y, 0.0) * (1 + rng.UniformWithin(1));
}

}  // namespace

std::optional<int> DefenderInReach(const Player& blocker, const State& state) {
  const Vec2 ball = state.flight ? state.flight->to : state.BallPosition();
  // Blocking in the back is illegal, so a defender who has passed the blocker cannot be engaged.
  return Nearest(state, Side::kDefense, blocker.position, [&](const Player& defender) {
    return !defender.engaged_with &&
           Distance(defender.position, blocker.position) < kBlockReachYd &&
           Distance(defender.position, ball) > Distance(blocker.position, ball) - 0.7;
  });
}

void Block(std::span<const MotorCommand> commands, State& state, Rng& rng) {
  for (int i = 0; i < Count(commands); ++i) {
    Player& blocker = state.players[i];
    if (blocker.side != Side::kOffense) continue;
    if (blocker.engaged_with) {
      Player& defender = state.players[*blocker.engaged_with];
      const double fails = commands[i].push == Vec2{}        ? kPassBlockFails
                           : blocker.verb == Verb::kBlockFor ? kLeadBlockFails
                                                             : kRunBlockFails;
      if (commands[i].blocks &&
          !rng.Bernoulli(fails * std::exp(-kAdvantageHolds * blocker.block_advantage) *
                         Square(StrengthRatio(defender, blocker))))
        continue;
      defender.engaged_with.reset();
      blocker.engaged_with.reset();
      if (!commands[i].blocks) continue;
      blocker.free_at_tick = state.tick + kBeatenTicks;
      defender.free_at_tick = state.tick + kShedTicks;
    } else if (commands[i].blocks && state.tick >= blocker.free_at_tick) {
      blocker.engaged_with = DefenderInReach(blocker, state);
      if (!blocker.engaged_with) continue;
      state.players[*blocker.engaged_with].engaged_with = i;
      blocker.block_advantage = rng.UniformWithin(1);
    }
  }
}

Vec2 BlockVelocity(int blocker, int defender, std::span<const MotorCommand> commands,
                   const State& state) {
  // How fast an even pair moves: in the pocket, and in a run block by each man's push.
  constexpr double kPocketYdPerS = 2.8;
  constexpr double kDriveYdPerS = 1.6;
  constexpr double kChargeYdPerS = 0.8;
  constexpr double kAnchorYd = 1.5;
  const Player& holder = state.players[blocker];
  const double strength_ratio = StrengthRatio(holder, state.players[defender]);
  const Vec2 charge = Normalized(commands[defender].velocity) / strength_ratio;
  if (commands[blocker].push == Vec2{}) {
    // A pass protector gives ground, and anchors as he nears the passer.
    const double room =
        std::clamp((Distance(holder.position, state.BallPosition()) - kAnchorYd) / 2, 0.0, 1.0);
    return kPocketYdPerS * (1 - 0.3 * holder.block_advantage) * room * charge;
  }
  return kDriveYdPerS * (1 + 0.87 * holder.block_advantage) * strength_ratio *
             commands[blocker].push +
         kChargeYdPerS * charge;
}

bool Jam(Player& defender, Player& receiver, int tick, Rng& rng) {
  if (Distance(defender.position, receiver.position) > kJamReachYd ||
      receiver.verb != Verb::kStride)
    return false;
  Player& loser =
      rng.Bernoulli(kJamChance * StrengthRatio(defender, receiver)) ? receiver : defender;
  loser.free_at_tick = tick + kJamTicks;
  return true;
}

std::optional<double> Tackle(State& state, Rng& rng) {
  Player& carrier = state.players[state.holder.value()];
  for (Player& defender : state.players) {
    if (defender.side != Side::kDefense || state.tick < defender.free_at_tick ||
        Distance(defender.position, carrier.position) > kTackleReachYd) {
      continue;
    }
    if (rng.Bernoulli((defender.engaged_with ? kArmTackleChance : kTackleChance) *
                      StrengthRatio(defender, carrier)))
      return DrivenYards(carrier, rng);
    if (defender.engaged_with) continue;
    defender.free_at_tick = state.tick + kBeatenTicks;
    carrier.velocity = kSpeedKeptInTackle * carrier.velocity;
  }
  return std::nullopt;
}

}  // namespace filmroom::rush
