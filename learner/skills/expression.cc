#include "learner/skills/expression.h"

#include <algorithm>

#include "data/model/error.h"

namespace filmroom::learner {

std::vector<Expression> ReadExpressions(std::string_view text, const std::string& file) {
  constexpr std::string_view kDelimiters = "(); \t\r\n";
  std::vector<Expression> open(1);  // the lists not yet closed, under one for the whole text
  int line = 1;
  const auto error = [&](int at, const std::string& cause) {
    return InputError(file + ":" + std::to_string(at), cause);
  };
  while (!text.empty()) {
    const char c = text.front();
    size_t length = 1;
    if (c == '\n') {
      ++line;
    } else if (c == ';') {
      length = std::min(text.find('\n'), text.size());
    } else if (c == '(') {
      if (std::ssize(open) > kDeepestNesting) {
        throw error(line,
                    "parentheses nest deeper than the limit of " + std::to_string(kDeepestNesting));
      }
      open.push_back({line});
    } else if (c == ')') {
      if (open.size() == 1) throw error(line, "this ')' closes nothing");
      open[open.size() - 2].items.push_back(std::move(open.back()));
      open.pop_back();
    } else if (kDelimiters.find(c) == std::string_view::npos) {
      length = std::min(text.find_first_of(kDelimiters), text.size());
      open.back().items.push_back({line, std::string(text.substr(0, length))});
    }
    text.remove_prefix(length);
  }
  if (open.size() > 1) throw error(open[1].line, "this '(' is never closed");
  return std::move(open.front().items);
}

}  // namespace filmroom::learner
