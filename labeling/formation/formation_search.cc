#include "labeling/formation/formation_search.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// Along and across the field. A camera measures the first better.
constexpr Vec2 kGridStepYd = {0.35, 0.5};
// The search is a beam in two steps: by rough cost, and then by the cost under the commonest shapes
// of offense. Each keeps the spots within this of the best, up to a number.
constexpr double kBeamCost = 6;
constexpr size_t kMaxRoughSpots = 40;
constexpr size_t kMaxSpots = 8;
constexpr int kMinLinemenSeen = 2;

std::vector<Scrimmage> Beam(std::span<const Scrimmage> spots, size_t max_count,
                            const auto& cost_of) {
  std::multimap<double, Scrimmage> by_cost;
  for (const Scrimmage& spot : spots) by_cost.emplace(cost_of(spot), spot);
  std::vector<Scrimmage> kept;
  for (const auto& [cost, spot] : by_cost) {
    if (kept.size() == max_count || cost > by_cost.begin()->first + kBeamCost) break;
    kept.push_back(spot);
  }
  return kept;
}

double MedianX(std::span<const WeightedPoint> points, int team) {
  std::vector<double> xs;
  for (const WeightedPoint& point : points) {
    if (point.team == team && point.weight() > 0.5) xs.push_back(point.position.x);
  }
  return Median(xs);
}

// The ball lies a little ahead of the linemen, and at most two of them away from any.
std::vector<Scrimmage> LikelySpots(const FormationQuery& query,
                                   const FormationLikelihood& likelihood, Direction direction,
                                   int team) {
  const int forward = direction == Direction::kRight ? 1 : -1;
  std::set<std::pair<int, int>> cells;
  for (const WeightedPoint& point : query.points) {
    if (point.team != team && point.chance_of_team > 0.9) continue;
    for (int ahead = 0; ahead <= 5; ++ahead) {
      for (int aside = -4; aside <= 4; ++aside)
        cells.emplace(Round(point.position.x / kGridStepYd.x) + forward * ahead,
                      Round(point.position.y / kGridStepYd.y) + aside);
    }
  }
  std::vector<Scrimmage> spots;
  spots.reserve(cells.size());
  for (const auto& [column, row] : cells)
    spots.push_back({{column * kGridStepYd.x, row * kGridStepYd.y}, direction});
  spots = Beam(spots, kMaxRoughSpots,
               [&](const Scrimmage& spot) { return likelihood.RoughCost(spot, team); });
  return Beam(spots, kMaxSpots, [&](const Scrimmage& spot) {
    return std::ranges::min(likelihood.Fit(spot, team, 4), {}, &FormationFit::cost).cost;
  });
}

// What sets one formation apart from another: the team, the quarterback's point, how many stand
// outside each tackle, and among exact points the center's.
auto KindOf(const FormationFit& fit, bool filmed) {
  const auto lateral = [&](const Slot& slot) {
    return fit.scrimmage.OffenseFromField(slot.position).x;
  };
  const auto beyond = [&](const Slot& tackle) {
    return std::ranges::count_if(
        fit.eligible, [&](const Slot& slot) { return lateral(slot) / lateral(tackle) > 1; });
  };
  const int center = std::ranges::find(fit.slots, "C", &Slot::role)->player.value_or(-1);
  const Slot& quarterback = fit.slots.back();
  return std::tuple(fit.offense_team, filmed ? -1 : center,
                    Distance(quarterback.position, fit.scrimmage.spot) < 3,
                    filmed ? -1 : quarterback.player.value_or(-1), beyond(fit.slots.front()),
                    beyond(fit.slots.rbegin()[1]));
}

// The best fit of each kind, at the cost of the whole kind. The likeliest comes first.
std::vector<FormationFit> SumByKind(std::vector<FormationFit> fits, bool filmed) {
  std::ranges::stable_sort(fits, {}, &FormationFit::cost);
  std::map<decltype(KindOf(fits.front(), filmed)), FormationFit> kinds;
  for (const FormationFit& fit : fits) {
    const auto [kind, is_new] = kinds.try_emplace(KindOf(fit, filmed), fit);
    if (!is_new) kind->second.cost -= std::log1p(std::exp(kind->second.cost - fit.cost));
  }
  fits.clear();
  for (auto& [kind, fit] : kinds) fits.push_back(std::move(fit));
  std::ranges::stable_sort(fits, {}, &FormationFit::cost);
  return fits;
}

}  // namespace

std::vector<FormationFit> SearchFormations(const FormationQuery& query) {
  const FormationLikelihood likelihood(query);
  const int left_team = MedianX(query.points, 0) < MedianX(query.points, 1) ? 0 : 1;
  std::vector<FormationFit> fits;
  for (const int team : {0, 1}) {
    const Direction direction = team == left_team ? Direction::kRight : Direction::kLeft;
    if (query.direction != Direction::kUnknown && query.direction != direction) continue;
    for (const Scrimmage& scrimmage : LikelySpots(query, likelihood, direction, team))
      std::ranges::move(likelihood.Fit(scrimmage, team, SIZE_MAX), std::back_inserter(fits));
  }
  if (fits.empty()) return {};
  fits = SumByKind(std::move(fits), query.viewpoint.has_value());

  const FormationFit& best = fits.front();
  if (std::count_if(best.slots.begin(), best.slots.end() - 1,
                    [](const Slot& slot) { return slot.player.has_value(); }) < kMinLinemenSeen)
    return {};
  std::vector<FormationFit> rivals = {best};
  std::set<int> teams_met;
  for (const FormationFit& fit : std::span(fits).subspan(1)) {
    if (teams_met.insert(fit.offense_team).second) rivals.push_back(fit);
  }
  return rivals;
}

}  // namespace filmroom::labeling
