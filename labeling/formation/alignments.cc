#include "labeling/formation/alignments.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace filmroom::labeling {
namespace {

constexpr double kUsualSplitYd = 1.4;
constexpr double kSplitDeviationYd = 0.27;
constexpr double kUnbalancedChance = 0.02;  // to each side
constexpr std::array kBackfieldChances = {std::pair(BackfieldShape::kShotgun, 0.7),
                                          std::pair(BackfieldShape::kTailback, 0.22),
                                          std::pair(BackfieldShape::kFullback, 0.08)};
constexpr Vec2 kLinemanDeviationYd = {0.3, 0.35};

bool IsCanadian(const Field& field) { return field.players_a_side == 12; }
bool HasTackles(const Field& field) { return field.players_a_side > 9; }

// Children's splits and depths shrink with their bodies, and their receivers' width even more.
double Narrowing(double stature) { return Square(stature); }

// A Canadian line faces a defense a yard away, and stands level.
double LinemanDepthYd(int from_center, const Field& field) {
  constexpr std::array kDepthsYd = {-0.7, -1.25, -1.4};
  return kDepthsYd.at(IsCanadian(field) ? 0 : std::min(std::abs(from_center), 2));
}

std::vector<std::string> LinemenRoles(const OffenseShape& shape, const Field& field) {
  if (!HasTackles(field)) return {"LG", "C", "RG"};
  if (shape.strong_side > 0) return {"LG", "C", "RG", "RT", "LT"};
  if (shape.strong_side < 0) return {"RT", "LT", "LG", "C", "RG"};
  return {"LT", "LG", "C", "RG", "RT"};
}

// The positions outside one tackle, who is `linemen` places from the center.
std::vector<OffensivePosition> RightSide(int linemen, double split_yd, const Field& field,
                                         double stature) {
  const bool canadian = IsCanadian(field);
  const double tight_yd = (linemen + 1.1) * split_yd;
  const double wide = Narrowing(stature) * field.width / 53.3;
  const double tight_share = canadian ? 0.1 : 0.4;
  const auto slot = [&](double lateral_yd, double spread_yd, double odds) {
    const Alignment set = {{wide * lateral_yd, -2}, {wide * spread_yd, 0.7}, odds};
    if (!canadian) return OffensivePosition{.alignments = {set}};
    return OffensivePosition{
        .alignments = {set, {{0.85 * set.place.x, -3.5}, {set.deviation.x, 2}, 2 * odds, true}}};
  };
  return {
      // The end: tight or split.
      {.required = true,
       .alignments = {{{tight_yd, LinemanDepthYd(2, field)}, {0.4, 0.4}, tight_share},
                      {{wide * 9, -1}, {wide * 2.5, 0.5}, 0.35 * (1 - tight_share)},
                      {{wide * 17, -1}, {wide * 4, 0.6}, 0.65 * (1 - tight_share)}}},
      // A wingback, off the tackle or off the tight end.
      {.alignments = {{{tight_yd, -2.4}, {0.5, 0.5}, 0.1},
                      {{tight_yd + split_yd, -2.2}, {0.7, 0.6}, 0.12}}},
      slot(8, 2, 0.25),
      slot(12, 3, 0.3),
      slot(18, 4, 0.3),
  };
}

template <typename Alignments>
Alignments Mirrored(Alignments alignments) {
  for (Alignment& alignment : alignments) alignment.place.x *= -1;
  return alignments;
}

std::vector<Alignment> OnBothSides(std::vector<Alignment> right) {
  const std::vector<Alignment> left = Mirrored(right);
  right.insert(right.end(), left.begin(), left.end());
  return right;
}

// The quarterback, the running back, and then the optional backs. In an empty backfield the running
// back is one more receiver.
std::vector<OffensivePosition> UnderCenterBackfield(bool tailback, double stature) {
  const OffensivePosition quarterback = {"QB", true, {{{0, -1.75}, {0.3, 0.3}}}};
  const auto fullback = [](double weight) { return Alignment{{0, -4.5}, {0.5, 0.5}, weight}; };
  const auto halfback = [&](double side, double weight) {
    return Alignment{{side * stature * 2.4, -4.5}, {0.5, 0.5}, weight};
  };
  if (tailback) {
    return {quarterback,
            {"", true, {{{0, -7}, {0.45, 0.7}, 0.92}, {{0, -2.5}, {10, 1.5}, 0.08}}},
            {.alignments = {fullback(0.25), halfback(-1, 0.04), halfback(1, 0.04)}}};
  }
  return {quarterback,
          {"", true, {fullback(1)}},
          {.alignments = {halfback(-1, 0.3)}},
          {.alignments = {halfback(1, 0.3)}}};
}

// Amateurs take the snap a little closer than the chip data's 5 yd.
std::vector<OffensivePosition> ShotgunBackfield(double stature) {
  const auto beside = [&](double weight) {
    return OnBothSides({{{stature * 1.6, -5.1}, {0.7, 0.6}, weight}});
  };
  OffensivePosition running_back = {"", true, beside(0.36)};
  running_back.alignments.push_back({{0, -6.7}, {0.6, 0.9}, 0.18});
  running_back.alignments.push_back({{0, -2.2}, {10, 1}, 0.1});
  return {{"QB", true, {{{0, -4.6}, {0.35, 0.7}}}},
          running_back,
          {.alignments = beside(0.06)},
          {.alignments = OnBothSides({{{stature * 2, -3.2}, {1, 0.6}, 0.03}})}};
}

}  // namespace

