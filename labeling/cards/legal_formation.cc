#include "labeling/cards/legal_formation.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "data/base/statistics.h"
#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {
namespace {

// Outside the box a card is drawn smaller, so receivers need more room there.
constexpr double kReceiverSplitYd = 3;
constexpr double kTightSplitsEndYd = 4.5;

class FormationBuilder {
 public:
  FormationBuilder(int players, Drawing& drawing) : players_(players), drawing_(drawing) {}

  void Build() {
    // Pointers to the men stay valid while the missing are added.
    men().reserve(men().size() + players_);
    SpaceLinemen();
    PlaceQuarterback();
    while (Count(men()) > players_) DropLeastLikely();
    while (Count(men()) < players_) AddUnseen("U" + std::to_string(men().size()), OpenPlace());
    const std::array ends = ChooseEnds();
    for (const double side : {-1, 1}) SpaceFlank(side, ends);
    SpaceBacks();
    GiveLetters();
  }

 private:
  using Men = std::vector<DrawnPlayer*>;

  std::vector<DrawnPlayer>& men() { return drawing_.offense; }
  double TackleYd(double side) const { return side < 0 ? left_tackle_yd_ : right_tackle_yd_; }

  DrawnPlayer& AddUnseen(const std::string& role, Vec2 place) {
    return men().emplace_back(DrawnPlayer{.role = role, .place = place, .unseen = true});
  }

  DrawnPlayer& FindOrAdd(const std::string& role, Vec2 place) {
    const auto found = std::ranges::find(men(), role, &DrawnPlayer::role);
    return found == men().end() ? AddUnseen(role, place) : *found;
  }

  bool IsBack(const DrawnPlayer& man) const {
    return man.is_eligible() && man.place.y < kCardOffLineYd - 0.5 &&
           std::abs(man.place.x) < TackleYd(man.place.x) + 1;
  }

  // From the deepest forward.
  Men Backs() {
    Men backs;
    for (DrawnPlayer& man : men()) {
      if (IsBack(man)) backs.push_back(&man);
    }
    std::ranges::stable_sort(backs, {}, [](const DrawnPlayer* man) { return man->place.y; });
    return backs;
  }

  // From the inside out.
  Men FlankOn(double side) {
    Men flank;
    for (DrawnPlayer& man : men()) {
      if (man.is_eligible() && !IsBack(man) && SignOf(man.place.x) == side) flank.push_back(&man);
    }
    std::ranges::stable_sort(flank, {},
                             [&](const DrawnPlayer* man) { return side * man->place.x; });
    return flank;
  }

  void SpaceLinemen() {
    for (auto [role, splits] : {std::pair("LT", -2), {"LG", -1}, {"C", 0}, {"RG", 1}, {"RT", 2}}) {
      if (std::abs(splits) > LinemenASide(players_)) continue;
      DrawnPlayer& lineman = FindOrAdd(role, {});
      // In an unbalanced line, one tackle has come over.
      if (std::abs(splits) == 2 && splits * lineman.place.x < -4 &&
          right_tackle_yd_ < 2.5 * kCardSplitYd)
        splits = -3 * splits / 2;
      // The rules say where a lineman stands, so it does not matter that he was hidden.
      lineman = {role, "", {kCardSplitYd * splits, kCardOnLineYd}, lineman.jersey};
      left_tackle_yd_ = std::max(left_tackle_yd_, -lineman.place.x);
      right_tackle_yd_ = std::max(right_tackle_yd_, lineman.place.x);
    }
  }

  void PlaceQuarterback() {
    DrawnPlayer& passer = FindOrAdd("QB", {0, kCardOffLineYd});
    const double depth =
        std::clamp(std::round(passer.place.y), kCardDeepestBackYd, kCardFullbackYd);
    passer.place = {0, passer.place.y > -3 ? kCardOffLineYd : depth};
    passer.letter = "Q";
    passer.motion.clear();
  }

  // Scores how likely a man is to be an extra: an official behind the play, a defender across the
  // line, or a player counted twice.
  double Unlikeliness(const DrawnPlayer& man) {
    if (!man.is_eligible() || man.role == drawing_.ball_to) return -1;
    double unlikeliness = (man.unseen ? 1 : 0) + std::max(man.place.y, 0.0) +
                          std::max(-man.place.y + kCardDeepestBackYd, 0.0) +
                          std::abs(man.place.x - Inbounds(man.place.x, drawing_, 1));
    for (const DrawnPlayer& other : men()) {
      if (&other != &man) unlikeliness += std::max(1.5 - Distance(other.place, man.place), 0.0);
    }
    return unlikeliness;
  }

  void DropLeastLikely() {
    men().erase(std::ranges::max_element(
        men(), {}, [&](const DrawnPlayer& man) { return Unlikeliness(man); }));
  }

  // The men whom film misses are wide receivers out of the picture, and a back behind the passer.
  Vec2 OpenPlace() {
    constexpr double kWideYd = 14;
    for (const double side : {-1, 1}) {
      if (FlankOn(side).empty()) return {side * kWideYd, kCardOnLineYd};
    }
    if (Backs().empty()) return {0, -7};
    const double side = FlankOn(-1).size() <= FlankOn(1).size() ? -1 : 1;
    const double widest_yd = side * FlankOn(side).back()->place.x;
    const double split_yd = widest_yd < 10 ? kWideYd : (widest_yd + TackleYd(side)) / 2;
    return {side * split_yd, kCardOffLineYd};
  }

