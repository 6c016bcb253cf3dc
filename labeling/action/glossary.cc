#include "labeling/action/glossary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/text.h"

namespace filmroom::labeling {

Glossary::Condition Glossary::ParseCondition(std::string_view text, const std::string& place,
                                             const Facts& example) {
  const size_t sign = text.find_first_of("<>=");
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals > sign + 1) {
    throw InputError(place, fmt::format("'{}' needs one of =, <= and >=", Trimmed(text)));
  }
  Condition condition{Lowercase(Trimmed(text.substr(0, sign)))};
  const std::string_view value = Trimmed(text.substr(equals + 1));
  const auto fact = example.find(condition.fact);
  if (fact == example.end()) {
    std::string known;
    for (const auto& entry : example) known += (known.empty() ? "" : ", ") + entry.first;
    throw InputError(place, fmt::format("'{}' is not a fact; use {}", condition.fact, known));
  }
  if (std::holds_alternative<std::string>(fact->second)) {
    if (sign != equals || value.empty()) {
      throw InputError(
          place, fmt::format("'{}' is a word; write '{} = WORD'", condition.fact, condition.fact));
    }
    for (const auto word : Split(value, '|')) condition.words.push_back(Lowercase(Trimmed(word)));
    return condition;
  }
  const std::optional<double> number = ParseNumber(value);
  if (!number) throw InputError(place, fmt::format("'{}' is not a number", value));
  condition.min = text[sign] == '<' ? std::numeric_limits<double>::lowest() : *number;
  condition.max = text[sign] == '>' ? std::numeric_limits<double>::max() : *number;
  return condition;
}

Glossary Glossary::Parse(std::string_view text, const std::string& file, const Facts& example) {
  Glossary glossary;
  int number = 0;
  for (std::string_view line : Split(text, '\n')) {
    const std::string place = fmt::format("{}:{}", file, ++number);
    line = Trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos || colon == 0) {
      throw InputError(place, "a rule is a name, a colon and conditions, as in 'dig: depth >= 10'");
    }
    Rule rule{std::string(Trimmed(line.substr(0, colon)))};
    for (const std::string_view condition : Split(line.substr(colon + 1), ',')) {
      if (!Trimmed(condition).empty())
        rule.conditions.push_back(ParseCondition(condition, place, example));
    }
    glossary.rules_.push_back(std::move(rule));
  }
  return glossary;
}

Glossary Glossary::Read(const std::filesystem::path& path, const Facts& example) {
  return Parse(ReadTextFile(path, kMaxBytes), path, example);
}

std::string Glossary::NameFor(const Facts& facts) const {
  const auto holds = [&](const Condition& condition) {
    const auto& value = facts.at(condition.fact);
    if (const auto* word = std::get_if<std::string>(&value)) {
      return std::ranges::count(condition.words, Lowercase(*word)) > 0;
    }
    return condition.min <= std::get<double>(value) && std::get<double>(value) <= condition.max;
  };
  for (const Rule& rule : rules_) {
    if (std::ranges::all_of(rule.conditions, holds)) return rule.name;
  }
  return "";
}

double Glossary::Agreement(const Facts& facts) const {
  constexpr double kMeasuringError = 0.3;  // yards, or yards a second; a count has none
  const std::string name = NameFor(facts);
  double agreement = 1;
  for (const auto& [fact, value] : facts) {
    if (!std::holds_alternative<double>(value)) continue;
    const double number = std::get<double>(value);
    for (const double error : {-kMeasuringError, kMeasuringError}) {
      Facts nudged = facts;
      nudged[fact] = number + error;
      if (number != std::round(number) && NameFor(nudged) != name) agreement *= 2.0 / 3;
    }
  }
  return agreement;
}

}  // namespace filmroom::labeling
