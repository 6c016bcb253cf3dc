#pragma once

// S-expressions, in which knowledge, plays and Rush's rules are written.

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom {

// A word, or a list in parentheses.
struct Expression {
  int line = 0;
  std::string word;  // empty for a list
  std::vector<Expression> items;

  bool is_list() const { return word.empty(); }
};

inline constexpr int kMaxNesting = 16;
inline constexpr size_t kMaxExpressionBytes = 4 << 20;

// A text of expressions, in which `;` starts a comment. Every member throws InputError, with the
// file and the line, if it does not find what it is asked for.
class ExpressionFile {
 public:
  using Fields = std::map<std::string_view, const Expression*>;

  ExpressionFile(std::string_view text, std::string file);

  const std::vector<Expression>& entries() const { return entries_; }

  [[noreturn]] void Fail(const Expression& where, const std::string& cause) const;

  const std::string& Word(const Expression& item) const;
  double Number(const Expression& item, double min, double max) const;
  // Reads two numbers, as in `(-1.5 4)`, each within `max` of zero.
  Vec2 Pair(const Expression& item, double max) const;
  std::span<const Expression> List(const Expression& item, size_t min = 0,
                                   size_t max = SIZE_MAX) const;

  // The pairs of `:key value` that follow the list's first item.
  Fields ReadFields(const Expression& list, std::initializer_list<std::string_view> required,
                    std::initializer_list<std::string_view> optional = {}) const;

 private:
  std::string file_;
  std::vector<Expression> entries_;
};

// Any text as one word, with `%` and two hexadecimal digits for each byte that is not plain.
std::string EscapedWord(std::string_view text);
std::string UnescapedWord(std::string_view word);

}  // namespace filmroom
