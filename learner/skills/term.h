#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace filmroom::learner {

// A constant: a symbol or a number.
using Value = std::variant<std::string, double>;

// A number if the text is one, and else a symbol.
Value ValueOf(std::string_view text);
std::string ToText(const Value& value);

// A constant, or a variable: a symbol that starts with a question mark.
struct Term {
  Value value;

  // Null for a constant.
  const std::string* variable() const {
    const auto* symbol = std::get_if<std::string>(&value);
    return symbol != nullptr && symbol->starts_with('?') ? symbol : nullptr;
  }

  friend bool operator==(const Term&, const Term&) = default;
};

// A predicate with arguments, such as `(moved-distance ?passer 7 S)`.
struct Literal {
  std::string predicate;
  std::vector<Term> arguments;

  friend bool operator==(const Literal&, const Literal&) = default;
};

Literal MakeLiteral(std::string predicate, std::span<const std::string> arguments);
std::string ToText(const Literal& literal);

// Values for variables. Matching adds to them, and backtracks by cutting them back to a size.
class Bindings {
 public:
  // The constant itself or the variable's value; null for a variable that has none.
  const Value* Resolve(const Term& term) const;

  // Binds an unbound variable, and otherwise compares.
  bool Unify(const Term& term, const Value& value);

  // Variables in `instance` match anything, and bind nothing.
  bool Unify(const Literal& pattern, const Literal& instance);

  // The literal with its bound variables replaced.
  Literal Apply(const Literal& literal) const;

  size_t size() const { return entries_.size(); }
  void CutBackTo(size_t size) { entries_.resize(size); }

 private:
  std::vector<std::pair<std::string, Value>> entries_;
};

}  // namespace filmroom::learner
