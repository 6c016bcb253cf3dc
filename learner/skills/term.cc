#include "learner/skills/term.h"

#include <array>
#include <charconv>

#include "data/model/text.h"

namespace filmroom::learner {

Value ValueOf(std::string_view text) {
  if (const std::optional<double> number = ParseNumber(text)) return *number;
  return std::string(text);
}

std::string ToText(const Value& value) {
  if (const auto* symbol = std::get_if<std::string>(&value)) return *symbol;
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), std::get<double>(value)).ptr};
}

Literal MakeLiteral(std::string predicate, std::span<const std::string> arguments) {
  Literal literal{std::move(predicate)};
  for (const std::string& argument : arguments) literal.arguments.push_back({ValueOf(argument)});
  return literal;
}

std::string ToText(const Literal& literal) {
  std::string text = "(" + literal.predicate;
  for (const Term& term : literal.arguments) text += " " + ToText(term.value);
  return text + ")";
}

const Value* Bindings::Resolve(const Term& term) const {
  const std::string* name = term.variable();
  if (name == nullptr) return &term.value;
  for (const auto& [variable, value] : entries_) {
    if (variable == *name) return &value;
  }
  return nullptr;
}

bool Bindings::Unify(const Term& term, const Value& value) {
  if (const Value* known = Resolve(term)) return *known == value;
  entries_.emplace_back(*term.variable(), value);
  return true;
}

bool Bindings::Unify(const Literal& pattern, const Literal& instance) {
  if (pattern.predicate != instance.predicate ||
      pattern.arguments.size() != instance.arguments.size()) {
    return false;
  }
  for (size_t i = 0; i < pattern.arguments.size(); ++i) {
    const Term& given = instance.arguments[i];
    if (given.variable() == nullptr && !Unify(pattern.arguments[i], given.value)) return false;
  }
  return true;
}

Literal Bindings::Apply(const Literal& literal) const {
  Literal applied = literal;
  for (Term& term : applied.arguments) {
    if (const Value* value = Resolve(term)) term = {*value};
  }
  return applied;
}

}  // namespace filmroom::learner
