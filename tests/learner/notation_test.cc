#include "learner/skills/notation.h"

#include "pipeline/graph/learned_skills.h"
#include "tests/support/fixtures.h"

namespace filmroom::learner {
namespace {

Knowledge Parse(std::string_view text) {
  Knowledge knowledge;
  AddKnowledge(text, "k", knowledge);
  return knowledge;
}

std::string RefusalOf(std::string_view text) {
  return Refusal([&] { Parse(text); });
}

TEST(Notation, PrintsWhatItReads) {
  const Knowledge football = pipeline::GivenKnowledge(pipeline::Resources());
  EXPECT_GT(football.concepts.size(), 20U);
  EXPECT_TRUE(Parse(ToText(football)) == football);
}

TEST(Notation, NamesTheLineOfAMistake) {
  const std::string good = "((on ?x) :percepts ((lamp ?x lit yes))) ; fine\n";
  EXPECT_THAT(RefusalOf(good + "((a ?x) :relations (((off ?x) ?s NOW)))"),
              HasSubstr("k:2: no concept is called off"));
  EXPECT_THAT(RefusalOf(good + "((a ?y) :percepts ((lamp ?x)))"),
              HasSubstr("k:2: ?y appears in no"));
  EXPECT_THAT(RefusalOf(good + "((on ?x)\n :action ((flip)))"), HasSubstr("k:3: expected one of"));
  EXPECT_THAT(RefusalOf(good + "((on ?x) :actions ())"), HasSubstr("k:2: a skill needs"));
  EXPECT_THAT(RefusalOf(good + "((on ?x)\n"), HasSubstr("k:2: this '(' is never closed"));
  EXPECT_THAT(RefusalOf(std::string(1000000, '(')), HasSubstr("limit of 16"));
}

TEST(Notation, EitherRefusesDamagedTextOrReadsWhatItCanPrint) {
  const std::string text =
      "((on ?x) :percepts ((lamp ?x lit ?v)) :tests ((> ?v 1.5)))\n"
      "((was ?x) :relations (((on ?x) ?s ?e)) :constraints ((< ?e NOW)))\n"
      "((on ?x) :start ((was ?x)) :actions ((flip ?x)))";
  std::mt19937 rng(8);
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string damaged = Mutated(text, "();:? \nx1", rng);
    if (RefusalOf(damaged).empty()) {
      EXPECT_TRUE(Parse(ToText(Parse(damaged))) == Parse(damaged)) << damaged;
    }
  }
}

}  // namespace
}  // namespace filmroom::learner
