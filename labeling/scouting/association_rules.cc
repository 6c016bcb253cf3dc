#include "labeling/scouting/association_rules.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/scouting/fisher_exact.h"

namespace filmroom::labeling {
namespace {

constexpr int kUnknownCode = -1;

// A variable with its common values as numbers. All the rarer ones share the code after the last.
struct CodedVariable {
  std::vector<std::string> values;
  std::vector<int> codes;
};

CodedVariable Encode(const Variable& variable, const AssociationOptions& options) {
  CodedVariable coded{.codes = std::vector(variable.values.size(), kUnknownCode)};
  std::map<std::string, std::vector<size_t>> by_value;
  for (size_t i = 0; i < variable.values.size(); ++i) {
    if (!variable.values[i].empty() && variable.values[i] != kOtherValue)
      by_value[Lowercase(variable.values[i])].push_back(i);
  }
  std::vector<std::vector<size_t>> groups;
  groups.reserve(by_value.size());
  for (auto& [value, samples] : by_value) groups.push_back(std::move(samples));
  std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
  for (const std::vector<size_t>& samples : groups) {
    for (const size_t i : samples) coded.codes[i] = Count(coded.values);
    if (Count(samples) >= options.min_samples && coded.values.size() < options.max_values)
      coded.values.push_back(variable.values[samples.front()]);
  }
  for (size_t i = 0; i < variable.values.size(); ++i) {
    if (variable.values[i] == kOtherValue) coded.codes[i] = Count(coded.values);
  }
  return coded;
}

// A rule on a single cue has that cue twice.
struct CandidateRule {
  std::array<size_t, 2> cues{};
  std::array<int, 2> values{};
  size_t target = 0;
  int outcome = 0;
  TwoByTwo table;
  double p = 1;
  double expected_by_chance = 0;

  bool is_pair() const { return cues[0] != cues[1]; }
};

// The tests of one target on single cues, or on pairs.
struct TestFamily {
  double weight = 0;
  ChanceFindings chance;
  std::vector<CandidateRule> candidates;
};

class RuleSearch {
 public:
  RuleSearch(std::span<const Variable> cues, std::span<const Variable> targets,
             std::span<const size_t> strata, const AssociationOptions& options)
      : cues_(cues), targets_(targets), strata_(strata), options_(options) {
    for (const Variable& cue : cues) coded_cues_.push_back(Encode(cue, options));
    for (const Variable& target : targets) coded_targets_.push_back(Encode(target, options));
  }

  std::vector<AssociationRule> Run() const {
    std::vector<CandidateRule> kept;
    std::vector<AssociationRule> rules;
    for (const CandidateRule& rule : SignificantRules()) {
      const auto restated = [&](const CandidateRule& stronger) { return Restates(rule, stronger); };
      const size_t alike = std::ranges::count(kept, rule.target, &CandidateRule::target);
      if (alike == options_.max_rules_per_target || !NeedsEachCue(rule) ||
          std::ranges::any_of(kept, restated) || !HoldsWithinStrata(rule))
        continue;
      kept.push_back(rule);
      rules.push_back(Decode(rule));
    }
    return rules;
  }

 private:
  // The strongest come first. A rule and its complement are equally strong, and the one with the
  // higher share leads.
  std::vector<CandidateRule> SignificantRules() const {
    // Rules this far down one family only restate those above them.
    constexpr size_t kMaxCandidates = 60;
    std::vector<TestFamily> families;
    double total_weight = 0;
    for (size_t target = 0; target < targets_.size(); ++target) {
      for (const bool pairs : {false, true}) {
        families.push_back(TestAll(target, pairs));
        total_weight += families.back().chance.empty() ? 0 : families.back().weight;
      }
    }
    std::vector<CandidateRule> rules;
    for (TestFamily& family : families) {
      std::ranges::stable_sort(family.candidates, {}, &CandidateRule::p);
      std::vector<double> p_values(std::min(family.candidates.size(), kMaxCandidates));
      for (size_t i = 0; i < p_values.size(); ++i) p_values[i] = family.candidates[i].p;
      const std::vector<double> expected = family.chance.ExpectedAt(p_values);
      for (size_t i = 0; i < expected.size(); ++i) {
        CandidateRule& rule = family.candidates[i];
        rule.expected_by_chance = expected[i] * total_weight / family.weight;
        if (rule.expected_by_chance <= options_.max_expected_by_chance) rules.push_back(rule);
      }
    }
    std::ranges::stable_sort(rules, {}, [](const CandidateRule& rule) {
      // Rounding lets two evaluations of one probability tie.
      return std::pair(std::round(100 * std::log(rule.expected_by_chance)), -rule.table.share());
    });
    return rules;
  }

