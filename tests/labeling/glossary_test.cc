#include "labeling/action/glossary.h"

#include "pipeline/job/resources.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

const Facts kDeepIn = {{"shape", "in"}, {"depth", 12.1}};
constexpr std::string_view kRules =
    "# mine\r\nDig: Shape = IN | cross, depth >= 12\r\n\r\nunder : shape = in\r\n";

std::string RefusalOf(std::string_view text) {
  return Refusal([&] { Glossary::Parse(text, "r.txt", kDeepIn); });
}

TEST(Glossary, NamesByTheFirstRuleThatFits) {
  const Glossary glossary = Glossary::Parse(kRules, "r.txt", kDeepIn);
  EXPECT_EQ(glossary.NameFor(kDeepIn), "Dig");
  EXPECT_EQ(glossary.NameFor({{"shape", "in"}, {"depth", 5.0}}), "under");
  EXPECT_EQ(glossary.NameFor({{"shape", "go"}, {"depth", 5.0}}), "");
}

TEST(Glossary, IsLessSureNearARulesBound) {
  const Glossary glossary = Glossary::Parse(kRules, "r.txt", kDeepIn);
  EXPECT_LT(glossary.Agreement(kDeepIn), 1);
  EXPECT_EQ(glossary.Agreement({{"shape", "in"}, {"depth", 15.5}}), 1);
}

TEST(Glossary, NamesTheLineOfAMistake) {
  EXPECT_THAT(RefusalOf("a: depth >= 1\nb: height = 2"),
              HasSubstr("r.txt:2: 'height' is not a fact; use depth, shape"));
  EXPECT_THAT(RefusalOf("a: depth >= deep"), HasSubstr("not a number"));
  EXPECT_THAT(RefusalOf("a: depth > 3"), HasSubstr("needs one of"));
  EXPECT_THAT(RefusalOf("a: shape >= in"), HasSubstr("is a word"));
  EXPECT_THAT(RefusalOf("just words"), HasSubstr("r.txt:1"));
}

TEST(Glossary, EitherRefusesDamagedTextByLineOrWorks) {
  std::mt19937 rng(7);
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string refusal = Refusal([&] {
      Glossary::Parse(Mutated(std::string(kRules), ":,|<>=#\n 1", rng), "r.txt", kDeepIn)
          .NameFor(kDeepIn);
    });
    EXPECT_TRUE(refusal.empty() || refusal.starts_with("r.txt:")) << refusal;
  }
}

TEST(Glossary, OfACoachRenamesAndExtendsTheShippedOne) {
  const Scratch scratch;
  scratch.Write("own/glossary/routes.txt",
                "bench: shape = out, from = slot, depth >= 7\nfly: shape = go\n");
  const ChartedPlay play = LabelPlay(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()),
                                     LabelingModels(pipeline::Resources(scratch / "own")));
  EXPECT_EQ(ChartOf(play, "slot").route, "bench");
  EXPECT_EQ(ChartOf(play, "split end").route, "fly");
}

}  // namespace
}  // namespace filmroom::labeling
