#include "labeling/cards/drawn_coverages.h"

#include <algorithm>
#include <utility>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "labeling/cards/card_spacing.h"
#include "labeling/cards/fronts.h"

namespace filmroom::labeling {
namespace {

constexpr double kDeepLandmarkYd = 16.5;
constexpr double kHookLandmarkYd = 9;
constexpr double kFlatLandmarkYd = 4.5;

// The middle of one of `strips` equal strips of the field, from the left.
double StripMiddle(int strip, int strips, const Drawing& drawing) {
  return (strip + 0.5) / strips * FieldOf(drawing.field).width - drawing.ball_from_left;
}

// Assigns men to the places by least squared distance, and leaves in `men` those who were not
// needed.
void SendToPlaces(std::span<const Vec2> places, std::vector<DrawnPlayer*>& men, const auto& send) {
  if (places.empty() || men.empty()) return;
  std::vector<std::vector<double>> costs;
  for (const Vec2 place : places) {
    std::vector<double>& row = costs.emplace_back();
    for (const DrawnPlayer* man : men) row.push_back(Square(Distance(man->place, place)));
  }
  const std::vector<int> chosen = Assign(costs, 1e6);
  for (size_t i = 0; i < places.size(); ++i) {
    if (chosen[i] != kUnassigned) send(i, *std::exchange(men[chosen[i]], nullptr));
  }
  std::erase(men, nullptr);
}

// Divides the field at one depth among `strips` of the men.
void DropToStrips(int strips, double depth_yd, const Drawing& drawing,
                  std::vector<DrawnPlayer*>& men) {
  std::vector<Vec2> landmarks(strips);
  for (int i = 0; i < strips; ++i) {
    const bool flat = depth_yd < kDeepLandmarkYd && strips > 2 && (i == 0 || i == strips - 1);
    landmarks[i] = {StripMiddle(i, strips, drawing), flat ? kFlatLandmarkYd : depth_yd};
  }
  SendToPlaces(landmarks, men, [&](size_t i, DrawnPlayer& man) {
    man.job = DrawnJob::kZone;
    man.path = {landmarks[i]};
  });
}

}  // namespace

void AimZoneDrop(Job zone, Vec2 toward, const Drawing& drawing, DrawnPlayer& defender) {
  const auto outer_strip = [&](int strips) {
    return StripMiddle(toward.x < 0 ? 0 : strips - 1, strips, drawing);
  };
  Vec2 landmark = {Inbounds(toward.x, drawing, 5), kDeepLandmarkYd};
  // A hook defender who went farther across than this was chasing the ball.
  constexpr double kMaxHookWidthYd = 6;
  if (zone == Job::kHook)
    landmark = {std::clamp(landmark.x, defender.place.x - kMaxHookWidthYd,
                           defender.place.x + kMaxHookWidthYd),
                kHookLandmarkYd};
  if (zone == Job::kFlat) landmark = {outer_strip(4), kFlatLandmarkYd};
  if (zone == Job::kDeepMiddle) landmark.x = StripMiddle(0, 1, drawing);
  if (zone == Job::kDeepThird) landmark.x = outer_strip(3);
  if (zone == Job::kDeepHalf) landmark.x = outer_strip(2);
  defender.job = DrawnJob::kZone;
  defender.path = {landmark};
}

void SeparateZones(Drawing& drawing) {
  for (const auto& [depth_yd, width_yd] :
       {std::pair(kDeepLandmarkYd, 12.0), {kHookLandmarkYd, 7.0}, {kFlatLandmarkYd, 8.0}}) {
    std::vector<double*> across;
    for (DrawnPlayer& defender : drawing.defense) {
      if (defender.job == DrawnJob::kZone && defender.path.back().y == depth_yd)
        across.push_back(&defender.path.back().x);
    }
    std::ranges::stable_sort(across, {}, [](const double* x) { return *x; });
    const double gap_yd = std::min(width_yd, FieldOf(drawing.field).width / (Count(across) + 1));
    for (int i = 1; i < Count(across); ++i)
      *across[i] = std::max(*across[i], *across[i - 1] + gap_yd);
    double limit_yd = Inbounds(100, drawing, 6);
    for (int i = Count(across) - 1; i >= 0; --i) {
      *across[i] = std::min(*across[i], limit_yd);
      limit_yd = *across[i] - gap_yd;
    }
  }
}

void AimManCoverage(const DrawnPlayer& receiver, DrawnPlayer& defender) {
  defender.job = DrawnJob::kMan;
  defender.path = {receiver.place};
  defender.target = receiver.role;
}

void CoverByCall(Coverage coverage, Drawing& drawing) {
  std::vector<DrawnPlayer*> men;
  for (DrawnPlayer& defender : drawing.defense) {
    defender.target.clear();
    AimRush(1.01 * defender.place.x, defender);
    const bool on_line = defender.place.y < 3 && std::abs(defender.place.x) < 8.5;
    if (!on_line) men.push_back(&defender);
  }
  constexpr std::array kDeepMen = {0, 1, 2, 2, 3, 4};
  DropToStrips(kDeepMen.at(std::ranges::find(kStockCoverages, coverage) - kStockCoverages.begin()),
               kDeepLandmarkYd, drawing, men);
  if (FamilyOf(coverage) == "zone") {
    DropToStrips(Count(men), kHookLandmarkYd, drawing, men);
    return;
  }
  std::vector<const DrawnPlayer*> receivers;
  std::vector<Vec2> places;
  for (const DrawnPlayer& player : drawing.offense) {
    if (!player.is_eligible()) continue;
    receivers.push_back(&player);
    // Measured from this depth, a safety is nearer to a slot than a linebacker in the box is.
    places.push_back({player.place.x, kHookLandmarkYd});
  }
  SendToPlaces(places, men,
               [&](size_t i, DrawnPlayer& man) { AimManCoverage(*receivers[i], man); });
}

}  // namespace filmroom::labeling
