// Learned defenses: mapping, lining up, files, calls and rollouts.

#include <filmroom/playbook.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/defense_mapping.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/playbook/defense_file.h"
#include "sim_bridge/playbook/line_up.h"
#include "sim_bridge/rollout/defensive_calls.h"
#include "sim_bridge/rollout/line_protocol.h"
#include "sim_bridge/rollout/ranking.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

const std::filesystem::path kSampleWithDefense =
    FILMROOM_SOURCE "/tests/sim_bridge/samples/playbook_1_with_defense";

// Both sides of a scripted pass, learned and mapped.
struct BothSides {
  explicit BothSides(const synthetic::Script& script)
      : play(LabelPass(script, 2.6, 3.4)),
        offense(InRush(play)),
        defense(MapDefenseToRush(play, offense).value()) {
    EXPECT_THAT(LearnFromPlay(play, defensive, Side::kDefense), IsEmpty());
  }

  Rollout Run(const RushPlay& other, uint32_t seed) const {
    return RollOut(
        other, LearnedFrom(play), StockRules(),
        {.seed = seed, .learned = LearnedDefense{LineUp(defense, other.starters()), &defensive}});
  }

  Play play;
  RushPlay offense;
  RushDefense defense;
  learner::Knowledge defensive = pipeline::GivenKnowledge(pipeline::Resources(), Side::kDefense);
};

const RushPlayer& Filmed(const RushDefense& defense, const std::string& player) {
  return defense.players.at(std::ranges::find(defense.players, player, &RushPlayer::filmed_player) -
                            defense.players.begin());
}

TEST(DefenseMapping, DropsTheManWhoHasADroppedReceiverAndKeepsEveryOtherCovered) {
  const BothSides sides(PassAgainstCover1());
  ASSERT_EQ(sides.defense.players.size(), 8U);
  const auto receiver = std::ranges::find_if(sides.offense.dropped, [](const DroppedPlayer& one) {
    return one.reason.starts_with("runs");
  });
  ASSERT_NE(receiver, sides.offense.dropped.end());
  EXPECT_THAT(sides.defense.dropped, Contains(testing::Field(&DroppedPlayer::reason,
                                                             "has man on " + receiver->filmed_role +
                                                                 ", who is left out")));
  for (const RushPlayer& player : sides.offense.players) {
    const auto covers = [&](const RushPlayer& defender) {
      return ManOf(defender.goal) == player.starter.role;
    };
    EXPECT_EQ(std::ranges::count_if(sides.defense.players, covers),
              rush::IsEligible(player.starter.role) ? 1 : 0)
        << player.starter.role;
  }
}

TEST(DefenseMapping, KeepsThreeDeepAndWidensAZoneBesideTheLostOne) {
  const BothSides sides(PassAgainstCover3());
  int deep = 0;
  int widened = 0;
  for (const RushPlayer& player : sides.defense.players) {
    const PlayerChart& filmed = ChartOf(sides.play, player.filmed_player);
    deep += IsDeepZone(filmed.defender.job) ? 1 : 0;
    widened +=
        IsZone(filmed.defender.job) && LateralOf(filmed.goal) != LateralOf(player.goal) ? 1 : 0;
  }
  EXPECT_EQ(deep, 3);
  EXPECT_GE(widened, 1);
}

TEST(DefenseMapping, PutsASafetyWhereTooFewWereSeen) {
  Play play = LabelPass(PassAgainstCover3(), 2.6, 3.4);
  const auto hide = [&](const std::string& player) {
    std::ranges::find(play.chart.players, player, &PlayerChart::player)->goal = {};
  };
  for (const char* player : {"FS", "SS", "LCB", "RCB"}) hide(player);
  const RushDefense defense = MapDefenseToRush(play, InRush(play)).value();
  EXPECT_EQ(defense.players.size(), 8U);
  EXPECT_THAT(ToText(Filmed(defense, "").goal), HasSubstr("deep_middle"));
  for (const char* player : {"WLB", "MLB"}) hide(player);
  EXPECT_FALSE(MapDefenseToRush(play, InRush(play)));
}

