#pragma once

// Which man of another play a typed jersey belongs to. Film cannot read numbers, so it goes by the
// place that he plays.

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

// Names a place that one man tends to keep throughout a game. Receivers and tight ends move with
// the formation, so theirs hold only within one. Empty for the defenders who rotate or change
// sides.
std::string UsualPlace(const Chart& chart, const PlayerSummary& player);

struct TypedJersey {
  std::string jersey;
  size_t position = 0;  // of the play that it was typed on, in the order of the games
};

// The jerseys that have been typed, each under a key for the man or for his place.
class TypedJerseys {
 public:
  bool empty() const { return by_key_.empty(); }
  void Add(const std::string& key, const TypedJersey& typed);

  // The last that was typed at or before a position, or else the first after it. A substitute is
  // then typed once, on the play where he comes in.
  std::optional<TypedJersey> At(const std::string& key, size_t position) const;

 private:
  std::unordered_map<std::string, std::map<size_t, std::string>> by_key_;
};

}  // namespace filmroom::labeling
