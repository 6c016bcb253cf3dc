#include "labeling/cards/stock_formations.h"

#include <array>

#include "data/base/text.h"
#include "labeling/cards/card_spacing.h"
#include "labeling/cards/legal_formation.h"
#include "labeling/scouting/side_words.h"

namespace filmroom::labeling {
namespace {

struct StockAlignment {
  std::string_view name;
  std::string_view keyword;  // by which a staff's name for it is known
  double passer_y;
  // Eight men leave out the last of these. Twelve add a slot.
  std::array<Vec2, 5> eligibles;
};

constexpr double kEndY = kCardOnLineYd;
constexpr double kSlotY = kCardOffLineYd;
// A name such as "trips bunch" or "trips wing" has two keywords, and the later row wins.
// clang-format off
constexpr std::array<StockAlignment, 11> kStockAlignments = {{
    {"Doubles",  "doubles", -5,     {{{-17, kEndY}, {17, kEndY}, {-1.8, -5}, {10, kSlotY}, {-10, kSlotY}}}},
    {"Pistol",   "pistol",  -4,     {{{-17, kEndY}, {4, kEndY}, {0, -7}, {17, kSlotY}, {-10, kSlotY}}}},
    {"Ace",      "ace",     kSlotY, {{{-4, kEndY}, {4, kEndY}, {0, -7}, {17, kSlotY}, {-17, kSlotY}}}},
    {"Pro I",    "pro",     kSlotY, {{{-17, kEndY}, {4, kEndY}, {0, -7}, {0, -4.5}, {17, kSlotY}}}},
    {"Wing-T",   "wing",    kSlotY, {{{4, kEndY}, {-14, kEndY}, {0, -5}, {5.4, kSlotY}, {-2.5, -5}}}},
    {"Flexbone", "flex",    kSlotY, {{{-15, kEndY}, {15, kEndY}, {0, -5}, {4, kSlotY}, {-4, kSlotY}}}},
    {"Wishbone", "wish",    kSlotY, {{{-4, kEndY}, {4, kEndY}, {-2, -6}, {2, -6}, {0, -4.2}}}},
    {"Twins I",  "twin",    kSlotY, {{{-4, kEndY}, {17, kEndY}, {0, -7}, {10, kSlotY}, {0, -4.5}}}},
    {"Trips",    "trips",   -5,     {{{-17, kEndY}, {19, kEndY}, {-1.8, -5}, {8, kSlotY}, {13.5, kSlotY}}}},
    {"Bunch",    "bunch",   -5,     {{{-17, kEndY}, {10, kEndY}, {-1.8, -5}, {7.3, kSlotY}, {12.7, kSlotY}}}},
    {"Empty",    "empty",   -5,     {{{-17, kEndY}, {19, kEndY}, {-10, kSlotY}, {8, kSlotY}, {13.5, kSlotY}}}}}};
// clang-format on

const StockAlignment& StockAlignmentLike(std::string_view words) {
  const std::string spaced = " " + Lowercase(words);
  const StockAlignment* like = kStockAlignments.data();
  for (const StockAlignment& stock : kStockAlignments) {
    if (spaced.find(" " + std::string(stock.keyword)) != std::string::npos) like = &stock;
  }
  return *like;
}

}  // namespace

std::vector<std::string> StockFormationNames() {
  std::vector<std::string> names;
  names.reserve(kStockAlignments.size());
  for (const StockAlignment& stock : kStockAlignments) names.emplace_back(stock.name);
  return names;
}

std::string StockFormationLike(std::string_view words) {
  return std::string(StockAlignmentLike(words).name);
}

Drawing StockFormation(std::string_view name, const Field& field) {
  const StockAlignment& stock = StockAlignmentLike(name);
  Drawing drawing{std::string(field.code), field.width / 2, {{"QB", "Q", {0, stock.passer_y}}}};
  const int players = field.players_a_side;
  for (Vec2 place : std::span(stock.eligibles).first(players == 8 ? 4 : 5)) {
    // With no tackles, the tight ends and wings close in.
    if (LinemenASide(players) == 1 && place.y >= kSlotY && std::abs(place.x) < 6)
      place.x -= SignOf(place.x) * kCardSplitYd;
    drawing.offense.push_back({"R" + std::to_string(drawing.offense.size()), "", place});
  }
  LineUpOffense(players, drawing);
  for (DrawnPlayer& player : drawing.offense) player.unseen = false;
  if (SaysLeft(name)) Flip(drawing);
  return drawing;
}

}  // namespace filmroom::labeling