TEST(LineUp, LeavesADefenseAloneAgainstItsOwnFormationAndFlipsItWithTheOffense) {
  const BothSides sides(PassAgainstCover1());
  EXPECT_EQ(LineUp(sides.defense, sides.offense.starters()), sides.defense);
  const RushDefense flipped = LineUp(sides.defense, Mirrored(sides.offense).starters());
  EXPECT_EQ(Filmed(flipped, "SLB").starter.position.x,
            -Filmed(sides.defense, "SLB").starter.position.x);
  EXPECT_EQ(LineUp(flipped, sides.offense.starters()).players, sides.defense.players);
}

TEST(LearnedDefense, FollowsAChangedRouteInManAndNotInZone) {
  const auto gap_yd = [](const synthetic::Script& script) {
    const BothSides sides(script);
    RushPlay changed = sides.offense;
    RushPlayer& slot = PlayerOf(changed, "slot");
    slot.goal = {"route-run", {slot.starter.role, "N", "3", "W"}};
    changed.players.front().goal = {
        "drop-back-pass", {"QB", "S", "3", slot.starter.role, "snap", "35", slot.starter.role}};
    const Rollout rollout = sides.Run(changed, 1);
    EXPECT_FALSE(rollout.stalled);
    return Distance(PathOf(rollout, "slot").at(30), PathOf(rollout, "SLB").at(30));
  };
  EXPECT_LT(gap_yd(PassAgainstCover1()), 4);
  EXPECT_GT(gap_yd(PassAgainstCover3()), 7);
}

TEST(LearnedDefense, StallsWithoutItsLearnedSkills) {
  BothSides sides(PassAgainstCover3());
  sides.defensive = pipeline::GivenKnowledge(pipeline::Resources(), Side::kDefense);
  EXPECT_TRUE(sides.Run(sides.offense, 1).stalled);
}

TEST(DefenseFile, ReadsBackWhatItWritesAndSurvivesDamage) {
  BothSides sides(PassAgainstCover1());
  sides.defense.name = "week 3 (14)";
  sides.defense.team = "St. Mary's; é";
  sides.defense.down = 3;
  const std::string text = ToText(sides.defense);
  EXPECT_EQ(ParseDefenses(text, "d", &sides.defensive).at(0), sides.defense);
  std::mt19937 rng(2);
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string damaged = Mutated(text, "() :-1EW", rng);
    EXPECT_THAT(Refusal([&] {
                  LineUp(ParseDefenses(damaged, "d", &sides.defensive).at(0),
                         sides.offense.starters());
                }),
                testing::AnyOf(IsEmpty(), testing::StartsWith("d:")));
  }
}

TEST(DefenseFile, NamesTheLineAndTheCauseOfAFault) {
  const learner::Knowledge knowledge =
      pipeline::GivenKnowledge(pipeline::Resources(), Side::kDefense);
  const auto refusal = [&](const std::string& player, const std::string& version = "1") {
    return Refusal([&] {
      ParseDefenses("(rush-defense :version " + version +
                        " :name x :faced ((RWR (9 -1))) :players (\n" + player + "))",
                    "d", &knowledge);
    });
  };
  EXPECT_EQ(refusal("(CB1 :at (9 5) :goal (man-covered CB1 RWR inside 5))"), "");
  EXPECT_THAT(refusal("(CB1 :at (9 5) :goal (man-covered CB1 LWR inside 5))"),
              AllOf(HasSubstr("d:2"), HasSubstr("LWR must be a role of :faced")));
  EXPECT_THAT(refusal("(CB1 :at (9 5) :goal (zone-covered CB1 third E 9 9))"),
              HasSubstr("third must be hook"));
  EXPECT_THAT(refusal("(CB1 :at (9 -1) :goal (passer-spied CB1 3))"), HasSubstr("offside"));
  EXPECT_THAT(refusal("(QB :at (9 1) :goal (passer-spied QB 3))"), HasSubstr("not one of DL1"));
  EXPECT_THAT(refusal("", "2"), HasSubstr("upgrade"));
}

