#include "pipeline/report/phrasebook.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/model/error.h"
#include "data/model/expression.h"
#include "data/model/percept.h"
#include "data/model/text.h"

namespace filmroom::report {
namespace {

std::string Spoken(const std::string& argument) {
  static const std::map<std::string_view, std::string> kWords = {
      {"N", "upfield"},       {"NE", "up and right"},
      {"E", "right"},         {"SE", "back and right"},
      {"S", "straight back"}, {"SW", "back and left"},
      {"W", "left"},          {"NW", "up and left"},
      {"STOP", "to a stop"},  {"snap", "the snap"},
      {"break", "his break"}, {"second-break", "his second break"}};
  return kWords.contains(argument) ? kWords.at(argument) : argument;
}

void Fill(const std::string& blank, const std::string& words, std::string& phrase) {
  for (size_t at = phrase.find(blank); at != std::string::npos;
       at = phrase.find(blank, at + words.size()))
    phrase.replace(at, blank.size(), words);
}

}  // namespace

Phrasebook::Phrasebook(const std::filesystem::path& path) {
  const std::string text = ReadTextFile(path, kMostExpressionBytes);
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

std::string Phrasebook::Say(const Goal& goal) const {
  const auto found = phrases_.find(fmt::format("{}/{}", goal.name, goal.arguments.size()));
  if (found == phrases_.end()) return ToText(goal);
  std::string phrase = found->second;
  for (size_t i = 0; i < goal.arguments.size(); ++i) {
    Fill(fmt::format("{{{}}}", i + 1), Spoken(goal.arguments[i]), phrase);
    Fill(fmt::format("{{{}s}}", i + 1),
         fmt::format("{:.1f} s", ParseNumber(goal.arguments[i]).value_or(0) * kTickS), phrase);
  }
  return phrase;
}

}  // namespace filmroom::report
