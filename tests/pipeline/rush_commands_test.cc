// The commands that learn, explain, simulate, tune and drive.

#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>

#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/command_line.h"
#include "tests/support/learned_plays.h"

namespace filmroom {
namespace {

using Json = nlohmann::json;

class RushCommands : public ProgramTest {
 protected:
  void SetUp() override {
    WriteTable("in/pass.csv", synthetic::OutRoutePass(), "1");
    WriteTable("in/toss.csv", TossRight(), "2 (toss); é");
    ASSERT_EQ(Filmroom("run in -o lib"), 0) << err;
  }
};

TEST_F(RushCommands, ExplainShowsTheTreeItsTimesAndItsTeacher) {
  ASSERT_EQ(Filmroom("explain lib 1 qb"), 0) << err;
  EXPECT_THAT(
      out,
      AllOf(testing::ContainsRegex(R"([0-9]\.[0-9] s  \(drop-back-pass QB .*taught by play 1)"),
            HasSubstr("s    (dropped-back QB S"), HasSubstr("s      (retreated QB"),
            HasSubstr("given")));
  ASSERT_EQ(Filmroom("explain lib 1 LT"), 0);
  EXPECT_THAT(out, HasSubstr("left out of Rush: he only protects the passer"));
  EXPECT_EQ(Filmroom("explain lib 1 goalie"), 1);
  EXPECT_THAT(err, HasSubstr("try one of"));
  EXPECT_EQ(Filmroom("explain lib 9 QB"), 1);
  EXPECT_THAT(err, HasSubstr("no play '9'"));
}

TEST_F(RushCommands, AnExportRunsWithoutItsLibraryAndGivesTheSameRollouts) {
  for (const std::string options : {" --runs 12 --seed 5", " --instructions"}) {
    ASSERT_EQ(Filmroom("simulate lib --csv a" + options), 0) << err;
    ASSERT_EQ(Filmroom("simulate lib/rush --csv b --threads 1" + options), 0) << err;
    EXPECT_GT(std::ranges::count(Slurp(scratch / "a/rollouts.csv"), '\n'), 16);
    EXPECT_EQ(Slurp(scratch / "a/rollouts.csv"), Slurp(scratch / "b/rollouts.csv"));
    EXPECT_TRUE(Slurp(scratch / "a/rollout_tracks.csv") == Slurp(scratch / "b/rollout_tracks.csv"));
  }
  EXPECT_EQ(Filmroom("simulate lib/rush/plays/1.play"), 0) << err;
  EXPECT_EQ(Filmroom("simulate in"), 1);
  EXPECT_THAT(err, HasSubstr("in: not a library"));
}

TEST_F(RushCommands, TuneKeepsTheFilmedVersion) {
  const std::string filmed = Slurp(scratch / "lib/rush/plays/1.play");
  ASSERT_EQ(Filmroom("tune lib --play 1"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("yd as filmed"), HasSubstr("±"), HasSubstr("Tuned 1 play.")));
  ASSERT_EQ(Filmroom("export lib --rush plain"), 0);
  EXPECT_EQ(Slurp(scratch / "plain/plays/1.play"), filmed);
  ASSERT_EQ(Filmroom("export lib --rush tuned --tuned"), 0);
  EXPECT_THAT(Slurp(scratch / "tuned/plays/1.play"), HasSubstr(":variant tuned"));
  ASSERT_EQ(Filmroom("simulate lib --tuned --csv a"), 0);
  ASSERT_EQ(Filmroom("simulate tuned --csv b"), 0);
  EXPECT_EQ(Slurp(scratch / "a/rollouts.csv"), Slurp(scratch / "b/rollouts.csv"));

  WriteTable("in/pass.csv", BuckSweep(), "1");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  ASSERT_EQ(Filmroom("export lib --rush tuned --tuned"), 0);
  EXPECT_THAT(Slurp(scratch / "tuned/plays/1.play"), HasSubstr(":variant filmed"));
}

TEST_F(RushCommands, AUsersOwnSkillChangesThePlayWithoutRecompiling) {
  scratch.Write("mine/knowledge/timid.concepts", "((nervous ?p) :percepts ((ball ?b holder ?p)))");
  scratch.Write("mine/knowledge/timid.skills",
                "((timed-to ?p ?r ?cue ?n) :start ((nervous ?p)) :actions ((throwAway)))");
  ASSERT_EQ(Filmroom("learn lib --resources mine"), 0) << err;
  ASSERT_EQ(Filmroom("simulate lib --csv t"), 0);
  EXPECT_THAT(Slurp(scratch / "t/rollouts.csv"),
              AllOf(HasSubstr(",incomplete,"), Not(HasSubstr(",complete,"))));

  scratch.Write("mine/knowledge/timid.skills", "((nervous ?p) :actions ((faint)))");
  EXPECT_EQ(Filmroom("learn lib --resources mine"), 1);
  EXPECT_THAT(err, AllOf(HasSubstr("timid.skills"), HasSubstr("(faint), which is not an action")));
}

TEST_F(RushCommands, DriveFromASecondProcessGivesTheSameRollouts) {
  ASSERT_EQ(mkfifo((scratch / "answers").c_str(), 0600), 0);
  const std::string command =
      "cd '" + (scratch / "").string() + "' && '" FILMROOM_PROGRAM "' drive lib/rush >answers";
  FILE* requests = popen(command.c_str(), "w");
  std::ifstream answers(scratch / "answers");
  const auto receive = [&] {
    std::string line;
    std::getline(answers, line);
    return Json::parse(line);
  };
  const auto ask = [&](const Json& request) {
    std::fprintf(requests, "%s\n", request.dump().c_str());
    std::fflush(requests);
    return receive();
  };
  const sim_bridge::Controller outside = [&](const PerceptualState& state) {
    Json request = {{"ball",
                     {{"holder", state.ball.holder},
                      {"x", state.ball.position.x},
                      {"y", state.ball.position.y}}}};
    for (const PlayerPercept& p : state.players) {
      request["players"].push_back({{"role", p.role},
                                    {"side", Name(p.side)},
                                    {"x", p.position.x},
                                    {"y", p.position.y},
                                    {"vx", p.velocity.x},
                                    {"vy", p.velocity.y}});
    }
    const Json answer = ask(request);
    std::vector<std::optional<rush::Action>> actions;
    for (const Json& action : answer.at("actions")) {
      const double pace = action["pace"];
      actions.emplace_back(
          rush::Action{FromName<rush::Verb>(action["verb"].get<std::string>()).value(),
                       FromName<Heading>(action["direction"].get<std::string>()).value(),
                       action["partner"], pace > 0 ? std::optional(pace) : std::nullopt});
    }
    return actions;
  };

  EXPECT_EQ(receive()["plays"].size(), 2U);
  const sim_bridge::PlaybookFolder playbook = sim_bridge::ReadPlaybook(scratch / "lib/rush");
  for (const sim_bridge::RushPlay& play : playbook.plays) {
    for (int run = 0; run < 4; ++run) {
      EXPECT_EQ(ask({{"play", play.name}})["players"].size(), 8U);
      EXPECT_TRUE(RollOut(play, outside, StockRules(), run, 1) ==
                  RollOut(play, playbook.knowledge, StockRules(), run, 1));
    }
  }
  EXPECT_EQ(pclose(requests), 0);
}

}  // namespace
}  // namespace filmroom
