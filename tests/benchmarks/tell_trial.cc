// Measures whether the search for tells is fooled by chance.
//
//   tell_trial LIB [SHUFFLES]
//
// For each team's offense and defense it prints the tells found, the tells found when the plays'
// outcomes are shuffled, and how the tells of half of the plays hold in the other half. It exits 1
// if more than one shuffle in ten gives a tell.

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/scouting/fisher_exact.h"
#include "pipeline/report/game_plan.h"
#include "pipeline/report/tell_variables.h"

namespace filmroom::report {
namespace {

using labeling::AssociationRule;
using labeling::Variable;

struct Totals {
  int units = 0;
  int tells = 0;
  int shuffles = 0;
  int shuffles_with_tells = 0;
  int shuffled_tells = 0;
  // These are of the tells that were found in one half and tried in the other.
  int tried = 0;
  int held = 0;
  double found_share = 0;
  double later_share = 0;
  double later_share_elsewhere = 0;
};

std::vector<Variable> Pick(std::vector<Variable> variables, std::span<const size_t> samples) {
  for (Variable& variable : variables) {
    std::vector<std::string> values;
    for (const size_t sample : samples) values.push_back(variable.values[sample]);
    variable.values = std::move(values);
  }
  return variables;
}

// Searches the cues of some plays for the targets of as many others.
std::vector<AssociationRule> Search(const TellVariables& variables, std::span<const size_t> of_cues,
                                    std::span<const size_t> of_targets) {
  std::vector<size_t> games;
  for (const size_t sample : of_cues) games.push_back(variables.games[sample]);
  return FindAssociationRules(Pick(variables.cues, of_cues), Pick(variables.targets, of_targets),
                              games, {.max_expected_by_chance = kMaxTellChance});
}

labeling::TwoByTwo TryRule(const AssociationRule& rule, const TellVariables& variables,
                           std::span<const size_t> samples) {
  labeling::TwoByTwo table;
  for (const size_t i : samples) {
    const std::string& outcome = variables.targets[rule.outcome.variable].values[i];
    bool known = !outcome.empty();
    bool met = true;
    for (const labeling::Condition& cue : rule.cues) {
      const std::string& value = variables.cues[cue.variable].values[i];
      known &= !value.empty();
      met &= Lowercase(value) == Lowercase(cue.value);
    }
    if (known) table.Add(met, Lowercase(outcome) == Lowercase(rule.outcome.value));
  }
  return table;
}

void TryInOtherHalf(const TellVariables& variables, std::span<const size_t> found_in,
                    std::span<const size_t> tried_in, Totals& totals) {
  constexpr int kMinSnaps = 3;
  for (const AssociationRule& rule : Search(variables, found_in, found_in)) {
    const labeling::TwoByTwo table = TryRule(rule, variables, tried_in);
    if (std::min(table.matches, table.samples - table.matches) < kMinSnaps) continue;
    ++totals.tried;
    totals.held += table.share() > table.share_elsewhere() ? 1 : 0;
    totals.found_share += TryRule(rule, variables, found_in).share();
    totals.later_share += table.share();
    totals.later_share_elsewhere += table.share_elsewhere();
  }
}

void TryUnit(const Tabulator& plays, const std::string& team, Side side, int shuffles,
             Totals& totals) {
  constexpr size_t kMinPlays = 20;
  if (plays.plays().size() < kMinPlays) return;
  const Tells found = FindTells(plays, side);
  fmt::print("{}, {}, {} plays\n", team, Name(side), found.plays);
  for (const Tell& tell : found.tells)
    fmt::print("  {} {} of {}\n", tell.sentence, tell.hits.plays.size(), tell.all.plays.size());
  ++totals.units;
  totals.tells += Count(found.tells);

  const TellVariables variables = TellVariablesFor(plays, side);
  std::vector<size_t> order(plays.plays().size());
  std::iota(order.begin(), order.end(), 0);
  const std::span<const size_t> first = std::span(order).first(order.size() / 2);
  const std::span<const size_t> second = std::span(order).subspan(order.size() / 2);
  TryInOtherHalf(variables, first, second, totals);
  TryInOtherHalf(variables, second, first, totals);
  for (int seed = 1; seed <= shuffles; ++seed) {
    std::vector<size_t> shuffled = order;
    std::ranges::shuffle(shuffled, std::mt19937(seed));
    const int tells = Count(Search(variables, order, shuffled));
    ++totals.shuffles;
    totals.shuffles_with_tells += tells > 0 ? 1 : 0;
    totals.shuffled_tells += tells;
  }
}

int Run(const std::filesystem::path& folder, int shuffles) {
  constexpr double kMaxShareWithTells = 0.1;
  pipeline::Observer quiet;
  const pipeline::Selection all =
      pipeline::Select(library::Library::Open(folder), {}, pipeline::Resources(), quiet);
  Totals totals;
  for (const std::string& team : TeamsIn(all)) {
    TryUnit(Tabulator(Select(all.catalog, {.teams = {team}})), team, Side::kOffense, shuffles,
            totals);
    TryUnit(Tabulator(Select(all.catalog, {.opponents = {team}})), team, Side::kDefense, shuffles,
            totals);
  }
  const double searches = std::max(totals.shuffles, 1);
  const double tried = std::max(totals.tried, 1);
  fmt::print("{} tells in {} offenses and defenses\n", totals.tells, totals.units);
  fmt::print("Shuffled: {:.3f} tells a search; {:.1f}% of {} searches had any\n",
             totals.shuffled_tells / searches, 100 * totals.shuffles_with_tells / searches,
             totals.shuffles);
  fmt::print("Halves: {} of {} tells held; {:.0f}% where found, then {:.0f}% against {:.0f}%\n",
             totals.held, totals.tried, 100 * totals.found_share / tried,
             100 * totals.later_share / tried, 100 * totals.later_share_elsewhere / tried);
  return totals.shuffles_with_tells / searches > kMaxShareWithTells ? 1 : 0;
}

}  // namespace
}  // namespace filmroom::report

int main(int argc, char** argv) try {
  if (argc < 2) {
    fmt::print(stderr, "usage: tell_trial LIB [SHUFFLES]\n");
    return 2;
  }
  return filmroom::report::Run(argv[1], argc > 2 ? std::stoi(argv[2]) : 200);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
