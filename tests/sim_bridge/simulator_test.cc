#include "sim_bridge/rush/simulator.h"

#include <set>

#include "tests/support/fixtures.h"

namespace filmroom::rush {
namespace {

const std::vector<Starter> kOffense = {
    {"QB", {0, -5}},  {"LG", {-1.5, -1.2}}, {"C", {0, -0.7}},  {"RG", {1.5, -1.2}},
    {"RB", {-2, -5}}, {"LWR", {-15, -1}},   {"RWR", {15, -1}}, {"RTE", {5, -1.5}}};

State RunToWhistle(const std::vector<Action>& actions, int formation, int play, uint32_t seed) {
  Simulator simulator(kOffense, CallDefense(formation, play, kOffense), 60, seed);
  while (!simulator.state().over()) simulator.Step(actions);
  return simulator.state();
}

TEST(Simulator, SacksAnUnprotectedPasserAndLaterAProtectedOne) {
  int unprotected_ticks = 0;
  int protected_ticks = 0;
  for (uint32_t seed = 0; seed < 8; ++seed) {
    std::vector<Action> actions(kPlayersASide);
    const State bare = RunToWhistle(actions, 0, 0, seed);
    EXPECT_EQ(bare.outcome, Outcome::kSack);
    unprotected_ticks += bare.tick;
    for (const int lineman : {1, 2, 3}) actions[lineman].verb = Verb::kPassBlock;
    protected_ticks += RunToWhistle(actions, 0, 0, seed).tick;
  }
  EXPECT_GT(protected_ticks, 2 * unprotected_ticks);
}

TEST(Simulator, KeepsAManDefenderWithHisReceiver) {
  Simulator simulator(kOffense, CallDefense(0, 0, kOffense), 60, 1);
  std::vector<Action> actions(kPlayersASide, {Verb::kPassBlock});
  actions[0].verb = Verb::kHoldPocket;
  actions[6] = {Verb::kStride, Heading::kNW};
  for (int tick = 0; tick < 25 && !simulator.state().over(); ++tick) simulator.Step(actions);
  const State& state = simulator.state();
  EXPECT_GT(state.players[6].position.y, 6);
  EXPECT_LT(Distance(state.players[6].position, state.players[*state.Find("CB2")].position), 4);
}

TEST(Simulator, HasThirtyTwoDifferentDefenses) {
  std::set<std::string> names;
  for (int i = 0; i < 32; ++i) {
    const Defense defense = CallDefense(i / 8, i % 8, kOffense);
    EXPECT_EQ(defense.starters.size(), 8U);
    names.insert(defense.formation + defense.play);
  }
  EXPECT_EQ(names.size(), 32U);
}

TEST(Simulator, EndsLawfullyUnderRandomPlay) {
  std::mt19937 dice(9);
  for (int trial = 0; trial < Trials(); ++trial) {
    Simulator simulator(kOffense, CallDefense(trial % 4, trial / 4 % 8, kOffense), 30, trial);
    std::vector<Action> actions(kPlayersASide);
    const State& state = simulator.state();
    while (!state.over()) {
      actions[dice() % kPlayersASide] = {static_cast<Verb>(dice() % NamesOf(Verb{}).size()),
                                         static_cast<Heading>(dice() % 9),
                                         state.players[dice() % state.players.size()].role};
      simulator.Step(actions);
      ASSERT_NE(state.holder.has_value(), state.flight.has_value());
      ASSERT_LT(state.holder.value_or(0), kPlayersASide);
      ASSERT_LE(state.tick, Simulator::kLastTick + 60);
      for (const Player& player : state.players)
        ASSERT_LE(Norm(player.velocity), player.traits.speed_yd_per_s + 1e-6);
    }
    EXPECT_LE(state.gain, 30);
  }
}

}  // namespace
}  // namespace filmroom::rush
