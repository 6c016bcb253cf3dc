#include "learner/skills/term.h"

#include <mutex>
#include <set>
#include <unordered_map>

#include "data/base/text.h"

namespace filmroom::learner {
namespace {

const std::string& Intern(std::string_view text) {
  static std::mutex mutex;
  static std::set<std::string, std::less<>> words;
  const std::lock_guard lock(mutex);
  return *words.emplace(text).first;
}

}  // namespace

// Each thread caches the symbols that it has used, so that parallel rollouts do not wait for the
// lock.
Symbol::Symbol(std::string_view text) {
  thread_local std::unordered_map<std::string_view, const std::string*> cache;
  const auto known = cache.find(text);
  text_ = known != cache.end() ? known->second : &Intern(text);
  if (known == cache.end()) cache.emplace(*text_, text_);
}

Value ValueOf(std::string_view text) {
  if (const std::optional<double> number = ParseNumber(text)) return *number;
  return Symbol(text);
}

std::string ToText(const Value& value) {
  const auto* symbol = std::get_if<Symbol>(&value);
  return symbol != nullptr ? symbol->text() : NumberText(std::get<double>(value));
}

Literal LiteralOf(const Goal& goal) {
  Literal literal{Symbol(goal.name)};
  for (const std::string& argument : goal.arguments)
    literal.arguments.push_back({ValueOf(argument)});
  return literal;
}

std::string ToText(const Literal& literal) {
  std::string text = "(" + literal.predicate.text();
  for (const Term& term : literal.arguments) text += " " + ToText(term.value);
  return text + ")";
}

void Bindings::Bind(Symbol variable, const Value& value) {
  // Few concepts have more variables, so most bindings are allocated once.
  constexpr size_t kUsualVariables = 8;
  if (entries_.capacity() == 0) entries_.reserve(kUsualVariables);
  entries_.emplace_back(variable, value);
}

bool Bindings::UnifyArguments(const std::vector<Term>& pattern, const std::vector<Term>& instance) {
  if (pattern.size() != instance.size()) return false;
  for (size_t i = 0; i < pattern.size(); ++i) {
    if (instance[i].variable() == nullptr && !Unify(pattern[i], instance[i].value)) return false;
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
