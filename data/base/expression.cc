#include "data/base/expression.h"

#include <algorithm>
#include <charconv>

#include "data/base/error.h"
#include "data/base/text.h"

namespace filmroom {

constexpr std::string_view kDelimiters = "(); \t\r\n";

ExpressionFile::ExpressionFile(std::string_view text, std::string file) : file_(std::move(file)) {
  std::vector<Expression> open(1);  // the lists not yet closed, under one for the whole text
  int line = 1;
  while (!text.empty()) {
    const char c = text.front();
    size_t length = 1;
    if (c == '\n') {
      ++line;
    } else if (c == ';') {
      length = std::min(text.find('\n'), text.size());
    } else if (c == '(') {
      if (std::ssize(open) > kMaxNesting)
        Fail({line}, "parentheses nest deeper than the limit of " + std::to_string(kMaxNesting));
      open.push_back({line});
    } else if (c == ')') {
      if (open.size() == 1) Fail({line}, "this ')' closes nothing");
      open[open.size() - 2].items.push_back(std::move(open.back()));
      open.pop_back();
    } else if (kDelimiters.find(c) == std::string_view::npos) {
      length = std::min(text.find_first_of(kDelimiters), text.size());
      open.back().items.push_back({line, std::string(text.substr(0, length))});
    }
    text.remove_prefix(length);
  }
  if (open.size() > 1) Fail(open[1], "this '(' is never closed");
  entries_ = std::move(open.front().items);
}

void ExpressionFile::Fail(const Expression& where, const std::string& cause) const {
  throw InputError(file_ + ":" + std::to_string(where.line), cause);
}

const std::string& ExpressionFile::Word(const Expression& item) const {
  if (item.is_list()) Fail(item, "expected a word, not a list");
  return item.word;
}

double ExpressionFile::Number(const Expression& item, double min, double max) const {
  const std::optional<double> number = ParseNumber(item.word);
  if (!number || *number < min || *number > max)
    Fail(item, "expected a number from " + NumberText(min) + " to " + NumberText(max) + ", not '" +
                   item.word.substr(0, 40) + "'");
  return *number;
}

Vec2 ExpressionFile::Pair(const Expression& item, double max) const {
  const std::span<const Expression> numbers = List(item, 2, 2);
  return {Number(numbers[0], -max, max), Number(numbers[1], -max, max)};
}

std::span<const Expression> ExpressionFile::List(const Expression& item, size_t min,
                                                 size_t max) const {
  if (!item.is_list()) Fail(item, "expected a list in parentheses, not " + item.word);
  if (item.items.size() < min)
    Fail(item, "this list needs at least " + std::to_string(min) + " items");
  if (item.items.size() > max)
    Fail(item, "this list may have at most " + std::to_string(max) + " items");
  return item.items;
}

ExpressionFile::Fields ExpressionFile::ReadFields(
    const Expression& list, std::initializer_list<std::string_view> required,
    std::initializer_list<std::string_view> optional) const {
  std::vector<std::string_view> allowed = required;
  allowed.insert(allowed.end(), optional);
  const std::span<const Expression> items = List(list, 1);
  Fields fields;
  for (size_t i = 1; i < items.size(); i += 2) {
    const Expression& key = items[i];
    if (std::ranges::count(allowed, key.word) == 0) {
      std::string cause = "expected one of";
      for (const std::string_view name : allowed) cause.append(" ").append(name);
      Fail(key, cause);
    }
    if (i + 1 == items.size()) Fail(key, key.word + " needs a value");
    if (!fields.emplace(key.word, &items[i + 1]).second) Fail(key, key.word + " is given twice");
  }
  for (const std::string_view name : required) {
    if (!fields.contains(name)) Fail(list, std::string(name) + " is missing");
  }
  return fields;
}

std::string EscapedWord(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  if (text.empty()) return "%";
  std::string word;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte > ' ' && byte < 0x7F && c != '%' && kDelimiters.find(c) == std::string_view::npos) {
      word += c;
    } else {
      word += {'%', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return word;
}

std::string UnescapedWord(std::string_view word) {
  if (word == "%") return "";
  std::string text;
  while (!word.empty()) {
    unsigned char byte = 0;
    const bool escaped = word.size() >= 3 && word.front() == '%' &&
                         std::from_chars(&word[1], &word[1] + 2, byte, 16).ptr == &word[1] + 2;
    text += escaped ? static_cast<char>(byte) : word.front();
    word.remove_prefix(escaped ? 3 : 1);
  }
  return text;
}

}  // namespace filmroom
