#pragma once

// Scout cards, and named decks of them in practice order.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/chart.h"
#include "data/model/drawing.h"

namespace filmroom {

// What the offense's circles show. A man whose jersey is not known keeps his letter.
enum class CardLabels { kLetters, kJerseys };
constexpr auto NamesOf(CardLabels /*tag*/) {
  return std::to_array<std::string_view>({"letters", "jerseys"});
}

struct ScoutCard {
  std::string play;  // its id; empty for a card that began blank
  bool flipped = false;
  Flank hash = Flank::kUnknown;   // without it, the drawing's own
  std::string front;              // a stock front's name; without it, the filmed defense
  Side subject = Side::kOffense;  // the side that the scout team plays
  std::string title;              // without it, the play's call
  std::string note;
  // The coach's own, before any flip. Without it, the card follows the play's chart.
  std::optional<Drawing> drawing;
  // The play's call when the card was made, or the stock formation that it began from.
  std::string origin;
  int id = 0;        // unique in its deck, and never used again
  int revision = 0;  // rises with each change

  friend bool operator==(const ScoutCard&, const ScoutCard&) = default;
};

struct Deck {
  std::string id;
  std::string name;  // unique in the library, whatever the letters' case
  std::vector<ScoutCard> cards;
  CardLabels labels = CardLabels::kLetters;
  int per_page = 2;
  int last_card_id = 0;

  friend bool operator==(const Deck&, const Deck&) = default;
};

inline constexpr size_t kMaxCards = 200;
inline constexpr std::array kCardsPerPage = {1, 2, 4};

}  // namespace filmroom
