#include "labeling/scouting/side_words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "data/base/text.h"

namespace filmroom::labeling {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kOpposites = {
    {{"left", "right"}, {"lt", "rt"}, {"lft", "rt"}, {"l", "r"}, {"liz", "rip"}}};
constexpr std::string_view kBetweenWords = " ,.-_/()";

// The opposite word is written as this one is: "rt", "Rt" or "RT".
std::string OppositeWord(std::string_view word) {
  if (word.size() == 3 && (word[1] == 'x' || word[1] == 'X') && ParseNumber(word.substr(0, 1)) &&
      ParseNumber(word.substr(2)))
    return {word.rbegin(), word.rend()};
  const std::string lower = Lowercase(word);
  for (const auto& [left, right] : kOpposites) {
    if (lower != left && lower != right) continue;
    const std::string_view opposite = lower == left ? right : left;
    if (word == lower) return std::string(opposite);
    if (word == Uppercase(word)) return Uppercase(opposite);
    return Capitalized(opposite);
  }
  return std::string(word);
}

}  // namespace

std::string MirroredText(std::string_view text) {
  std::string mirrored;
  for (size_t from = 0; from < text.size();) {
    const size_t end = std::min(text.find_first_of(kBetweenWords, from), text.size());
    mirrored.append(OppositeWord(text.substr(from, end - from))).append(text.substr(end, 1));
    from = end + 1;
  }
  return mirrored;
}

bool SaysLeft(std::string_view text) {
  for (size_t from = 0; from < text.size();) {
    const size_t end = std::min(text.find_first_of(kBetweenWords, from), text.size());
    const std::string word = Lowercase(text.substr(from, end - from));
    if (std::ranges::any_of(kOpposites, [&](const auto& sides) { return sides.first == word; }))
      return true;
    from = end + 1;
  }
  return false;
}

}  // namespace filmroom::labeling
