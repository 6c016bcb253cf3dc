#include "sim_bridge/rush/contact.h"

#include "data/model/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr double kBlockReachYd = 1.5;
constexpr double kPushYdPerS = 0.8;
// Chances a tick between equals. A pass block lasts 5 s on average, a run block 1.4.
constexpr double kPassBlockFails = 0.02;
constexpr double kRunBlockFails = 0.07;
constexpr int kBeatenTicks = 6;
constexpr int kShedTicks = 3;

constexpr double kJamReachYd = 1.5;
constexpr double kJamChance = 0.5;
constexpr int kJamTicks = 4;

constexpr double kTackleReachYd = 1.4;
constexpr double kTackleChance = 0.82;
constexpr double kArmTackleChance = 0.06;  // a tick, by a man who is being blocked

double Edge(const Player& player, const Player& over) {
  return player.traits.strength / over.traits.strength;
}

}  // namespace

void Block(std::span<const Effort> efforts, State& state, Dice& dice) {
  for (int i = 0; i < Count(efforts); ++i) {
    Player& blocker = state.players[i];
    if (blocker.side != Side::kOffense) continue;
    if (blocker.engaged_with) {
      Player& defender = state.players[*blocker.engaged_with];
      const double fails = efforts[i].push == Vec2{} ? kPassBlockFails : kRunBlockFails;
      if (efforts[i].blocks && !dice.Chance(fails * Square(Edge(defender, blocker)))) continue;
      defender.engaged_with.reset();
      blocker.engaged_with.reset();
      if (!efforts[i].blocks) continue;
      blocker.free_at_tick = state.tick + kBeatenTicks;
      defender.free_at_tick = state.tick + kShedTicks;
    } else if (efforts[i].blocks && state.tick >= blocker.free_at_tick) {
      const Vec2 ball = state.flight ? state.flight->to : state.BallPosition();
      // There is no blocking in the back: a man who is past him is gone.
      blocker.engaged_with =
          Nearest(state, Side::kDefense, blocker.position, [&](const Player& defender) {
            return !defender.engaged_with &&
                   Distance(defender.position, blocker.position) < kBlockReachYd &&
                   Distance(defender.position, ball) > Distance(blocker.position, ball) - 0.7;
          });
      if (blocker.engaged_with) state.players[*blocker.engaged_with].engaged_with = i;
    }
  }
}

Vec2 BlockVelocity(int blocker, int defender, std::span<const Effort> efforts, const State& state) {
  const double edge = Edge(state.players[blocker], state.players[defender]);
  return kPushYdPerS *
         (2 * edge * efforts[blocker].push + Normalised(efforts[defender].velocity) / edge);
}

bool Jam(Player& defender, Player& receiver, int tick, Dice& dice) {
  if (Distance(defender.position, receiver.position) > kJamReachYd ||
      receiver.verb != Verb::kStride)
    return false;
  Player& loser = dice.Chance(kJamChance * Edge(defender, receiver)) ? receiver : defender;
  loser.free_at_tick = tick + kJamTicks;
  return true;
}

bool Tackle(State& state, Dice& dice) {
  Player& carrier = state.players[state.holder.value()];
  for (Player& defender : state.players) {
    if (defender.side != Side::kDefense || state.tick < defender.free_at_tick ||
        Distance(defender.position, carrier.position) > kTackleReachYd) {
      continue;
    }
    if (dice.Chance((defender.engaged_with ? kArmTackleChance : kTackleChance) *
                    Edge(defender, carrier)))
      return true;
    if (defender.engaged_with) continue;
    // Even a broken tackle costs the runner some of his speed.
    defender.free_at_tick = state.tick + kBeatenTicks;
    carrier.velocity = 0.7 * carrier.velocity;
  }
  return false;
}

}  // namespace filmroom::rush
