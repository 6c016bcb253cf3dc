// The play of Li et al. (2009) must teach the learned entries of their Tables 1 and 2. The paper
// prints one given concept, dropped-back; the others here are made to its descriptions.

#include <algorithm>
#include <regex>

#include "learner/skills/learning.h"
#include "learner/skills/notation.h"
#include "tests/support/fixtures.h"

namespace filmroom::learner {
namespace {

constexpr std::string_view kGiven = R"(
((direction ?dir) :percepts ((compass ?dir)))
((in-play ?ball) :percepts ((ball ?ball)))
((possession ?agent ?ball) :percepts ((ball ?ball holder ?agent)))
((snap-completed ?agent ?ball) :percepts ((ball ?ball snapped-to ?agent)))
((ball-caught) :percepts ((ball ?ball state caught)))
((moved ?agent ?dir) :percepts ((player ?agent does run heading ?dir)))
((moved-distance ?agent ?n ?dir) :percepts ((player ?agent heading ?dir steps ?n)))
((dropped-back ?passer ?n-steps)
 :relations (((snap-completed ?passer ?ball) ?snap-start NOW)
             ((possession ?passer ?ball) ?poss-start ?poss-end)
             ((moved-distance ?passer ?n-steps S) ?mov-start ?mov-end))
 :constraints ((<= ?snap-start ?poss-start) (<= ?mov-end ?poss-end) (= ?mov-end NOW)))
((pass-blocked-until-dropped-back ?agent ?n)
 :percepts ((player ?agent does block)) :relations (((dropped-back ?passer ?n) ?start NOW)))
((moved-until-ball-caught ?agent ?dir)
 :relations (((ball-caught) ?caught-start NOW) ((moved ?agent ?dir) ?move-start NOW)))
((ran-with-ball-until-tackled ?agent ?ball) :percepts ((ball ?ball holder ?agent state down)))
((short-pattern-completed ?agent ?drop-steps ?dir)
 :relations (((moved-until-ball-caught ?agent ?dir) ?run-start NOW)
             ((pass-blocked-until-dropped-back ?agent ?drop-steps) ?block-start ?block-end)
             ((moved ?agent ?dir) ?step-start ?step-end)
             ((direction ?dir) ?dir-start NOW))
 :constraints ((< ?step-end ?block-start)))
((short-reception-completed ?receiver ?drop-steps ?dir)
 :relations (((ran-with-ball-until-tackled ?receiver ?ball) ?run-start NOW)
             ((short-pattern-completed ?receiver ?drop-steps ?dir) ?pattern-start ?pattern-end)
             ((in-play ?ball) ?ball-start NOW)))

((moved ?agent ?dir) :actions ((stride ?dir)))
((moved-distance ?agent ?n ?dir) :actions ((stride ?dir)))
((moved-until-ball-caught ?agent ?dir) :actions ((stride ?dir)))
((pass-blocked-until-dropped-back ?agent ?n) :actions ((passBlock)))
((ran-with-ball-until-tackled ?agent ?ball) :start ((possession ?agent ?ball)) :actions ((runWithBall))))";

Percept Seen(std::string_view text) {
  const Literal words = LiteralOf(GoalFromText(text));
  Percept percept{words.predicate, words.arguments.front().value};
  for (size_t i = 1; i < words.arguments.size(); i += 2)
    percept.attributes.emplace_back(std::get<Symbol>(words.arguments[i].value),
                                    words.arguments[i + 1].value);
  return percept;
}

// The passer drops seven steps. The fullback steps right, blocks, runs right, and catches the ball.
Trace PapersPlay() {
  Trace trace;
  for (int t = 0; t <= 20; ++t) {
    const std::string ball = t < 11   ? "holder QB"
                             : t < 15 ? "state thrown"
                             : t < 20 ? "holder FB state caught"
                                      : "holder FB state down";
    const std::string fullback = t == 0            ? "does stand"
                                 : t > 2 && t <= 7 ? "does block"
                                 : t <= 15         ? "does run heading E"
                                                   : "does run heading N";
    trace.push_back(
        {Seen("compass E"), Seen("ball ball snapped-to QB " + ball), Seen("player FB " + fullback),
         Seen(t > 0 && t <= 7 ? "player QB heading S steps " + std::to_string(t) : "player QB")});
  }
  return trace;
}

void Watch(Knowledge& knowledge) {
  const std::array goals = {LiteralOf({"dropped-back", {"QB", "7"}}),
                            LiteralOf({"short-reception-completed", {"FB", "7", "E"}})};
  EXPECT_TRUE(Learn(PapersPlay(), goals, knowledge).empty());
}

TEST(PapersPlay, TeachesTheLearnedEntriesOfItsTables) {
  Knowledge knowledge;
  AddKnowledge(kGiven, "paper", knowledge);
  Watch(knowledge);
  // The paper numbers its start conditions, where we name them by their content.
  const std::string text =
      std::regex_replace(std::regex_replace(ToText(knowledge), std::regex(R"(\s+)"), " "),
                         std::regex("-c[0-9a-f]{6} "), "-c1 ");
  EXPECT_THAT(text, HasSubstr("((scdropped-back-c1 ?passer) :relations (((snap-completed ?passer "
                              "?ball) ?snap-start NOW) "
                              "((possession ?passer ?ball) ?poss-start ?poss-end)) :constraints "
                              "((<= ?snap-start ?poss-start)))"));
  EXPECT_THAT(
      text,
      HasSubstr(
          "((short-pattern-completed ?agent ?drop-steps ?dir) :start "
          "((scshort-pattern-completed-c1 ?dir)) "
          ":subgoals ((moved ?agent ?dir) (pass-blocked-until-dropped-back ?agent ?drop-steps) "
          "(moved-until-ball-caught ?agent ?dir)))"));
  EXPECT_THAT(text, HasSubstr("((short-reception-completed ?receiver ?drop-steps ?dir) :start "
                              "((scshort-reception-completed-c1 ?ball)) "
                              ":subgoals ((short-pattern-completed ?receiver ?drop-steps ?dir) "
                              "(ran-with-ball-until-tackled ?receiver ?ball)))"));
  const Knowledge once = knowledge;
  Watch(knowledge);
  EXPECT_TRUE(knowledge == once);
}

}  // namespace
}  // namespace filmroom::learner
