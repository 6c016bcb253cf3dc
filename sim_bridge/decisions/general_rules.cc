#include "sim_bridge/decisions/general_rules.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "learner/rules/decision_list.h"
#include "learner/skills/notation.h"
#include "sim_bridge/decisions/rule_text.h"
#include "sim_bridge/playbook/choice_encoder.h"

namespace filmroom::sim_bridge {
namespace {

using FilmedChoices = std::vector<const FilmedChoice*>;

struct QuestionWords {
  std::string_view predicate;
  std::string_view act;
  std::string_view option;  // empty for a question of timing
};

QuestionWords WordsFor(Question question) {
  return std::to_array<QuestionWords>({{"reads", "The passer throws to a receiver", "the receiver"},
                                       {"lets-go", "The passer lets go"},
                                       {"takes-off", "The passer leaves the pocket and runs"},
                                       {"throws-away", "The passer throws the ball away"},
                                       {"runs-for", "The runner takes a hole", "the hole"},
                                       {"takes-on", "A blocker takes a man", "the man"}})
      .at(static_cast<size_t>(question));
}

bool IsOfTiming(Question question) { return KindOfOptions(question) == OptionKind::kPocket; }

// With no team, they are everybody's.
FilmedChoices AnswersTo(Question question, std::span<const FilmedChoice> choices,
                        const std::string& team = "") {
  FilmedChoices answers;
  for (const FilmedChoice& choice : choices) {
    if (choice.question == question && (team.empty() || choice.team == team))
      answers.push_back(&choice);
  }
  return answers;
}

std::vector<learner::Rule> LearnList(Question question, const FilmedChoices& answers,
                                     std::span<const learner::Rule> general) {
  std::vector<learner::Steps> episodes;
  std::vector<const learner::Choice*> steps;
  for (const FilmedChoice* answer : answers) {
    episodes.emplace_back(answer->steps);
    steps.push_back(answer->steps.data());
  }
  return IsOfTiming(question) ? LearnWhen(episodes, general) : LearnWhich(steps, general);
}

// Names what the weights favor and avoid, in the order of how far each sets the options apart.
std::string WeightsInWords(const learner::Rule& rule, std::span<const Measure> measures,
                           const FilmedChoices& answers) {
  constexpr size_t kMaxNamed = 4;
  std::vector<std::pair<double, size_t>> effects;
  for (size_t i = 0; i < measures.size(); ++i) {
    double range = 0;
    for (const FilmedChoice* answer : answers) {
      const auto [low, high] = std::ranges::minmax_element(
          answer->steps.front().options, {}, [&](const auto& option) { return option[i]; });
      range += (*high)[i] - (*low)[i];
    }
    effects.emplace_back(std::abs(rule.weights[i]) * range, i);
  }
  std::ranges::sort(effects, std::greater());
  std::vector<std::string_view> wanted;
  std::vector<std::string_view> shunned;
  for (const auto& [effect, i] : std::span(effects).first(kMaxNamed))
    (rule.weights[i] > 0 ? wanted : shunned).push_back(measures[i].noun);
  return fmt::format("{}{}{}{}", wanted.empty() ? "" : "; he looks for ", fmt::join(wanted, ", "),
                     shunned.empty() ? "" : "; he avoids ", fmt::join(shunned, ", "));
}

std::vector<DecisionRule> DescribeList(Question question, const std::string& team,
                                       std::span<const learner::Rule> rules,
                                       const FilmedChoices& answers) {
  using learner::Symbol;
  const QuestionWords words = WordsFor(question);
  const OptionKind kind = KindOfOptions(question);
  std::vector<FeatureSource> sources;
  for (const Measure& measure : MeasuresOf(kind)) {
    sources.push_back(
        {{Symbol(Name(kind)), {Symbol("?option")}, {{Symbol("chooser"), {Symbol("?player")}}}},
         &measure,
         std::string(words.option)});
  }
  std::vector<DecisionRule> described;
  for (const learner::Rule& rule : rules) {
    learner::Concept definition{HeadOf(question)};
    if (!team.empty())
      definition.percepts.push_back(
          {Symbol("call"), {Symbol("?call")}, {{Symbol("team"), {SymbolForName(team)}}}});
    AddRule(rule, sources, definition);
    const std::string why =
        rule.tests.empty() ? "by weighing each" + WeightsInWords(rule, MeasuresOf(kind), answers)
                           : "when " + TestsInWords(rule, sources);
    described.push_back({.choice = std::string(Name(question)),
                         .team = team,
                         .words = fmt::format("{} {}", words.act, why),
                         .notation = ToText(definition)});
  }
  for (const FilmedChoice* answer : answers) {
    if (const learner::Firing firing = FirstFiring(rules, answer->steps); firing.step != nullptr)
      described[firing.verdict.rule].evidence.push_back(
          {answer->play, answer->player, firing.right()});
  }
  return described;
}

}  // namespace

std::vector<learner::Rule> GeneralRules::Of(const std::string& team) const {
  std::vector<learner::Rule> rules = own.contains(team) ? own.at(team) : decltype(rules)();
  rules.insert(rules.end(), everybodys.begin(), everybodys.end());
  return rules;
}

GeneralRules LearnRules(Question question, std::span<const FilmedChoice> choices) {
  const FilmedChoices answers = AnswersTo(question, choices);
  GeneralRules rules{LearnList(question, answers, {})};
  std::map<std::string, FilmedChoices> by_team;
  for (const FilmedChoice* answer : answers) by_team[answer->team].push_back(answer);
  for (const auto& [team, its_answers] : by_team) {
    if (team.empty() || by_team.size() == 1) continue;
    std::vector<learner::Rule> own = LearnList(question, its_answers, rules.everybodys);
    if (!own.empty()) rules.own[team] = std::move(own);
  }
  return rules;
}

std::vector<DecisionRule> DescribeRules(Question question, const GeneralRules& rules,
                                        std::span<const FilmedChoice> choices) {
  std::vector<DecisionRule> described;
  const auto add = [&](const std::string& team, std::span<const learner::Rule> list) {
    std::ranges::move(DescribeList(question, team, list, AnswersTo(question, choices, team)),
                      std::back_inserter(described));
  };
  for (const auto& [team, own] : rules.own) add(team, own);
  add("", rules.everybodys);
  return described;
}

learner::Literal HeadOf(Question question) {
  using learner::Symbol;
  learner::Literal head{Symbol(WordsFor(question).predicate), {{Symbol("?player")}}};
  if (!IsOfTiming(question)) head.arguments.push_back({Symbol("?option")});
  return head;
}

}  // namespace filmroom::sim_bridge
