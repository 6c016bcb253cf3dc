#include "sim_bridge/playbook/checks.h"

#include <algorithm>
#include <cmath>

#include "data/model/error.h"
#include "data/model/text.h"
#include "sim_bridge/playbook/senses.h"

namespace filmroom::sim_bridge {
namespace {

bool Among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::string FaultInAction(const learner::Literal& action, const learner::Skill& skill) {
  Goal words{action.predicate.text()};
  for (const learner::Term& term : action.arguments) {
    const auto binds = [&](const learner::Literal& literal) {
      return std::ranges::count(literal.arguments, term) > 0;
    };
    if (term.variable() != nullptr && !binds(skill.head) &&
        std::ranges::none_of(skill.start, binds))
      return "in which nothing gives " + term.variable()->text() + " a value";
    words.arguments.push_back(term.variable() != nullptr ? "N" : learner::ToText(term.value));
  }
  return rush::ActionOf(words) ? "" : "which is not an action of Rush";
}

// What the word should have been; empty if it suits.
std::string Expected(std::string_view variable, const std::string& word, const std::string& role) {
  const std::string_view kind = variable.substr(0, variable.find('-'));
  if (Among(kind, {"?dir", "?stem", "?break", "?release", "?drop", "?roll", "?drive"}))
    return FromName<Heading>(word) ? "" : "one of N NE E SE S SW W NW STOP";
  if (Among(kind, {"?yards", "?steps", "?width", "?depth", "?count", "?tick"})) {
    const double number = ParseNumber(word).value_or(-1);
    return number >= 0 && number == std::floor(number) ? "" : "a whole number, 0 or more";
  }
  if (kind == "?cue")
    return Among(word, {"snap", "break", "second-break"}) ? "" : "snap, break or second-break";
  if (Among(kind, {"?first", "?second", "?runner", "?receiver", "?back"}))
    return word != role && !rush::IsLineman(word) && std::ranges::count(rush::kRoles, word) > 0
               ? ""
               : "another back or receiver";
  return "";
}

// A cue follows its receiver's role, and he must have that many breaks.
std::string FaultInCue(const Goal& goal, const RushPlay& play) {
  for (size_t i = 1; i < goal.arguments.size(); ++i) {
    const std::string& cue = goal.arguments[i];
    for (const RushPlayer& receiver : play.players) {
      const size_t legs = receiver.goal.arguments.size() / 2;
      if (receiver.starter.role == goal.arguments[i - 1] &&
          ((cue == "break" && legs < 2) || (cue == "second-break" && legs < 3)))
        return receiver.starter.role + "'s goal has no " + cue;
    }
  }
  return "";
}

}  // namespace

void CheckKnowledge(const learner::Knowledge& knowledge, const std::string& file) {
  for (const learner::Concept& definition : knowledge.concepts) {
    for (const learner::PerceptPattern& pattern : definition.percepts) {
      if (const std::string word = Senses::UnknownWordIn(pattern); !word.empty())
        throw InputError(file, "the concept " + ToText(definition.head) + " asks for '" + word +
                                   "', which is never perceived");
    }
  }
  for (const learner::Skill& skill : knowledge.skills) {
    for (const learner::Literal& action : skill.actions) {
      if (const std::string fault = FaultInAction(action, skill); !fault.empty())
        throw InputError(
            file, "the skill " + ToText(skill.head) + " has " + ToText(action) + ", " + fault);
    }
  }
}

std::string FaultInGoal(const RushPlayer& player, const RushPlay& play,
                        const learner::Knowledge& knowledge) {
  const Goal& goal = player.goal;
  if (goal.name.empty()) return "";
  if (knowledge.concepts.empty())
    return "a goal needs a playbook.skills beside this file, or one folder up";
  std::string forms;
  for (const learner::Concept& definition : knowledge.concepts) {
    const learner::Literal& head = definition.head;
    if (head.predicate.text() != goal.name) continue;
    forms += " " + ToText(head);
    if (head.arguments.size() != goal.arguments.size()) continue;
    if (!goal.arguments.empty() && goal.arguments.front() != player.starter.role)
      return "the goal's first argument must be his own role, " + player.starter.role;
    for (size_t i = 1; i < goal.arguments.size(); ++i) {
      const std::string expected = Expected(learner::ToText(head.arguments[i].value),
                                            goal.arguments[i], player.starter.role);
      if (!expected.empty())
        return "in " + ToText(goal) + ", " + goal.arguments[i] + " must be " + expected;
    }
    return FaultInCue(goal, play);
  }
  return forms.empty() ? "no concept is called " + goal.name
                       : "the goal " + ToText(goal) + " fits none of" + forms;
}

}  // namespace filmroom::sim_bridge
