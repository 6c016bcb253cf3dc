#include "sim_bridge/playbook/checks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/base/error.h"
#include "data/base/text.h"
#include "sim_bridge/playbook/percept_encoder.h"

namespace filmroom::sim_bridge {
namespace {

bool Among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

// Returns a valid word to stand for a variable in an action.
std::string SampleArgument(const Goal& words_so_far) {
  const std::vector<rush::ArgumentKind> kinds =
      ArgumentsOf(FromName<rush::Verb>(words_so_far.name).value_or(rush::Verb::kStand));
  if (words_so_far.arguments.size() >= kinds.size()) return "";
  return std::array{"N", "QB", "inside", "hook", "0", "0"}.at(
      static_cast<size_t>(kinds[words_so_far.arguments.size()]));
}

std::string FaultInAction(const learner::Literal& action, const learner::Skill& skill, Side side) {
  Goal words{action.predicate.text()};
  for (const learner::Term& term : action.arguments) {
    const auto binds = [&](const learner::Literal& literal) {
      return std::ranges::count(literal.arguments, term) > 0;
    };
    if (term.variable() != nullptr && !binds(skill.head) &&
        std::ranges::none_of(skill.start, binds))
      return "in which nothing gives " + term.variable()->text() + " a value";
    words.arguments.push_back(term.variable() != nullptr ? SampleArgument(words)
                                                         : learner::ToText(term.value));
  }
  return rush::ActionOf(words, side) ? "" : "which is not an action of Rush";
}

// Describes what the argument must be. Empty if the argument is valid.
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

// The same, for the variables of a defender's goal.
std::string ExpectedOfDefender(std::string_view variable, const std::string& word,
                               const RushDefense& defense) {
  const std::string_view kind = variable.substr(0, variable.find('-'));
  if (kind == "?flank") return Among(word, {"E", "W"}) ? "" : "E or W";
  if (kind == "?leverage") return FromName<Leverage>(word) ? "" : "inside or outside";
  if (kind == "?zone")
    return IsZone(FromName<Job>(word).value_or(Job::kUnknown))
               ? ""
               : "hook, flat, deep_middle, deep_third, deep_half or deep_quarter";
  if (kind == "?man")
    return std::ranges::count(defense.faced, word, &rush::Starter::role) > 0 ? ""
                                                                             : "a role of :faced";
  if (!Among(kind, {"?width", "?depth", "?cushion"})) return Expected(variable, word, "");
  const double yards = ParseNumber(word).value_or(-1);
  return yards >= 0 && yards <= rush::kFieldWidthYd && yards == std::floor(yards)
             ? ""
             : "a whole number from 0 to 63";
}

// Checks the goal against the head of its concept, and each argument by `expected_of`.
std::string FaultInArguments(const RushPlayer& player, const learner::Knowledge& knowledge,
                             const auto& expected_of) {
  const Goal& goal = player.goal;
  std::string forms;
  for (const learner::Concept& definition : knowledge.concepts) {
    const learner::Literal& head = definition.head;
    if (head.predicate.text() != goal.name) continue;
    forms += " " + ToText(head);
    if (head.arguments.size() != goal.arguments.size()) continue;
    if (!goal.arguments.empty() && goal.arguments.front() != player.starter.role)
      return "the goal's first argument must be his own role, " + player.starter.role;
    for (size_t i = 1; i < goal.arguments.size(); ++i) {
      const std::string expected =
          expected_of(learner::ToText(head.arguments[i].value), goal.arguments[i]);
      if (!expected.empty())
        return "in " + ToText(goal) + ", " + goal.arguments[i] + " must be " + expected;
    }
    return "";
  }
  return forms.empty() ? "no concept is called " + goal.name
                       : "the goal " + ToText(goal) + " fits none of" + forms;
}

// In a goal, a cue comes after its receiver's role. The receiver's route must have that break.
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

void CheckKnowledge(const learner::Knowledge& knowledge, const std::string& file, Side side) {
  for (const learner::Concept& definition : knowledge.concepts) {
    for (const learner::PerceptPattern& pattern : definition.percepts) {
      if (const std::string word = PerceptEncoder::UnknownWordIn(pattern); !word.empty())
        throw InputError(file, "the concept " + ToText(definition.head) + " asks for '" + word +
                                   "', which is never perceived");
    }
  }
  for (const learner::Skill& skill : knowledge.skills) {
    for (const learner::Literal& action : skill.actions) {
      if (const std::string fault = FaultInAction(action, skill, side); !fault.empty())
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
  const std::string fault =
      FaultInArguments(player, knowledge, [&](std::string_view variable, const std::string& word) {
        return Expected(variable, word, player.starter.role);
      });
  return fault.empty() ? FaultInCue(goal, play) : fault;
}

std::string FaultInGoal(const RushPlayer& defender, const RushDefense& defense,
                        const learner::Knowledge& knowledge) {
  return FaultInArguments(defender, knowledge,
                          [&](std::string_view variable, const std::string& word) {
                            return ExpectedOfDefender(variable, word, defense);
                          });
}

}  // namespace filmroom::sim_bridge