  // Picks the man on the line: a tight end, or else the shallowest, with a bias toward the widest.
  DrawnPlayer* LikeliestEnd(double side, const DrawnPlayer* besides) {
    Men flank = FlankOn(side);
    std::erase_if(flank,
                  [&](const DrawnPlayer* man) { return man == besides || !man->motion.empty(); });
    if (flank.empty()) return nullptr;
    return std::ranges::max(flank, {}, [&](const DrawnPlayer* man) {
      const bool tight = side * man->place.x < TackleYd(side) + 2 && man->place.y > -1.5;
      return man->place.y + (tight ? 3 : 0) + (man == flank.back() ? 0.7 : 0);
    });
  }

  // With nobody on one side, the other has two men on the line, or else a back moves up.
  std::array<DrawnPlayer*, 2> ChooseEnds() {
    std::array ends = {LikeliestEnd(-1, nullptr), LikeliestEnd(1, nullptr)};
    for (const int i : {0, 1}) {
      if (ends[i] != nullptr) continue;
      const double side = i == 0 ? -1 : 1;
      if (Backs().size() < 3) ends[i] = LikeliestEnd(-side, ends[1 - i]);
      if (ends[i] != nullptr) continue;
      ends[i] = &*std::ranges::max_element(men(), {}, [&](const DrawnPlayer& man) {
        return std::tuple(man.is_eligible() && &man != ends[1 - i], man.role != drawing_.ball_to,
                          man.motion.empty(), man.place.y);
      });
      ends[i]->place = {side * (TackleYd(side) + kCardSplitYd), kCardOnLineYd};
      ends[i]->motion.clear();
    }
    return ends;
  }

  void SpaceFlank(double side, const std::array<DrawnPlayer*, 2>& ends) {
    const Men flank = FlankOn(side);
    double inside_yd = TackleYd(side);
    for (DrawnPlayer* man : flank) {
      const double split_yd = side * man->place.x - inside_yd;
      const bool tight = inside_yd < kTightSplitsEndYd && split_yd < 1.6 * kCardSplitYd;
      inside_yd += tight ? kCardSplitYd : std::max(split_yd, kReceiverSplitYd);
      man->place = {side * inside_yd,
                    std::ranges::count(ends, man) > 0 ? kCardOnLineYd : kCardOffLineYd};
    }
    // The widest needs room for a route toward the sideline.
    double limit_yd = side * Inbounds(side * 100, drawing_, 4);
    for (int i = Count(flank) - 1; i >= 0; --i) {
      const double split_yd = std::max(std::min(side * flank[i]->place.x, limit_yd),
                                       TackleYd(side) + kCardSplitYd * (i + 1));
      flank[i]->place.x = side * split_yd;
      limit_yd = split_yd - kReceiverSplitYd;
    }
  }

  void SpaceBacks() {
    constexpr double kBackGapYd = 1.59;
    const Vec2 passer = FindOrAdd("QB", {}).place;
    std::vector<Vec2> taken = {passer};
    backs_ = Backs();
    for (DrawnPlayer* back : backs_) {
      Vec2 place = back->place;
      if (std::abs(place.x) < 0.7) place.x = 0;
      if (place.x != 0 && std::abs(place.y - passer.y) < 1.2)
        place = {SignOf(place.x) * std::max(std::abs(place.x), kBackGapYd + 0.2), passer.y};
      back->place =
          NearestClearPlace(place, taken, kBackGapYd, kCardDeepestBackYd, kCardFullbackYd);
      taken.push_back(back->place);
    }
  }

  // X is the widest on the weak side and Z on the strong side, Y is the tight end or the strong
  // slot, H the deepest back, and F the next back or slot. T is a third back, and W a sixth man.
  void GiveLetters() {
    const double strong = StrongSide(men());
    std::string unused = "XYZHFTW";
    const auto give = [&](DrawnPlayer* man, const std::string& choices) {
      if (!man->letter.empty()) return;
      const char letter = choices[choices.find_first_of(unused)];
      man->letter = std::string(1, letter);
      std::erase(unused, letter);
    };
    for (DrawnPlayer& man : men()) {
      if (man.is_eligible()) man.letter.clear();
    }
    for (DrawnPlayer* back : backs_) give(back, "HFTWZYX");
    const Men weak_flank = FlankOn(-strong);
    const Men strong_flank = FlankOn(strong);
    if (!strong_flank.empty() && std::abs(strong_flank.front()->place.x) < 5)
      give(strong_flank.front(), "YFHWTZX");
    if (!weak_flank.empty()) give(weak_flank.back(), "XZFHWTY");
    if (!strong_flank.empty()) give(strong_flank.back(), "ZXFHWTY");
    for (const Men* flank : {&strong_flank, &weak_flank}) {
      for (DrawnPlayer* man : *flank) give(man, "YFHZXWT");
    }
    for (DrawnPlayer& man : men()) {
      if (man.is_eligible()) give(&man, "YFHZXWT");
    }
  }

  int players_;
  Drawing& drawing_;
  double left_tackle_yd_ = 0;
  double right_tackle_yd_ = 0;
  Men backs_;
};

}  // namespace

void LineUpOffense(int players, Drawing& drawing) { FormationBuilder(players, drawing).Build(); }

}  // namespace filmroom::labeling
