#pragma once

// The terms, literals and unification on which ICARUS concepts and skills are built.

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "data/model/goal.h"

namespace filmroom::learner {

// An interned string: it is stored once for the whole process, so it copies and compares as a
// pointer.
class Symbol {
 public:
  Symbol() : Symbol("") {}
  explicit Symbol(std::string_view text);

  const std::string& text() const { return *text_; }

  friend bool operator==(Symbol, Symbol) = default;

 private:
  const std::string* text_;
};

// A constant: a number or a symbol.
using Value = std::variant<double, Symbol>;

// Matching spends most of its time here, and the standard comparison goes through a visitor.
inline bool operator==(const Value& one, const Value& other) {
  if (one.index() != other.index()) return false;
  return one.index() == 0 ? *std::get_if<0>(&one) == *std::get_if<0>(&other)
                          : *std::get_if<1>(&one) == *std::get_if<1>(&other);
}

// A number if the text is one, and else a symbol.
Value ValueOf(std::string_view text);
std::string ToText(const Value& value);

// A constant, or a variable: a symbol that starts with a question mark.
struct Term {
  Value value;

  // Null for a constant.
  const Symbol* variable() const {
    const auto* symbol = std::get_if<Symbol>(&value);
    return symbol != nullptr && symbol->text()[0] == '?' ? symbol : nullptr;
  }

  friend bool operator==(const Term&, const Term&) = default;
};

// A predicate with arguments, such as `(moved-distance ?passer 7 S)`.
struct Literal {
  Symbol predicate;
  std::vector<Term> arguments;

  friend bool operator==(const Literal&, const Literal&) = default;
};

Literal LiteralOf(const Goal& goal);
std::string ToText(const Literal& literal);

// Values for variables. Matching appends to them, and backtracks by truncating them.
class Bindings {
 public:
  // The constant itself or the variable's value; null for a variable that has none.
  const Value* Resolve(const Term& term) const {
    const Symbol* name = term.variable();
    if (name == nullptr) return &term.value;
    for (const auto& [variable, value] : entries_) {
      if (variable == *name) return &value;
    }
    return nullptr;
  }

  // Binds an unbound variable, and otherwise compares.
  bool Unify(const Term& term, const Value& value) {
    if (const Value* known = Resolve(term)) return *known == value;
    Bind(*term.variable(), value);
    return true;
  }

  // Variables in `instance` match anything, and bind nothing.
  bool Unify(const Literal& pattern, const Literal& instance) {
    return pattern.predicate == instance.predicate &&
           UnifyArguments(pattern.arguments, instance.arguments);
  }

  // The literal with its bound variables replaced.
  Literal Apply(const Literal& literal) const;

  size_t size() const { return entries_.size(); }
  void Truncate(size_t size) { entries_.erase(entries_.begin() + size, entries_.end()); }

 private:
  void Bind(Symbol variable, const Value& value);
  bool UnifyArguments(const std::vector<Term>& pattern, const std::vector<Term>& instance);

  std::vector<std::pair<Symbol, Value>> entries_;
};

}  // namespace filmroom::learner

template <>
struct std::hash<filmroom::learner::Symbol> {
  size_t operator()(filmroom::learner::Symbol symbol) const {
    return std::hash<const std::string*>()(&symbol.text());
  }
};
