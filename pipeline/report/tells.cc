#include "pipeline/report/tells.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/scouting/gains.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/tell_variables.h"

namespace filmroom::report {
namespace {

using labeling::AssociationRule;
using labeling::Variable;

constexpr std::string_view kUnreviewedSuffix = ", unreviewed";

std::string TellTitle(Side side) {
  return side == Side::kOffense ? "Tell on offense" : "Tell on defense";
}

// A title's clause reads `; hash is “left”`, `; blitz is not “yes”` or `; blitz is known`.
std::string ClauseOpening(const std::string& variable) { return "; " + variable + " is "; }

std::string AdverbFor(double share) {
  if (share >= 1) return "always";
  if (share >= 0.85) return "nearly always";
  return share >= 0.65 ? "usually" : "often";
}

// Two phrases share their first word if they can: "with the STRONG backfield and no motion".
std::string BothPhrases(const std::string& first, const std::string& second) {
  const std::string opening = second.substr(0, second.find(' ') + 1);
  return first.starts_with(opening) ? first + " and " + second.substr(opening.size())
                                    : Joined({first, second}, ", ");
}

std::string TellSentence(const AssociationRule& rule, const TellVariables& variables) {
  std::string sentence;
  for (const labeling::Condition& cue : rule.cues)
    sentence = BothPhrases(sentence, variables.cue_wordings[cue.variable](cue.value));
  std::string outcome = variables.target_wordings[rule.outcome.variable](rule.outcome.value);
  const double share = 1.0 * Count(rule.hits) / (Count(rule.hits) + Count(rule.misses));
  outcome.replace(outcome.find("{}"), 2, AdverbFor(share));
  return Capitalized(sentence) + ", " + outcome + ".";
}

// What the staff typed is no guess, unless the tell goes by a label that is read from film.
std::vector<size_t> GuessesAmong(const PlaySet& set, const TellVariables& variables,
                                 const Tabulator& tabulator) {
  const bool by_film = std::ranges::any_of(variables.read_from_film, [&](const std::string& name) {
    return set.title.find(ClauseOpening(name)) != std::string::npos;
  });
  const auto is_guess = by_film ? labeling::HasGuessedLabels : labeling::HasGuessedResult;
  std::vector<size_t> guesses = set.plays;
  std::erase_if(guesses, [&](size_t i) { return !is_guess(tabulator.views()[i].play); });
  return guesses;
}

Tell TellOf(const AssociationRule& rule, const TellVariables& variables, const Tabulator& tabulator,
            Side side) {
  std::string title = TellTitle(side);
  for (const labeling::Condition& cue : rule.cues)
    title += fmt::format("{}“{}”", ClauseOpening(variables.cues[cue.variable].name), cue.value);
  const Variable& target = variables.targets[rule.outcome.variable];
  title += ClauseOpening(target.name);
  Tell tell{.sentence = TellSentence(rule, variables),
            .plays = variables.target_plays[rule.outcome.variable],
            .all = {title + "known"},
            .hits = {fmt::format("{}“{}”", title, rule.outcome.value)},
            .misses = {fmt::format("{}not “{}”", title, rule.outcome.value)},
            .guesses = {fmt::format("{}known{}", title, kUnreviewedSuffix)},
            .share_elsewhere = rule.share_elsewhere,
            .expected_by_chance = rule.expected_by_chance};
  const auto add = [&](const std::vector<size_t>& samples, PlaySet& set) {
    for (const size_t sample : samples) {
      const size_t i = tabulator.plays()[sample];
      set.plays.push_back(i);
      tell.all.plays.push_back(i);
    }
  };
  add(rule.hits, tell.hits);
  add(rule.misses, tell.misses);
  tell.guesses.plays = GuessesAmong(tell.all, variables, tabulator);
  return tell;
}

// Keeps the samples that meet the title's clause on the variable. Returns whether it has one.
bool ApplyClause(std::string_view title, const Variable& variable, std::vector<size_t>& samples) {
  const std::string opening = ClauseOpening(variable.name);
  const size_t start = title.find(opening);
  if (start == std::string_view::npos) return false;
  const std::string rest = Lowercase(title.substr(start + opening.size()));
  const bool negated = rest.starts_with("not ");
  std::erase_if(samples, [&](size_t sample) {
    const std::string& value = variable.values[sample];
    if (value.empty() || rest.starts_with("known")) return value.empty();
    return rest.starts_with((negated ? "not “" : "“") + Lowercase(value) + "”") == negated;
  });
  return true;
}

}  // namespace

Tells FindTells(const Tabulator& tabulator, Side side) {
  // These fill one printed page.
  constexpr size_t kMaxTells = 8;
  constexpr size_t kMaxLeanings = 3;
  const TellVariables variables = TellVariablesFor(tabulator, side);
  Tells found{.plays = Count(tabulator.plays()),
              .columns_searched = variables.columns_searched,
              .columns_left_out = variables.columns_left_out};
  for (const AssociationRule& rule :
       FindAssociationRules(variables.cues, variables.targets, variables.games)) {
    const bool sure = rule.expected_by_chance <= kMaxTellChance;
    if (sure && found.tells.size() < kMaxTells)
      found.tells.push_back(TellOf(rule, variables, tabulator, side));
    if (!sure && found.leanings.size() < kMaxLeanings && found.tells.size() < kMaxTells)
      found.leanings.push_back(TellOf(rule, variables, tabulator, side));
  }
  return found;
}

std::optional<PlaySet> FindTellFigure(const Tabulator& tabulator, std::string_view title) {
  const Side side = title.starts_with(TellTitle(Side::kOffense)) ? Side::kOffense : Side::kDefense;
  if (!title.starts_with(TellTitle(side))) return std::nullopt;
  const TellVariables variables = TellVariablesFor(tabulator, side);
  std::vector<size_t> samples(tabulator.plays().size());
  std::iota(samples.begin(), samples.end(), 0);
  for (const std::vector<Variable>* group : {&variables.cues, &variables.targets}) {
    bool named = false;
    for (const Variable& variable : *group) named |= ApplyClause(title, variable, samples);
    if (!named) return std::nullopt;
  }
  PlaySet set{std::string(title)};
  set.plays.reserve(samples.size());
  for (const size_t sample : samples) set.plays.push_back(tabulator.plays()[sample]);
  if (title.ends_with(kUnreviewedSuffix)) set.plays = GuessesAmong(set, variables, tabulator);
  return set;
}

}  // namespace filmroom::report
