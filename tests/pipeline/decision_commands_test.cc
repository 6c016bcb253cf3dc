// Rules that a scripted teacher plants, from his bare tracks to the exported design.

#include "tests/support/served.h"
#include "tests/support/teacher.h"

namespace filmroom {
namespace {

class DecisionCommands : public ServerTest {
 protected:
  void Ingest(const Teacher& teacher, int downs, const std::string& library = "lib") {
    scratch.Write(library + ".csv", TableOfDowns(teacher, downs));
    ASSERT_EQ(Filmroom("ingest " + library + ".csv -o " + library), 0) << err;
  }
};

class PlantedRule : public DecisionCommands,
                    public testing::WithParamInterface<std::tuple<Lesson, bool>> {};

TEST_P(PlantedRule, IsFollowedInNewDowns) {
  const Teacher teacher{std::get<0>(GetParam()), std::get<1>(GetParam())};
  Ingest(teacher, 60);
  ASSERT_EQ(Filmroom("learn lib"), 0) << err;
  ASSERT_EQ(Filmroom("export lib --rush playbook"), 0) << err;
  EXPECT_GE(ShareChosenAsTaught(teacher, scratch / "playbook", 40), 0.9);
}

INSTANTIATE_TEST_SUITE_P(AndItsOpposite, PlantedRule,
                         testing::Combine(testing::Values(Lesson::kOptionRoute, Lesson::kZoneRead,
                                                          Lesson::kHotThrow),
                                          testing::Bool()),
                         [](const auto& given) {
                           return std::string(Name(std::get<0>(given.param))) +
                                  (std::get<1>(given.param) ? "_opposite" : "");
                         });

TEST_F(DecisionCommands, GiveEachRuleInACoachsWordsWithItsPlays) {
  Ingest({Lesson::kZoneRead}, 30);
  ASSERT_EQ(Filmroom("explain lib"), 0) << err;
  EXPECT_THAT(out, HasSubstr("No rule has been learned"));
  ASSERT_EQ(Filmroom("learn lib"), 0) << err;
  EXPECT_THAT(out, HasSubstr("1 design and"));
  ASSERT_EQ(Filmroom("explain lib"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("design-1-101, from 30 plays"),
                         testing::ContainsRegex(
                             "QB .* when, .* the left end .*: [0-9]+ of [0-9]+\n    for: 1-1")));
  ASSERT_EQ(Filmroom("explain lib 1-103 QB"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("part of design-1-101"), HasSubstr("He followed this rule")));
  EXPECT_EQ(Filmroom("explain lib 1-103"), 2);

  Start();
  EXPECT_EQ(Get("decisions")["designs"][0]["clips"]["count"], 30);
  const Json rules = Get("play/rules?id=1-103&player=QB");
  ASSERT_EQ(rules.size(), 1);
  EXPECT_EQ(rules[0]["followed"], true);
  EXPECT_THAT(rules[0]["for"]["plays"].get<std::vector<std::string>>(), Contains("1-103"));
  EXPECT_THAT(Get("play/rules?id=1-103&player=FS"), IsEmpty());
}

TEST_F(DecisionCommands, LearnTheSameAtAnyThreadCountAndRunDesignsFromLibraryOrExport) {
  Ingest({Lesson::kHotThrow}, 30);
  for (const std::string threads : {"1", "3"}) {
    ASSERT_EQ(Filmroom("learn lib --threads " + threads), 0) << err;
    ASSERT_EQ(Filmroom("export lib --rush playbook" + threads), 0) << err;
  }
  EXPECT_THAT(Slurp(scratch / "playbook1/decisions.skills"),
              AllOf(HasSubstr("ran-design QB @design-1-101"),
                    Slurp(scratch / "playbook3/decisions.skills")));
  ASSERT_EQ(Filmroom("simulate lib --designs"), 0) << err;
  const std::string from_library = out;
  EXPECT_THAT(from_library, HasSubstr("Ran 1 play"));
  EXPECT_THAT(err, Not(HasSubstr("no skill")));
  ASSERT_EQ(Filmroom("simulate playbook1 --designs"), 0) << err;
  EXPECT_EQ(out, from_library);
}

TEST_F(DecisionCommands, EvaluateOnlyWhatOtherPlaysTeach) {
  Ingest({Lesson::kCornerRead}, 20, "train");
  Ingest({.lesson = Lesson::kCornerRead, .seed = 2}, 20, "test");
  const auto figure = [&](const std::string& name) {
    return std::stod(out.substr(out.find(name + " ") + name.size()));
  };
  ASSERT_EQ(Filmroom("evaluate train test"), 0) << err;
  // The ball track shows that each of these short throws is forward, and caught.
  EXPECT_EQ(figure("target_cases"), 20);
  EXPECT_GE(figure("target"), 0.85);
  EXPECT_EQ(figure("target_chance"), 0.2);
  ASSERT_EQ(Filmroom("evaluate test test"), 0) << err;
  EXPECT_THAT(err, HasSubstr("20 of the plays are in both libraries"));
  EXPECT_EQ(figure("target"), figure("target_most_open"));
}

TEST_F(DecisionCommands, TakeAQuickThrowBehindRunBlockingForAPassIfTheBallIsTracked) {
  Ingest({.lesson = Lesson::kRunPass, .opposite = true}, 10);
  EXPECT_THAT(out, HasSubstr("10 plays ok"));
  ASSERT_EQ(Filmroom("list lib --type pass"), 0) << err;
  EXPECT_THAT(out, HasSubstr("complete"));
}

}  // namespace
}  // namespace filmroom
