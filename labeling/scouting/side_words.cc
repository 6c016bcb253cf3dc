#include "labeling/scouting/side_words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "data/base/text.h"

namespace filmroom::labeling {
namespace {

// The opposite word is written as this one is: "rt", "Rt" or "RT".
std::string OppositeWord(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kOpposites = {
      {{"left", "right"}, {"lt", "rt"}, {"l", "r"}, {"liz", "rip"}}};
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
    const size_t end = std::min(text.find_first_of(" ,.-_/()", from), text.size());
    mirrored.append(OppositeWord(text.substr(from, end - from))).append(text.substr(end, 1));
    from = end + 1;
  }
  return mirrored;
}

}  // namespace filmroom::labeling