  TestFamily TestAll(size_t target, bool pairs) const {
    TestFamily family{targets_[target].weight *
                      (pairs ? options_.weight_of_pairs : 1 - options_.weight_of_pairs)};
    const auto usable = [&](size_t cue) {
      return cues_[cue].topic != targets_[target].topic && !coded_cues_[cue].values.empty();
    };
    for (size_t a = 0; a < cues_.size() && !coded_targets_[target].values.empty(); ++a) {
      for (size_t b = a; b < cues_.size(); ++b) {
        if (usable(a) && usable(b) && (pairs ? cues_[a].topic != cues_[b].topic : a == b))
          TestCues({.cues = {a, b}, .target = target}, family);
      }
    }
    return family;
  }

  // Tests every value of the rule's cues for every outcome, from one contingency table.
  void TestCues(CandidateRule rule, TestFamily& family) const {
    const CodedVariable& a = coded_cues_[rule.cues[0]];
    const CodedVariable& b = coded_cues_[rule.cues[1]];
    const CodedVariable& target = coded_targets_[rule.target];
    const size_t columns = b.values.size() + 1;
    const size_t outcomes = target.values.size() + 1;
    std::vector<int> in_a(a.values.size() + 1);
    std::vector<int> in_b(columns);
    std::vector<int> with_outcome(outcomes);
    std::vector<int> matches(in_a.size() * columns);
    std::vector<int> hits(matches.size() * outcomes);
    int samples = 0;
    for (size_t i = 0; i < target.codes.size(); ++i) {
      if (!IsKnown(rule, i)) continue;
      const size_t cell = a.codes[i] * columns + b.codes[i];
      ++samples;
      ++in_a[a.codes[i]];
      ++in_b[b.codes[i]];
      ++with_outcome[target.codes[i]];
      ++matches[cell];
      ++hits[cell * outcomes + target.codes[i]];
    }
    for (size_t cell = 0; cell < a.values.size() * columns; ++cell) {
      rule.values = {static_cast<int>(cell / columns), static_cast<int>(cell % columns)};
      const int matched = matches[cell];
      const bool same_as_one_cue =
          rule.is_pair() && matched == std::min(in_a[rule.values[0]], in_b[rule.values[1]]);
      if (rule.values[1] == Count(b.values) || same_as_one_cue ||
          std::min(matched, samples - matched) < options_.min_samples)
        continue;
      for (rule.outcome = 0; rule.outcome < Count(target.values); ++rule.outcome) {
        rule.table = {hits[cell * outcomes + rule.outcome], matched, with_outcome[rule.outcome],
                      samples};
        Test(rule, family);
      }
    }
  }

  void Test(CandidateRule rule, TestFamily& family) const {
    const std::optional<TwoByTwo> weakest = WeakestWorthTelling(rule.table);
    if (!weakest) return;
    family.chance.Add(*weakest);
    if (rule.table.hits < weakest->hits) return;
    rule.p = FisherP(rule.table);
    if (rule.p <= ChanceFindings::kMaxP) family.candidates.push_back(rule);
  }

  // The table with the same margins and the fewest hits that would be a large enough effect.
  std::optional<TwoByTwo> WeakestWorthTelling(TwoByTwo table) const {
    table.hits = std::max(static_cast<int>(std::ceil(options_.min_share * table.matches)),
                          table.matches + table.outcomes - table.samples);
    for (; table.hits <= std::min(table.matches, table.outcomes); ++table.hits) {
      const double elsewhere = table.share_elsewhere();
      if (table.share() - elsewhere >=
          std::max(options_.min_lift, options_.min_gap_closed * (1 - elsewhere)))
        return table;
    }
    return std::nullopt;
  }

