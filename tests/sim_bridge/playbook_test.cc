// The export's files, the library that games embed, and the line protocol.

#include <filmroom/playbook.h>

#include <algorithm>
#include <sstream>

#include "data/base/expression.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/rollout/line_protocol.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

const std::filesystem::path kSample = FILMROOM_SOURCE "/tests/sim_bridge/samples/playbook_1";

std::string RefusalOf(const std::string& players, const std::string& version = "1") {
  return Refusal([&] {
    ParsePlays(
        "(rush-play :version " + version + " :name x :formation pro :players (\n" + players + "))",
        "p");
  });
}

TEST(PlayFile, ReadsBackAsTheSamePlayWhateverItsName) {
  for (const synthetic::Script& script : {synthetic::OutRoutePass(), WildcatKeeper()}) {
    RushPlay play = InRush(Label(script));
    play.name = "week 3 (é); 100%\n";
    EXPECT_TRUE(ParsePlays(ToText(play), "p") == std::vector{play}) << ToText(play);
  }
}

TEST(PlayFile, NamesTheLineOfAMistake) {
  EXPECT_EQ(RefusalOf("(QB :at (0 -5))"), "");
  EXPECT_THAT(RefusalOf("(QB :at (0 5))"), HasSubstr("p:2: he is offside"));
  EXPECT_THAT(RefusalOf("(QB :at (0 nan))"), HasSubstr("p:2: expected a number"));
  EXPECT_THAT(RefusalOf("(QB :at (0 -5))\n(QB :at (1 -5))"),
              HasSubstr("p:3: the play already has a QB"));
  EXPECT_THAT(RefusalOf("(QB :at (0 -5) :then (handTo RB))"), HasSubstr("p:2: the play has no RB"));
  EXPECT_THAT(RefusalOf("(QB :at (0 -5) :then (stride up))"),
              HasSubstr("Rush has no action (stride up)"));
  EXPECT_THAT(RefusalOf("(RB :at (0 -5))"), HasSubstr("p:1: the play has no QB"));
  EXPECT_THAT(RefusalOf("(K :at (0 -5))"), HasSubstr("K is not one of"));
  EXPECT_THAT(RefusalOf("(QB :new thing)", "2"), HasSubstr("upgrade filmroom"));
}

TEST(PlayFile, WhenDamagedIsEitherRefusedOrRuns) {
  const PlaybookFolder sample = ReadPlaybook(kSample);
  const std::string text = ToText(sample.plays.front());
  std::mt19937 rng(3);
  int ran = 0;
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string damaged = Mutated(text, "(): -.%09NQB\n", rng);
    if (!Refusal([&] { ParsePlays(damaged, "p"); }).empty()) continue;
    const RushPlay play = ParsePlays(damaged, "p").front();
    EXPECT_TRUE(ParsePlays(ToText(play), "p").front() == play) << damaged;
    EXPECT_NE(RollOut(play, sample.knowledge, StockRules(), trial, 1).outcome, Outcome::kUnknown);
    ++ran;
  }
  EXPECT_GT(ran, 0);
}

TEST(Words, RoundTripAnyTextThroughEscaping) {
  std::mt19937 rng(2);
  for (int trial = 0; trial < Trials(); ++trial) {
    std::string text(rng() % 6, ' ');
    std::ranges::generate(text, [&] { return static_cast<char>(rng()); });
    EXPECT_EQ(UnescapedWord(ExpressionFile(EscapedWord(text), "w").entries().at(0).word), text);
  }
}

TEST(Playbook, OfVersionOneOpensAndRuns) {
  const PlaybookFolder sample = ReadPlaybook(kSample);
  ASSERT_EQ(sample.plays.size(), 1U);
  EXPECT_EQ(sample.plays[0].players.size(), 8U);
  const std::vector<Rollout> rollouts =
      RollOutAgainstEachDefense(sample.plays[0], sample.knowledge);
  EXPECT_EQ(std::ranges::count_if(rollouts, &Rollout::stalled), 0);
  EXPECT_GE(std::ranges::count(rollouts, Outcome::kComplete, &Rollout::outcome), 8);
}

TEST(Playbook, RefusesALaterVersionAStrayPathAndAnUnknownGoal) {
  const Scratch scratch;
  const auto refusal = [&] { return Refusal([&] { ReadPlaybook(scratch / ""); }); };
  EXPECT_THAT(refusal(), HasSubstr("not a playbook"));
  scratch.Write("playbook.skills", "; filmroom playbook, version 2\n");
  EXPECT_THAT(refusal(), HasSubstr("upgrade filmroom"));
  scratch.Write("playbook.skills", "; filmroom playbook, version 1\r\n");
  scratch.Write("plays.txt", "plays/../../x.play\n");
  EXPECT_THAT(refusal(), HasSubstr("lies outside the playbook"));
  scratch.Write("plays.txt", "x.play\r\n");
  scratch.Write(
      "x.play",
      "(rush-play :version 1 :name x :formation pro :players ((QB :at (0 -5) :goal (win QB))))");
  EXPECT_THAT(refusal(), HasSubstr("x.play:1: a goal needs a playbook.skills"));
}

