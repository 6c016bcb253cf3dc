#include "sim_bridge/rush/simulator.h"

#include <algorithm>
#include <set>

#include "pipeline/job/resources.h"
#include "sim_bridge/playbook/play_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"

namespace filmroom::rush {
namespace {

using Actions = std::vector<std::optional<Action>>;

const std::vector<Starter> kOffense = {
    {"QB", {0, -5}},  {"LG", {-1.5, -1.2}}, {"C", {0, -0.7}},  {"RG", {1.5, -1.2}},
    {"RB", {-2, -5}}, {"LWR", {-15, -1}},   {"RWR", {15, -1}}, {"RTE", {5, -1.5}}};

Simulator Against(int formation, int play, uint32_t seed, double yards_to_goal = 60,
                  const Rules& rules = StockRules()) {
  return {rules, kOffense, CallDefense(rules, formation, play, kOffense, yards_to_goal),
          yards_to_goal, seed};
}

Simulator OnAir(double yards_to_goal) { return {StockRules(), kOffense, {}, yards_to_goal, 1}; }

State ToWhistle(Simulator simulator, const Actions& actions) {
  while (!simulator.state().over()) simulator.Step(actions);
  return simulator.state();
}

Actions Protecting() {
  Actions actions(kPlayersPerSide);
  for (const int lineman : {1, 2, 3}) actions[lineman] = {Verb::kPassBlock};
  return actions;
}

TEST(Simulator, SacksAPasserLaterBehindALineAndLaterStillBehindAStrongOne) {
  Rules strong = StockRules();
  for (const char* role : {"LG", "C", "RG"}) strong.traits.at(role).strength = 2;
  std::array<int, 3> ticks{};
  for (uint32_t seed = 0; seed < 16; ++seed) {
    const State bare = ToWhistle(Against(0, 0, seed), Actions(kPlayersPerSide));
    EXPECT_EQ(bare.outcome, Outcome::kSack);
    ticks[0] += bare.tick;
    ticks[1] += ToWhistle(Against(0, 0, seed), Protecting()).tick;
    ticks[2] += ToWhistle(Against(0, 0, seed, 60, strong), Protecting()).tick;
  }
  EXPECT_GT(ticks[1], 2 * ticks[0]);
  EXPECT_GT(ticks[2], ticks[1]);
}

TEST(Simulator, FollowsACrosserInManButNotInZone) {
  const auto gap_yd = [](int play) {
    Simulator simulator = Against(0, play, 1);
    Actions actions = Protecting();
    actions[6] = {Verb::kStride, Heading::kNW};
    for (int tick = 0; tick < 35 && !simulator.state().over(); ++tick) simulator.Step(actions);
    const std::vector<Player>& players = simulator.state().players;
    return Distance(players[6].position,
                    std::ranges::find(players, "CB2", &Player::role)->position);
  };
  EXPECT_LT(gap_yd(0), 4);
  EXPECT_GT(gap_yd(3), 5);
}

TEST(Simulator, EndsAPlayAtTheGoalLineAndAtTheSideline) {
  Actions actions(kPlayersPerSide);
  actions[0] = {Verb::kRunWithBall};
  EXPECT_EQ(ToWhistle(OnAir(25), actions).gain, 25);

  std::vector<Starter> wide = {{"QB", {kFieldWidthYd / 2 - 0.5, -1}, {7, 0}}};
  const State out = ToWhistle({StockRules(), wide, {}, 25, 1}, Actions(1));
  EXPECT_EQ(out.tick, 1);
  EXPECT_EQ(out.gain, -1);
}

TEST(Simulator, LetsAnActionOverruleAnInstruction) {
  Simulator simulator = OnAir(60);
  for (const int receiver : {5, 6})
    simulator.Instruct(receiver, {{{0, 6}}, {Verb::kStride, Heading::kE}});
  Actions actions(kPlayersPerSide);
  actions[6] = Action();
  for (int tick = 0; tick < 30; ++tick) simulator.Step(actions);
  EXPECT_GT(simulator.state().players[5].position.x, -12);
  EXPECT_NEAR(simulator.state().players[5].position.y, 7, 2);
  EXPECT_EQ(simulator.state().players[6].position, kOffense[6].position);
}

TEST(Simulator, TurnsARunBlockerUpfieldWhenNobodyIsNear) {
  Simulator simulator = OnAir(60);
  for (int tick = 0; tick < 20; ++tick)
    simulator.Step(Actions(kPlayersPerSide, Action{Verb::kRunBlock, Heading::kSW}));
  EXPECT_GT(simulator.state().players[5].position.y, 0);
}

TEST(Simulator, HandsOffToARunnerWhoHasAlreadyGoneBy) {
  Simulator simulator = OnAir(60);
  Actions actions(kPlayersPerSide);
  actions[0] = {Verb::kHandTo, Heading::kStop, "RB"};
  actions[4] = {Verb::kStride, Heading::kW, "", 5};
  for (int tick = 0; tick < 30; ++tick) simulator.Step(actions);
  EXPECT_EQ(simulator.state().holder, 4);
}

TEST(StockPlays, AreEightInEachFormationAndReachEveryOutcome) {
  std::set<Outcome> outcomes;
  for (const std::string formation : {"power", "pro", "split"}) {
    const auto plays =
        sim_bridge::ReadPlayFile(pipeline::Resources()("rush/" + formation + ".play"));
    EXPECT_EQ(plays.size(), 8U);
    for (const sim_bridge::RushPlay& play : plays) {
      double total_yd = 0;
      for (const Rollout& rollout : RollOutAgainstEachDefense(play, {})) {
        outcomes.insert(rollout.outcome);
        total_yd += rollout.gain;
      }
      EXPECT_EQ(play.players.size(), 8U);
      EXPECT_GT(total_yd, 0) << play.name;
    }
  }
  EXPECT_THAT(outcomes, testing::IsSupersetOf({Outcome::kRush, Outcome::kComplete,
                                               Outcome::kIncomplete, Outcome::kInterception}));
}

TEST(RulesFiles, WhenDamagedAreEitherRefusedOrPlayable) {
  const Scratch scratch;
  const std::string traits = Slurp(pipeline::Resources()("rush/traits.rush"));
  const std::string defenses = Slurp(pipeline::Resources()("rush/defenses.rush"));
  EXPECT_THAT(Refusal([&] {
                ReadRules(scratch.Write("t", traits), scratch.Write("d", "\n(zone far (0 99))"));
              }),
              HasSubstr("d:2: expected a number from -31.5 to 31.5"));
  std::mt19937 rng(7);
  for (int trial = 0; trial < Trials(); ++trial) {
    const auto t = scratch.Write("t", trial % 2 == 0 ? Mutated(traits, "() 09-", rng) : traits);
    const auto d = scratch.Write("d", trial % 2 == 1 ? Mutated(defenses, "() 09-", rng) : defenses);
    if (!Refusal([&] { ReadRules(t, d); }).empty()) continue;
    EXPECT_EQ(
        ToWhistle(Against(trial % 4, trial % 7, 1, 60, ReadRules(t, d)), Actions(kPlayersPerSide))
            .outcome,
        Outcome::kSack);
  }
}

TEST(Simulator, KeepsItsInvariantsUnderRandomPlay) {
  std::mt19937 rng(9);
  for (int trial = 0; trial < Trials(); ++trial) {
    Simulator simulator = Against(trial % 4, trial / 4 % 8, trial, 30);
    simulator.Instruct(4, {{{3, 0}}, {Verb::kRunWithBall}});
    Actions actions(kPlayersPerSide);
    const State& state = simulator.state();
    while (!state.over()) {
      actions[rng() % kPlayersPerSide] = {static_cast<Verb>(rng() % NamesOf(Verb{}).size()),
                                          static_cast<Heading>(rng() % 9),
                                          state.players[rng() % state.players.size()].role};
      simulator.Step(actions);
      ASSERT_NE(state.holder.has_value(), state.flight.has_value());
      ASSERT_LT(state.holder.value_or(0), kPlayersPerSide);
      ASSERT_LE(state.tick, Simulator::kMaxTicks + 60);
      for (const Player& player : state.players)
        ASSERT_LE(Norm(player.velocity), player.traits.speed_yd_per_s + 1e-6);
    }
    EXPECT_LE(state.gain, 30);
  }
}

}  // namespace
}  // namespace filmroom::rush
