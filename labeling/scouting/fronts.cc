#include "labeling/scouting/fronts.h"

#include <algorithm>

namespace filmroom::labeling {
namespace {

// A template places every defender but the corners, against strength to the right. `$` covers the
// slot.
struct FrontTemplate {
  std::string name;
  std::vector<std::pair<const char*, Vec2>> alignments;
};

const std::vector<FrontTemplate>& FrontTemplates() {
  constexpr double kLine = 1.1;
  constexpr double kBackers = 4.5;
  // clang-format off
  static const std::vector<FrontTemplate> kTemplates = {
      {"4-3", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
               {"W", {-3, kBackers}}, {"M", {0.5, kBackers}}, {"S", {5, kBackers}}, {"F", {-7, 12}}, {"SS", {8, 11}}}},
      {"3-4", {{"J", {-4.8, kLine}}, {"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"S", {5.5, kLine}},
               {"W", {-1.6, kBackers}}, {"M", {1.6, kBackers}}, {"F", {-7, 12}}, {"SS", {8, 11}}}},
      {"4-2-5", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
                 {"W", {-2, kBackers}}, {"M", {1.5, kBackers}}, {"$", {8, 5}}, {"F", {-7, 12}}, {"SS", {8, 12}}}},
      {"3-3-5", {{"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"W", {-2.7, kBackers}},
                 {"M", {0, kBackers}}, {"S", {2.7, kBackers}}, {"B", {-8, 5}}, {"$", {8, 5}}, {"F", {0, 13}}}},
      {"4-4", {{"E", {-3.4, kLine}}, {"N", {-0.7, kLine}}, {"T", {1.9, kLine}}, {"E", {4.4, kLine}},
               {"B", {-7, 4}}, {"W", {-1.8, kBackers}}, {"M", {1.8, kBackers}}, {"S", {7.5, 4}}, {"F", {0, 12}}}},
      {"5-2", {{"E", {-4.6, kLine}}, {"T", {-2.2, kLine}}, {"N", {0, kLine}}, {"T", {2.2, kLine}}, {"E", {4.8, kLine}},
               {"W", {-1.5, kBackers}}, {"M", {1.5, kBackers}}, {"F", {-5, 11}}, {"SS", {7, 8}}}},
      {"6-2", {{"E", {-4.8, kLine}}, {"T", {-2.7, kLine}}, {"G", {-0.8, kLine}}, {"G", {0.8, kLine}}, {"T", {2.7, kLine}},
               {"E", {5, kLine}}, {"W", {-2, 3.8}}, {"M", {2, 3.8}}, {"F", {0, 8}}}},
      {"3-2 eight-man", {{"E", {-2.7, kLine}}, {"N", {0, kLine}}, {"E", {2.7, kLine}}, {"W", {-1.8, kBackers}},
                         {"M", {1.8, kBackers}}, {"F", {0, 10}}}},
      {"none", {}}};
  // clang-format on
  return kTemplates;
}

}  // namespace

std::vector<std::string> FrontNames() {
  std::vector<std::string> names;
  for (const FrontTemplate& front : FrontTemplates()) names.push_back(front.name);
  return names;
}

std::vector<DiagramPlayer> LineUpFront(const std::string& name,
                                       std::span<const DiagramPlayer> offense) {
  const auto front = std::ranges::find(FrontTemplates(), name, &FrontTemplate::name);
  if (front == FrontTemplates().end() || front->alignments.empty() || offense.size() < 2) return {};
  std::vector<double> across;
  double right_minus_left = 0;
  for (const DiagramPlayer& player : offense) {
    across.push_back(player.place.x);
    if (std::abs(player.place.x) > 3)
      right_minus_left += std::copysign(player.role.ends_with("TE") ? 1.1 : 1, player.place.x);
  }
  const double strong = right_minus_left < 0 ? -1 : 1;
  for (double& x : across) x *= strong;
  std::ranges::sort(across);

  std::vector<DiagramPlayer> defense;
  const auto add = [&](const std::string& label, Vec2 place) {
    defense.push_back({label, label, {strong * place.x, place.y}});
  };
  for (const auto& [label, place] : front->alignments)
    add(label, {label[0] == '$' ? std::max(across[across.size() - 2] - 1, 7.0) : place.x, place.y});
  add("C", {std::min(across.front() - 0.5, -10.5), 6.5});
  add("C", {std::max(across.back() + 0.5, 10.5), 6.5});
  if (offense.size() > 11) add("H", {std::min(across[1], -7.0), 8.5});
  return defense;
}

}  // namespace filmroom::labeling
