#include "sim_bridge/decisions/pooling.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

// Repeats of one call differ by less than these.
constexpr double kSamePlaceYd = 4.5;  // where a back or receiver lines up; splits follow the hash
constexpr double kSameRouteYd = 1.6;  // on average along his path
constexpr double kSameTrackYd = 2;    // where a back is at kMeshTick
constexpr double kSameStepYd = 1.2;   // how far the line has moved by then
// The staff's name vouches for the call, so only the formations need be roughly alike.
constexpr double kNamedPlaceYd = 10;
// A balanced formation fits both ways, and is then taken as it is.
constexpr double kMirrorPenalty = 0.15;

// Until these ticks a run and a pass are still as they were drawn up.
constexpr int kMeshTick = 10;
constexpr int kRouteTick = 22;

struct Likeness {
  double distance = 0;  // under 1 for a repeat
  bool mirrored = false;
  std::vector<int> order;
};

class Comparison {
 public:
  Comparison(const FilmedDown& model, const FilmedDown& down, bool mirrored)
      : model_(model), down_(down), mirrored_(mirrored) {}

  std::optional<Likeness> Result() {
    const bool named = !model_.call.empty();
    if (model_.players.size() != down_.players.size() ||
        !PairPlayers(named ? kNamedPlaceYd : kSamePlaceYd))
      return std::nullopt;
    const double distance = PathDistance();
    if (!named && distance > 1) return std::nullopt;
    return Likeness{distance + place_yd_ / kSamePlaceYd + (mirrored_ ? kMirrorPenalty : 0),
                    mirrored_, order_};
  }

 private:
  static int UnitOf(const std::string& role) { return role == "QB" ? 0 : IsOnLine(role) ? 1 : 2; }

  Vec2 Flipped(Vec2 point) const { return {mirrored_ ? -point.x : point.x, point.y}; }

  // Pairs the players by where they line up. Returns whether each found a partner within the limit.
  bool PairPlayers(double limit_yd) {
    constexpr double kForbidden = 1e6;
    std::vector<std::vector<double>> costs;
    for (const RolePath& place : model_.paths.offense) {
      auto& row = costs.emplace_back();
      for (const RolePath& player : down_.paths.offense) {
        const double gap_yd = Distance(place.At(0), Flipped(player.At(0)));
        const bool fits = gap_yd < limit_yd && UnitOf(place.role) == UnitOf(player.role);
        row.push_back(fits ? Square(gap_yd) : 2 * kForbidden);
      }
      if (std::ranges::min(row) > kForbidden) return false;
    }
    order_ = Assign(costs, kForbidden);
    if (std::ranges::count(order_, kUnassigned) > 0) return false;
    for (size_t i = 0; i < order_.size(); ++i)
      place_yd_ += std::sqrt(costs[i][order_[i]]) / Count(order_);
    return true;
  }

  // The difference between how a player and his partner have moved by a tick.
  Vec2 Difference(size_t player, int tick) const {
    const RolePath& one = model_.paths.offense[player];
    const RolePath& other = down_.paths.offense[order_[player]];
    return one.At(tick) - one.At(0) - Flipped(other.At(tick) - other.At(0));
  }

  // One receiver may differ, since his route may be an option. So may the quarterback.
  double PathDistance() const {
    const bool has_run = model_.is_run() || down_.is_run();
    const int last_tick =
        has_run ? kMeshTick
                : std::clamp(std::min(model_.release_tick, down_.release_tick) + 2, 1, kRouteTick);
    std::vector<double> routes_yd = {0, 0};
    double track_yd = 0;
    Vec2 line;
    double linemen = 0;
    for (size_t i = 0; i < order_.size(); ++i) {
      const RolePath& player = model_.paths.offense[i];
      if (IsOnLine(player.role)) {
        line += Difference(i, kMeshTick);
        ++linemen;
      }
      if (!IsBackOrReceiver(player.role)) continue;
      double& route_yd = routes_yd.emplace_back();
      for (int tick = 1; tick <= last_tick; ++tick)
        route_yd += Norm(Difference(i, tick)) / last_tick;
      const bool is_back = player.At(0).y < -3 && std::abs(player.At(0).x) < 5;
      if (has_run && is_back) track_yd = std::max(track_yd, Norm(Difference(i, kMeshTick)));
    }
    std::ranges::sort(routes_yd, std::greater());
    return std::max({routes_yd[1] / kSameRouteYd, track_yd / kSameTrackYd,
                     Norm(line) / std::max(linemen, 1.0) / kSameStepYd});
  }

  const FilmedDown& model_;
  const FilmedDown& down_;
  bool mirrored_;
  std::vector<int> order_;
  double place_yd_ = 0;  // the mean distance between partners at the snap
};

void Join(FilmedDown down, std::vector<Repeats>& groups) {
  Repeats* likest = nullptr;
  Likeness best;
  for (Repeats& group : groups) {
    for (const bool mirrored : {false, true}) {
      std::optional<Likeness> likeness = Comparison(group.front(), down, mirrored).Result();
      if (!likeness || (likest != nullptr && likeness->distance >= best.distance)) continue;
      likest = &group;
      best = *std::move(likeness);
    }
  }
  if (likest != nullptr) {
    if (best.mirrored) down = Mirrored(std::move(down));
    likest->push_back(InRolesOf(likest->front(), down, best.order));
  } else if (!down.is_broken()) {
    groups.push_back({std::move(down)});
  }
}

}  // namespace

std::vector<Repeats> PoolRepeats(std::vector<FilmedDown> downs) {
  std::stable_partition(downs.begin(), downs.end(), std::not_fn(&FilmedDown::is_broken));
  std::map<std::pair<std::string, std::string>, std::vector<Repeats>> by_call;
  for (FilmedDown& down : downs) {
    down.call = NameWithoutSide(down.call);
    std::vector<Repeats>& groups = by_call[{down.team, down.call}];
    Join(std::move(down), groups);
  }
  std::vector<Repeats> all;
  for (auto& [call, groups] : by_call) std::ranges::move(groups, std::back_inserter(all));
  return all;
}

std::string NameWithoutSide(const std::string& call) {
  constexpr auto kSides = std::to_array<std::string_view>({"left", "right", "lt", "rt", "l", "r"});
  std::string spaced = Lowercase(call);
  std::ranges::replace_if(
      spaced, [](unsigned char c) { return std::ispunct(c) != 0; }, ' ');
  std::string name;
  for (const std::string_view word : Split(spaced, ' ')) {
    if (!word.empty() && std::ranges::count(kSides, word) == 0)
      (name += name.empty() ? "" : "-") += word;
  }
  return name;
}

}  // namespace filmroom::sim_bridge