  bool IsKnown(const CandidateRule& rule, size_t i) const {
    return coded_targets_[rule.target].codes[i] != kUnknownCode &&
           coded_cues_[rule.cues[0]].codes[i] != kUnknownCode &&
           coded_cues_[rule.cues[1]].codes[i] != kUnknownCode;
  }

  bool MeetsCue(const CandidateRule& rule, size_t which, size_t i) const {
    return coded_cues_[rule.cues.at(which)].codes[i] == rule.values.at(which);
  }

  bool Meets(const CandidateRule& rule, size_t i) const {
    return MeetsCue(rule, 0, i) && MeetsCue(rule, 1, i);
  }

  bool HoldsAmong(const CandidateRule& rule, const auto& includes) const {
    const std::vector<int>& outcomes = coded_targets_[rule.target].codes;
    TwoByTwo table;
    for (size_t i = 0; i < outcomes.size(); ++i) {
      if (IsKnown(rule, i) && includes(i)) table.Add(Meets(rule, i), outcomes[i] == rule.outcome);
    }
    return FisherP(table) <= options_.max_conditional_p;
  }

  bool HoldsWithinStrata(const CandidateRule& rule) const {
    if (strata_.empty()) return true;
    const std::vector<int>& outcomes = coded_targets_[rule.target].codes;
    std::vector<TwoByTwo> tables(std::ranges::max(strata_) + 1);
    for (size_t i = 0; i < outcomes.size(); ++i) {
      if (IsKnown(rule, i)) tables[strata_[i]].Add(Meets(rule, i), outcomes[i] == rule.outcome);
    }
    return MantelHaenszelP(tables) <= options_.max_conditional_p;
  }

  bool NeedsEachCue(const CandidateRule& rule) const {
    return !rule.is_pair() || (HoldsAmong(rule, [&](size_t i) { return MeetsCue(rule, 0, i); }) &&
                               HoldsAmong(rule, [&](size_t i) { return MeetsCue(rule, 1, i); }));
  }

  // A rule says something new if it still holds within a stronger one, or outside it.
  bool Restates(const CandidateRule& rule, const CandidateRule& stronger) const {
    if (rule.target != stronger.target) {
      return targets_[rule.target].topic == targets_[stronger.target].topic &&
             rule.cues == stronger.cues && rule.values == stronger.values;
    }
    return !HoldsAmong(rule, [&](size_t i) { return Meets(stronger, i); }) &&
           !HoldsAmong(rule, [&](size_t i) { return !Meets(stronger, i); });
  }

  AssociationRule Decode(const CandidateRule& rule) const {
    const CodedVariable& target = coded_targets_[rule.target];
    AssociationRule decoded{.outcome = {rule.target, target.values[rule.outcome]},
                            .share_elsewhere = rule.table.share_elsewhere(),
                            .expected_by_chance = rule.expected_by_chance};
    for (size_t which = 0; which < (rule.is_pair() ? 2 : 1); ++which) {
      const size_t cue = rule.cues.at(which);
      decoded.cues.push_back({cue, coded_cues_[cue].values[rule.values.at(which)]});
    }
    for (size_t i = 0; i < target.codes.size(); ++i) {
      if (IsKnown(rule, i) && Meets(rule, i))
        (target.codes[i] == rule.outcome ? decoded.hits : decoded.misses).push_back(i);
    }
    return decoded;
  }

  std::span<const Variable> cues_;
  std::span<const Variable> targets_;
  std::span<const size_t> strata_;
  AssociationOptions options_;
  std::vector<CodedVariable> coded_cues_;
  std::vector<CodedVariable> coded_targets_;
};

}  // namespace

std::vector<AssociationRule> FindAssociationRules(std::span<const Variable> cues,
                                                  std::span<const Variable> targets,
                                                  std::span<const size_t> strata,
                                                  const AssociationOptions& options) {
  return RuleSearch(cues, targets, strata, options).Run();
}

}  // namespace filmroom::labeling
