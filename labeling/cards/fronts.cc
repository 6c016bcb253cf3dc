#include "labeling/cards/fronts.h"

#include <algorithm>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {
namespace {

// A template places every defender but the corners, against strength to the right. `$` covers the
// slot.
struct FrontTemplate {
  std::string name;
  std::vector<std::pair<const char*, Vec2>> alignments;
};

const std::vector<FrontTemplate>& FrontTemplates() {
  constexpr double kLine = kCardDefensiveLineYd;
  constexpr double kBackers = 5;
  // clang-format off
  static const std::vector<FrontTemplate> kTemplates = {
      {"4-3", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
               {"W", {-3, kBackers}}, {"M", {0.5, kBackers}}, {"S", {5, kBackers}}, {"FS", {-7, 12}}, {"SS", {8, 11}}}},
      {"3-4", {{"J", {-4.8, kLine}}, {"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"S", {5.5, kLine}},
               {"W", {-1.6, kBackers}}, {"M", {1.6, kBackers}}, {"FS", {-7, 12}}, {"SS", {8, 11}}}},
      {"4-2-5", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
                 {"W", {-2, kBackers}}, {"M", {1.5, kBackers}}, {"$", {8, 5}}, {"FS", {-7, 12}}, {"SS", {8, 12}}}},
      {"3-3-5", {{"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"W", {-2.7, kBackers}},
                 {"M", {0, kBackers}}, {"S", {2.7, kBackers}}, {"B", {-8, 5}}, {"$", {8, 5}}, {"FS", {0, 13}}}},
      {"4-4", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
               {"B", {-7, 4}}, {"W", {-1.8, kBackers}}, {"M", {1.8, kBackers}}, {"S", {7.5, 4}}, {"FS", {0, 12}}}},
      {"5-2", {{"E", {-4.6, kLine}}, {"T", {-2.2, kLine}}, {"N", {0, kLine}}, {"T", {2.2, kLine}}, {"E", {4.8, kLine}},
               {"W", {-1.5, kBackers}}, {"M", {1.5, kBackers}}, {"FS", {-5, 11}}, {"SS", {7, 8}}}},
      {"6-2", {{"E", {-4.8, kLine}}, {"T", {-2.7, kLine}}, {"G", {-0.8, kLine}}, {"G", {0.8, kLine}}, {"T", {2.7, kLine}},
               {"E", {5, kLine}}, {"W", {-2, 4.5}}, {"M", {2, 4.5}}, {"FS", {0, 8}}}},
      {"3-2 eight-man", {{"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"W", {-1.8, kBackers}},
                         {"M", {1.8, kBackers}}, {"FS", {0, 10}}}},
      {"none", {}}};
  // clang-format on
  return kTemplates;
}

using FrontPosts = std::vector<std::pair<const char*, Vec2>>;

// A smaller side gives up a safety first, and a larger one adds men to the secondary.
void FitFront(int players, double weak_slot_x, FrontPosts& posts) {
  for (const std::string_view letter : {"SS", "$", "B", "J", "S", "G", "T", "G", "T"}) {
    const auto post = std::ranges::find(posts, letter, &FrontPosts::value_type::first);
    if (Count(posts) > players && post != posts.end()) posts.erase(post);
  }
  FrontPosts extra = {{"SS", {8, 11}}, {"S", {6.5, 5}}, {"B", {-6.5, 5}}};
  if (Count(posts) == 11) extra.clear();
  extra.push_back({"H", {weak_slot_x, 8.5}});
  for (size_t i = 0; Count(posts) < players; ++i) posts.push_back(extra.at(i));
}

bool IsOnDefensiveLine(const DrawnPlayer& defender) {
  return defender.place.y == kCardDefensiveLineYd;
}

// Those nearest the ball keep their places, and the others step aside.
void SeparateDefenders(const Drawing& drawing, std::vector<DrawnPlayer>& defense) {
  std::ranges::stable_sort(defense, {}, [](const DrawnPlayer& man) { return Norm(man.place); });
  std::vector<Vec2> taken;
  for (DrawnPlayer& defender : defense) {
    const Vec2 wanted = {Inbounds(defender.place.x, drawing, 3), defender.place.y};
    // Outside the box a card is drawn smaller, so letters need more room there.
    const double gap_yd = std::abs(wanted.x) < 5 && wanted.y < 6 ? 1.3 : 2.6;
    defender.place = IsOnDefensiveLine(defender)
                         ? NearestClearPlace(wanted, taken, gap_yd, wanted.y, wanted.y)
                         : NearestClearPlace(wanted, taken, gap_yd, 3.2, kCardDeepestYd - 2);
    taken.push_back(defender.place);
  }
}

// Depths from film can be a yard off, so defenders near the line are put on it. At least three are,
// or two on a small side.
void SetDefensiveLine(std::vector<DrawnPlayer>& defense) {
  const auto off_line_yd = [](const DrawnPlayer& man) {
    return std::max(man.place.y, 0.0) + std::max(std::abs(man.place.x) - 7, 0.0);
  };
  std::ranges::stable_sort(defense, {}, off_line_yd);
  const int most = Count(defense) > 9 ? 6 : 5;
  const int least = Count(defense) > 9 ? 3 : 2;
  for (int i = 0; i < Count(defense); ++i) {
    Vec2& place = defense[i].place;
    const bool on_line = i < least || (i < most && off_line_yd(defense[i]) < 2);
    if (on_line) {
      place = {std::clamp(place.x, -8.0, 8.0), kCardDefensiveLineYd};
    } else {
      place.y = std::max(place.y + 0.5, std::abs(place.x) < 6 ? 4.5 : 3.2);
    }
  }
}

// Gives the letters in order to men from the strong side to the weak.
void GiveInOrder(std::span<DrawnPlayer* const> men, std::vector<const char*> letters,
                 const char* others) {
  letters.resize(std::max(letters.size(), men.size()), others);
  for (size_t i = 0; i < men.size(); ++i) men[i]->letter = letters[i];
}

// E, T and N are on the line, and S, M and W behind it. C is a corner, and FS and SS are safeties.
// A man over a slot is $, or in Canada H.
void GiveDefensiveLetters(double strong, std::vector<DrawnPlayer>& defense) {
  std::ranges::stable_sort(defense, {},
                           [&](const DrawnPlayer& man) { return -strong * man.place.x; });
  const char* const slot = defense.size() > 11 ? "H" : "$";
  std::vector<DrawnPlayer*> line;
  std::vector<DrawnPlayer*> backers;
  std::vector<DrawnPlayer*> safeties;
  for (DrawnPlayer& man : defense) {
    const bool outermost = &man == &defense.front() || &man == &defense.back();
    man.letter = outermost ? "C" : slot;
    if (IsOnDefensiveLine(man)) {
      line.push_back(&man);
    } else if (!outermost && man.place.y > 8.5) {
      safeties.push_back(&man);
    } else if (std::abs(man.place.x) < (outermost ? 5 : 7.5)) {
      backers.push_back(&man);
    }
  }
  GiveInOrder(line, {}, "T");
  std::ranges::min(line, {}, [](const DrawnPlayer* man) {
    return std::abs(man->place.x);
  })->letter = "N";
  line.front()->letter = line.back()->letter = "E";
  GiveInOrder(backers, backers.size() > 2 ? std::vector{"S", "M", "W"} : std::vector{"M", "W"},
              "B");
  std::ranges::stable_sort(safeties, {}, [](const DrawnPlayer* man) { return -man->place.y; });
  GiveInOrder(safeties, {"FS", defense.size() > 11 ? slot : "SS"}, slot);
}

}  // namespace

