// The engine on a domain that is not football: making tea.

#include <set>

#include "learner/skills/episode.h"
#include "learner/skills/executor.h"
#include "learner/skills/learning.h"
#include "learner/skills/notation.h"
#include "tests/support/fixtures.h"

namespace filmroom::learner {
namespace {

constexpr std::string_view kKitchen = R"(
((clean ?pot) :percepts ((pot ?pot clean yes)))
((warm ?pot) :percepts ((pot ?pot warm yes)))
((full ?pot) :percepts ((pot ?pot full yes)))
((hot ?pot) :percepts ((pot ?pot hot yes)))
((steeped ?pot) :percepts ((pot ?pot steeped yes)))
((tea-made ?pot)
 :relations (((steeped ?pot) ?steep-start NOW) ((hot ?pot) ?hot-start ?hot-end)
             ((clean ?pot) ?clean-start ?clean-end) ((warm ?pot) ?warm-start ?warm-end))
 :constraints ((<= ?clean-start ?warm-start) (< ?hot-start ?steep-start)))
((full ?pot) :actions ((fill ?pot)))
((hot ?pot) :start ((full ?pot)) :actions ((boil ?pot)))
((steeped ?pot) :start ((hot ?pot)) :actions ((steep ?pot))))";

Knowledge Kitchen() {
  Knowledge knowledge;
  AddKnowledge(kKitchen, "kitchen", knowledge);
  return knowledge;
}

using Pot = std::set<std::string>;  // what is true of it

std::vector<Percept> See(const std::string& name, const Pot& pot) {
  Percept percept{Symbol("pot"), Symbol(name)};
  for (const std::string& property : pot) percept.attributes.emplace_back(property, Symbol("yes"));
  return {percept};
}

Trace Demonstration() {
  Trace trace;
  Pot pot = {"clean"};
  for (const char* property : {"warm", "full", "hot", "steeped"}) {
    pot.insert(property);
    trace.push_back(See("blue", pot));
  }
  return trace;
}

Literal Words(std::string_view text) { return LiteralOf(GoalFromText(text)); }
Literal TeaIn(const std::string& pot) { return Words("tea-made " + pot); }

Percept Cup(const std::string& name, const std::string& on) {
  return {Symbol("cup"), Symbol(name), {{Symbol("on"), Symbol(on)}}};
}

Knowledge Learned() {
  Knowledge knowledge = Kitchen();
  EXPECT_TRUE(Learn(Demonstration(), std::array{TeaIn("blue")}, knowledge).empty());
  return knowledge;
}

// The actions taken in a red pot, which is knocked over in cycle `spill`.
std::vector<std::string> MakeTea(const Knowledge& knowledge, Pot pot, int spill = -1) {
  Episode episode(PlanInference(std::array{TeaIn("red")}, knowledge));
  Executor executor(TeaIn("red"), knowledge.skills);
  std::vector<std::string> actions;
  for (int cycle = 0; cycle < 10; ++cycle) {
    if (cycle == spill) pot.erase("full");
    episode.Observe(See("red", pot));
    for (const Literal& action : executor.Decide(episode).value_or(std::vector<Literal>())) {
      actions.push_back(ToText(action));
      const std::string& verb = action.predicate.text();
      if (verb == "boil" && cycle + 1 == spill) continue;
      pot.insert(verb == "fill" ? "full" : verb == "boil" ? "hot" : "steeped");
    }
  }
  return actions;
}

TEST(Inference, RecordsEachIntervalInWhichABeliefIsTrue) {
  const Knowledge kitchen = Kitchen();
  Episode episode(PlanFullInference(kitchen));
  for (const Pot& pot : {Pot{}, Pot{"hot"}, Pot{"hot"}, Pot{}, Pot{"hot"}})
    episode.Observe(See("blue", pot));
  std::vector<std::pair<int, int>> spells;
  for (const Belief* belief : episode.Matching(Words("hot ?any")))
    spells.emplace_back(belief->start, belief->end);
  EXPECT_THAT(spells, ElementsAre(std::pair(1, 2), std::pair(4, 4)));
}

TEST(Inference, HonorsTemporalConstraints) {
  const Knowledge kitchen = Kitchen();
  Episode episode(PlanFullInference(kitchen));
  episode.Observe(See("blue", {"clean", "warm", "steeped"}));
  episode.Observe(See("blue", {"clean", "warm", "steeped", "hot"}));
  EXPECT_THAT(episode.Matching(TeaIn("blue")), IsEmpty());
}

TEST(Inference, ReachesClosureThroughARecursiveConcept) {
  Knowledge knowledge;
  AddKnowledge(
      "((above ?a ?c) :relations (((above ?a ?b) ?s NOW) ((above ?b ?c) ?t NOW)))"
      "((above ?a ?b) :percepts ((cup ?a on ?b)))",
      "cups", knowledge);
  const std::array cups = {Cup("a", "b"), Cup("b", "c"), Cup("c", "d"), Cup("x", "y")};
  Episode all(PlanFullInference(knowledge));
  all.Observe(cups);
  EXPECT_EQ(all.Matching(Words("above ?x ?y")).size(), 7U);
  Episode planned(PlanInference(std::array{Words("above a d")}, knowledge));
  planned.Observe(cups);
  EXPECT_EQ(planned.Matching(Words("above a d")).size(), 1U);
}

TEST(Inference, PlannedForGoalsSkipsOnlyIrrelevantBeliefs) {
  const Knowledge kitchen = Kitchen();
  Episode episode(PlanInference(std::array{TeaIn("red")}, kitchen));
  episode.Observe(std::array{See("red", {"full"}).front(), See("blue", {"full"}).front()});
  ASSERT_EQ(episode.Matching(Words("full ?pot")).size(), 1U);
  EXPECT_EQ(episode.Matching(Words("full red")).size(), 1U);
}

TEST(Inference, RefusesConceptsWithUnboundedInstances) {
  std::string parts;
  for (int i = 0; i < 16; ++i) parts += "(cup ?c" + std::to_string(i) + ")";
  Knowledge knowledge;
  AddKnowledge("((crowd) :percepts (" + parts + ") :tests ((= 1 2)))", "cups", knowledge);
  Episode episode(PlanFullInference(knowledge));
  EXPECT_THAT(Refusal([&] { episode.Observe(std::vector(9, Cup("a", "b"))); }),
              HasSubstr("concept crowd: it passes the limit"));
}

TEST(Learning, FromAConceptOrdersSubgoalsByTimeAndKeepsStartConstraints) {
  const Knowledge knowledge = Learned();
  const Skill& tea = knowledge.skills.back();
  const Concept& start = knowledge.concepts.back();
  EXPECT_THAT(ToText(tea), HasSubstr(":subgoals ((hot ?pot)\n            (steeped ?pot))"));
  EXPECT_TRUE(tea.start == std::vector{start.head});
  EXPECT_EQ(start.relations.size(), 2U);
  ASSERT_EQ(start.constraints.size(), 1U);
  EXPECT_EQ(ToText(start.constraints[0]), "(<= ?clean-start ?warm-start)");
}

TEST(Learning, FromASkillFirstBringsAboutItsStartCondition) {
  EXPECT_THAT(ToText(Learned()),
              HasSubstr("((hot ?pot)\n :subgoals ((full ?pot)\n            (hot ?pot)))"));
}

TEST(Learning, AddsNothingFromTheSameTraceTwice) {
  Knowledge knowledge = Learned();
  Learn(Demonstration(), std::array{TeaIn("blue")}, knowledge);
  EXPECT_TRUE(knowledge == Learned());
}

TEST(Learning, ReportsTheBeliefThatNoSkillAchieves) {
  Knowledge knowledge = Kitchen();
  knowledge.skills.pop_back();
  const auto unexplained =
      Learn(Demonstration(), std::array{TeaIn("blue"), TeaIn("green")}, knowledge);
  ASSERT_EQ(unexplained.size(), 2U);
  EXPECT_EQ(ToText(unexplained[0].obstacle), "(steeped blue)");
  EXPECT_EQ(ToText(unexplained[1].obstacle), "(steeped green)");
}

TEST(Execution, NeedsTheLearnedSkillsAndAppliesThemToNewObjects) {
  EXPECT_THAT(MakeTea(Kitchen(), {"clean", "warm"}), IsEmpty());
  EXPECT_THAT(MakeTea(Learned(), {"clean", "warm"}),
              ElementsAre("(fill red)", "(boil red)", "(steep red)"));
}

TEST(Execution, GivesUpOnSkillsThatOnlyCallEachOther) {
  Knowledge knowledge = Kitchen();
  std::string circle;
  for (int i = 0; i < 20; ++i) circle += "((tea-made ?pot) :subgoals ((tea-made ?pot)))";
  AddKnowledge(circle, "circle", knowledge);
  EXPECT_THAT(MakeTea(knowledge, {"clean", "warm"}), IsEmpty());
}

TEST(Execution, WaitsForTheStartCondition) { EXPECT_THAT(MakeTea(Learned(), {"warm"}), IsEmpty()); }

TEST(Execution, FindsANewPathWhenTheWorldBreaksTheOldOne) {
  EXPECT_THAT(MakeTea(Learned(), {"clean", "warm"}, 2),
              ElementsAre("(fill red)", "(boil red)", "(fill red)", "(boil red)", "(steep red)"));
}

}  // namespace
}  // namespace filmroom::learner