TEST(Playbook, RefusesAGoalWithInvalidArguments) {
  const auto refusal = [](const std::string& passers, const std::string& receivers) {
    return Refusal([&] {
      ParsePlays(
          "(rush-play :version 1 :name x :formation pro :players ((C :at (0 -1)) (QB :at (0 -5) "
          ":goal (" +
              passers + "))\n(RWR :at (9 -1) :goal (" + receivers + "))))",
          "p", &ShippedKnowledge());
    });
  };
  const std::string pass = "drop-back-pass QB S 3 RWR break 2 RWR";
  const std::string out = "route-run RWR N 6 E";
  EXPECT_EQ(refusal(pass, out), "");
  EXPECT_THAT(refusal(pass, "route-run RWR N 6.5 E"),
              HasSubstr("p:2: in (route-run RWR N 6.5 E), 6.5 must be a whole number"));
  EXPECT_THAT(refusal(pass, "route-run RWR N 6 left"), HasSubstr("left must be one of N"));
  EXPECT_THAT(refusal(pass, "route-run QB N 6 E"), HasSubstr("his own role"));
  EXPECT_THAT(refusal(pass, "route-run RWR N"), HasSubstr("p:1: RWR's goal has no break"));
  EXPECT_THAT(refusal("drop-back-pass QB S 3 RWR brake 2 RWR", out),
              HasSubstr("brake must be snap"));
  EXPECT_THAT(refusal("handoff-made QB S 3 C", out),
              HasSubstr("C must be another back or receiver"));
  EXPECT_THAT(refusal("handoff-made QB", out), HasSubstr("fits none of (handoff-made ?passer"));
}

TEST(Knowledge, IsRefusedForAMisspelledPerceptOrVariable) {
  const auto refusal = [](std::string_view text) {
    learner::Knowledge knowledge = ShippedKnowledge();
    learner::AddKnowledge(text, "k", knowledge);
    return Refusal([&] { CheckKnowledge(knowledge, "k"); });
  };
  EXPECT_THAT(refusal("((fast ?p) :percepts ((player ?p sped ?s)))"),
              HasSubstr("'sped', which is never perceived"));
  EXPECT_THAT(refusal("((threw-to ?p ?first) :actions ((throwTo ?frist)))"),
              HasSubstr("nothing gives ?frist a value"));
}

TEST(Embedding, GivesEachPlayerAnActionAndOutlivesItsPlaybook) {
  std::vector<game::Player> players;
  game::Offense offense = [&] {
    const game::Playbook playbook(kSample);
    players = playbook.Formation(playbook.plays().at(0));
    return game::Offense(playbook, playbook.plays()[0]);
  }();
  EXPECT_THROW(offense.Decide({players.front()}, {"QB"}), std::runtime_error);
  const std::vector<game::Action> actions = offense.Decide(players, {"QB", 0, -5});
  ASSERT_EQ(actions.size(), 8U);
  EXPECT_EQ(actions[0].verb, "dropBack");
  EXPECT_EQ(actions[0].dy, -1);
}

std::vector<std::string> Answers(const std::string& input) {
  std::istringstream in(input);
  std::stringstream out;
  static const game::Playbook kPlaybook(kSample);
  ServeLines(kPlaybook, in, out);
  std::vector<std::string> lines;
  for (std::string line; std::getline(out, line);) lines.push_back(line);
  return lines;
}

TEST(Protocol, AnswersEachBadLineWithAnErrorAndGoesOn) {
  EXPECT_THAT(
      Answers("hello\n{\"players\": []}\n{\"play\": \"nope\"}\n" + std::string(100, '[') + "\n" +
              std::string(100'000, 'x') +
              "\n\n{\"play\": \"out\"}\r\n{\"players\": [], \"ball\": {\"x\": 0, \"y\": 0}}"),
      ElementsAre(HasSubstr("\"protocol\":1"), HasSubstr("parse error"),
                  HasSubstr("no play has been started"), HasSubstr("no play 'nope'"),
                  HasSubstr("limit of 8"), HasSubstr("limit of 65536"), HasSubstr("error"),
                  HasSubstr("\"role\":\"QB\""), HasSubstr("the offense has no QB")));
}

TEST(Protocol, AnswersEveryDamagedLineOnce) {
  const std::string line =
      R"({"players":[{"role":"QB","side":"offense","x":0,"y":-5}],"ball":{"holder":"QB","x":0,"y":-5}})";
  std::mt19937 rng(6);
  std::string input = "{\"play\":\"out\"}\n";
  for (int trial = 0; trial < Trials(); ++trial)
    input += Mutated(line, "{}[]\":,1e\xFF", rng) + "\n";
  EXPECT_EQ(std::ssize(Answers(input)), Trials() + 2);
}

}  // namespace
}  // namespace filmroom::sim_bridge