std::vector<std::pair<OffenseShape, double>> OffenseShapes(const Field& field, double stature) {
  std::vector<std::pair<OffenseShape, double>> shapes;
  const auto add = [&](double split_yd, int strong_side, double balance_chance) {
    const double chance =
        balance_chance * std::exp(-Square((split_yd - kUsualSplitYd) / kSplitDeviationYd) / 2);
    for (const auto& [backfield, backfield_chance] : kBackfieldChances)
      shapes.push_back({{stature * split_yd, strong_side, backfield}, chance * backfield_chance});
  };
  for (const double split_yd : {0.95, 1.2, 1.45, 1.75}) add(split_yd, 0, 1);
  for (const int strong_side : {-1, 1}) {
    if (HasTackles(field)) add(kUsualSplitYd, strong_side, kUnbalancedChance);
  }
  return shapes;
}

std::vector<OffensivePosition> OffensivePositions(const OffenseShape& shape, const Field& field,
                                                  double stature) {
  std::vector<OffensivePosition> positions;
  const int a_side = HasTackles(field) ? 2 : 1;
  int from_center = shape.strong_side - a_side;
  for (const std::string& role : LinemenRoles(shape, field)) {
    const Vec2 place = {from_center * shape.split_yd, stature * LinemanDepthYd(from_center, field)};
    positions.push_back({role, true, {{place, kLinemanDeviationYd}}});
    ++from_center;
  }
  std::ranges::move(
      shape.backfield == BackfieldShape::kShotgun
          ? ShotgunBackfield(stature)
          : UnderCenterBackfield(shape.backfield == BackfieldShape::kTailback, stature),
      std::back_inserter(positions));
  // A kicker, a punter, or anybody in motion.
  positions.push_back({.alignments = {{{0, -12}, {1.5, 2.5}, 0.01}, {{0, -3.5}, {8, 1.5}, 0.05}}});
  for (const int side : {-1, 1}) {
    for (OffensivePosition& position :
         RightSide(a_side + side * shape.strong_side, shape.split_yd, field, stature)) {
      if (side < 0) position.alignments = Mirrored(position.alignments);
      positions.push_back(std::move(position));
    }
  }
  return positions;
}

std::vector<Alignment> DefensiveAlignments(const Field& field, double stature) {
  std::vector<Alignment> right = {
      {{1.7, 0.6}, {1.1, 0.35}, 1.15},  // tackles
      {{4.8, 0.6}, {1.2, 0.4}, 1},      // ends
      {{2.3, 3.9}, {1.5, 1.1}, 1},      // inside linebackers
      {{8.5, 3.8}, {3, 2}, 1},          // outside linebackers and nickel backs
      {{15, 1.2}, {4, 0.6}, 0.15},      // cornerbacks in press
      {{16.5, 6}, {4, 2.5}, 0.6},       // cornerbacks off
      {{4.5, 12}, {4, 3.5}, 0.6},       // safeties
  };
  for (Alignment& alignment : right) {
    const double narrowing =
        alignment.place.x > 6 ? Narrowing(stature) * field.width / 53.3 : stature;
    alignment.place.x *= narrowing;
    alignment.deviation.x *= narrowing;
    alignment.place.y = stature * alignment.place.y + (IsCanadian(field) ? 0.8 : 0);
    alignment.weight *= field.players_a_side / 11.0;
  }
  return OnBothSides(right);
}

std::vector<Alignment> OfficialsAlignments() {
  return OnBothSides({
      {{5, -12.5}, {3.5, 2.5}, 0.7},  // the referee
      {{2, 8}, {3, 2.5}, 0.3},        // the umpire
      {{7, 20}, {8, 5}, 0.6},         // the back judge
  });
}

}  // namespace filmroom::labeling
