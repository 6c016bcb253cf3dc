#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace filmroom::learner {

// A word, or a list in parentheses.
struct Expression {
  int line = 0;
  std::string word;  // empty for a list
  std::vector<Expression> items;

  bool is_list() const { return word.empty(); }
};

inline constexpr int kDeepestNesting = 16;

// Reads all the expressions of a text, in which `;` starts a comment.
// Throws InputError, with the line, for unbalanced or too deeply nested parentheses.
std::vector<Expression> ReadExpressions(std::string_view text, const std::string& file);

}  // namespace filmroom::learner