std::vector<std::string> FrontNames() {
  std::vector<std::string> names;
  for (const FrontTemplate& front : FrontTemplates()) names.push_back(front.name);
  return names;
}

std::string UsualFront(int players) { return players > 9 ? "4-3" : "3-2 eight-man"; }

void AimRush(double lane_x, DrawnPlayer& defender) {
  constexpr double kEdgeYd = 5.5;
  const double gap = NearestGap(std::clamp(lane_x, -kEdgeYd, kEdgeYd));
  defender.job = DrawnJob::kRush;
  defender.path.clear();
  if (std::abs(gap - defender.place.x) > 0.7) defender.path.push_back({gap, 0.3});
  defender.path.push_back({gap, -2.7});
}

std::vector<DrawnPlayer> LineUpFront(const std::string& name, const Drawing& drawing) {
  const auto front = std::ranges::find(FrontTemplates(), name, &FrontTemplate::name);
  if (front == FrontTemplates().end() || front->alignments.empty()) return {};
  const double strong = StrongSide(drawing.offense);
  std::vector<double> across;
  across.reserve(drawing.offense.size());
  for (const DrawnPlayer& player : drawing.offense) across.push_back(strong * player.place.x);
  std::ranges::sort(across);

  FrontPosts posts = front->alignments;
  posts.push_back({"C", {std::min(across.front() - 0.5, -10.5), 6.5}});
  posts.push_back({"C", {std::max(across.back() + 0.5, 10.5), 6.5}});
  FitFront(Count(drawing.offense), std::min(across[1], -7.0), posts);
  const double strong_slot_x = across[across.size() - 2];
  std::vector<DrawnPlayer> defense;
  for (const auto& [letter, post] : posts) {
    Vec2 place = post;
    // The nickel, or else the Sam, walks out to a slot.
    const bool nickel = letter[0] == '$';
    const bool sam = name == "4-3" && letter == std::string_view("S") && strong_slot_x > 7;
    if (nickel || sam) place.x = std::max(strong_slot_x - (nickel ? 1 : 3), 6.5);
    // The templates are spaced for five linemen.
    if (LinemenASide(Count(across)) == 1 && place.y == kCardDefensiveLineYd) place.x *= 0.75;
    defense.push_back({"D" + std::to_string(defense.size()), letter, {strong * place.x, place.y}});
  }
  SeparateDefenders(drawing, defense);
  for (DrawnPlayer& defender : defense) {
    if (IsOnDefensiveLine(defender)) AimRush(1.01 * defender.place.x, defender);
  }
  return defense;
}

std::vector<DrawnPlayer> CompleteDefense(const std::vector<DrawnPlayer>& filmed,
                                         const Drawing& drawing) {
  std::vector<DrawnPlayer> defense = LineUpFront(UsualFront(Count(drawing.offense)), drawing);
  std::vector<std::vector<double>> costs;
  for (const DrawnPlayer& post : defense) {
    std::vector<double>& row = costs.emplace_back();
    for (const DrawnPlayer& man : filmed) row.push_back(Distance(post.place, man.place));
  }
  const std::vector<int> men =
      filmed.empty() ? std::vector(defense.size(), kUnassigned) : Assign(costs, 1e6);
  for (size_t i = 0; i < defense.size(); ++i) {
    const DrawnPlayer stand_in{
        .role = "U" + std::to_string(i), .place = defense[i].place, .unseen = true};
    defense[i] = men[i] == kUnassigned ? stand_in : filmed[men[i]];
  }
  SetDefensiveLine(defense);
  SeparateDefenders(drawing, defense);
  GiveDefensiveLetters(StrongSide(drawing.offense), defense);
  return defense;
}

}  // namespace filmroom::labeling
