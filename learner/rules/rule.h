#pragma once

// Rules over numeric features, and ordered lists of them (Rivest, "Learning Decision Lists", 1987).

#include <optional>
#include <span>
#include <vector>

namespace filmroom::learner {

using Features = std::vector<double>;

// Compares one feature with a number.
struct Threshold {
  size_t feature = 0;
  bool above = true;
  double value = 0;

  friend bool operator==(const Threshold&, const Threshold&) = default;
};

// Takes an option that passes every test. Among several, it takes the one whose features have the
// highest weighted sum.
struct Rule {
  std::vector<Threshold> tests;
  std::vector<double> weights;  // one for each feature, or none

  bool Covers(const Features& option) const;
  std::optional<size_t> Choose(std::span<const Features> options) const;

  friend bool operator==(const Rule&, const Rule&) = default;
};

// A choice that was seen. Whether to act now is a choice with one option, which may be left.
struct Choice {
  std::vector<Features> options;
  std::optional<size_t> taken;
};

// What a decision list makes of a choice. Both members are indices.
struct Verdict {
  size_t rule = 0;
  size_t option = 0;
};

// Applies the first rule that covers an option. Empty if none does.
std::optional<Verdict> Apply(std::span<const Rule> rules, std::span<const Features> options);

}  // namespace filmroom::learner