TEST(DefensiveCalls, AreDrawnAsTheTeamMadeThemInThatSituation) {
  const BothSides sides(PassAgainstCover1());
  std::vector<RushDefense> calls(3, sides.defense);
  calls[0].down = 1;
  calls[0].distance_yd = 10;
  calls[1].down = 3;
  calls[1].distance_yd = 2;
  calls[2].coverage.clear();
  calls = WholeCalls(calls);
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_GT(CallChances(calls, sides.offense, {1, 10})[0], 0.9);
  EXPECT_GT(CallChances(calls, sides.offense, {3, 1})[1], 0.9);
  int firsts = 0;
  for (int run = 0; run < 100; ++run) firsts += DrawCall(std::array{0.3, 0.7}, run, 5) == 0 ? 1 : 0;
  EXPECT_NEAR(firsts, 30, 2);
}

TEST(Ranking, CountsInterceptionsAndAsksMoreOfTheBestOfManyPlays) {
  const PlayRecord risky =
      RecordOf("risky", std::array{Rollout{.outcome = Outcome::kComplete, .gain = 30},
                                   Rollout{.outcome = Outcome::kInterception}});
  EXPECT_EQ(risky.net_yd.mean, 5);
  EXPECT_EQ(risky.share_intercepted, 0.5);
  EXPECT_TRUE(IsClearlyBetter({.net_yd = {7, 1}}, {.net_yd = {5, 1}}, 2));
  EXPECT_FALSE(IsClearlyBetter({.net_yd = {7, 1}}, {.net_yd = {5, 1}}, 100));
}

TEST(Embedding, DrivesADefenseAgainstTheHostsOwnOffense) {
  const game::Playbook playbook(kSampleWithDefense);
  std::vector<game::Player> players = {{"QB", true, 0, -5},  {"C", true, 0, -0.5},
                                       {"X", true, -20, -1}, {"H", true, -2, -5},
                                       {"Y", true, 5, -1},   {"Z", true, 12, -1}};
  game::Defense defense(playbook, "man", players);
  std::ranges::copy(playbook.Alignment("man", players), std::back_inserter(players));
  std::vector<std::string> men;
  for (const game::DefensiveAction& action : defense.Decide(players, {"QB", 0, -5})) {
    if (action.verb == "coverMan") men.push_back(action.partner);
  }
  EXPECT_THAT(men, UnorderedElementsAre("X", "H", "Y", "Z"));
  for (const game::DefensiveAction& action : defense.Decide(players, {"Z", 12, -1})) {
    EXPECT_EQ(action.verb, "pursue");
    EXPECT_EQ(action.x, 12);
  }
  EXPECT_THROW(game::Defense(playbook, "nope", players), std::runtime_error);
}

TEST(Protocol, DrivesEitherSideOrBoth) {
  using Json = nlohmann::json;
  const auto last_answer = [](std::initializer_list<Json> requests) {
    std::stringstream in;
    std::stringstream out;
    for (const Json& request : requests) in << request << '\n';
    ServeLines(game::Playbook(kSampleWithDefense), in, out);
    std::string last;
    for (std::string line; std::getline(out, line);) last = line;
    return Json::parse(last);
  };
  EXPECT_EQ(last_answer({})["defenses"], Json::array({"man"}));
  const Json both = {{"play", "man"}, {"defense", "man"}};
  const Json offense = last_answer({Json{{"play", "man"}}})["players"];
  const Json tick = {{"players", last_answer({both})["players"]},
                     {"ball", {{"holder", "QB"}, {"x", 0}, {"y", -5}}}};
  EXPECT_EQ(last_answer({both, tick})["actions"].size(), 16U);
  const Json actions =
      last_answer({Json{{"defense", "man"}, {"players", offense}}, tick})["actions"];
  ASSERT_EQ(actions.size(), 8U);
  EXPECT_EQ(actions[0]["verb"], "rushLane");
  EXPECT_THAT(last_answer({Json{{"defense", "man"}}}).dump(), HasSubstr("a defense needs"));
}

}  // namespace
}  // namespace filmroom::sim_bridge
