#include "pipeline/report/goal_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/model/percept.h"

namespace filmroom::report {
namespace {

std::string ArgumentText(const std::string& argument) {
  static const std::map<std::string_view, std::string> kWords = {
      {"N", "upfield"},
      {"NE", "up and right"},
      {"E", "right"},
      {"SE", "back and right"},
      {"S", "straight back"},
      {"SW", "back and left"},
      {"W", "left"},
      {"NW", "up and left"},
      {"STOP", "to a stop"},
      {"snap", "the snap"},
      {"break", "his break"},
      {"deep_middle", "deep middle"},
      {"deep_third", "deep third"},
      {"deep_half", "deep half"},
      {"deep_quarter", "deep quarter"},
      {"second-break", "his second break"}};
  return kWords.contains(argument) ? kWords.at(argument) : argument;
}

void ReplaceAll(const std::string& placeholder, const std::string& words, std::string& phrase) {
  for (size_t at = phrase.find(placeholder); at != std::string::npos;
       at = phrase.find(placeholder, at + words.size()))
    phrase.replace(at, placeholder.size(), words);
}

}  // namespace

GoalText::GoalText(const std::filesystem::path& path) {
  const std::string text = ReadTextFile(path, kMaxExpressionBytes);
  int number = 0;
  for (const std::string_view whole : Split(text, '\n')) {
    ++number;
    const std::string_view line = Trimmed(whole);
    if (line.empty() || line.starts_with('#')) continue;
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos)
      throw InputError(fmt::format("{}:{}", path.string(), number), "expected NAME/COUNT: words");
    phrases_[std::string(Trimmed(line.substr(0, colon)))] = Trimmed(line.substr(colon + 1));
  }
}

std::string GoalText::Describe(const Goal& goal) const {
  const auto found = phrases_.find(fmt::format("{}/{}", goal.name, goal.arguments.size()));
  if (found == phrases_.end()) return ToText(goal);
  std::string phrase = found->second;
  for (size_t i = 0; i < goal.arguments.size(); ++i) {
    ReplaceAll(fmt::format("{{{}}}", i + 1), ArgumentText(goal.arguments[i]), phrase);
    ReplaceAll(fmt::format("{{{}s}}", i + 1),
               fmt::format("{:.1f} s", ParseNumber(goal.arguments[i]).value_or(0) * kTickS),
               phrase);
  }
  return phrase;
}

}  // namespace filmroom::report
