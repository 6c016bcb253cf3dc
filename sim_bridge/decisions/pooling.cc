#include "sim_bridge/decisions/pooling.h"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/role.h"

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

// Where a player lines up. He can stand only for one of his own unit.
struct SnapPlace {
  Vec2 at;
  int unit = 0;
};
using SnapPlaces = std::vector<SnapPlace>;

SnapPlaces SnapPlacesOf(const FilmedDown& down, bool mirrored = false) {
  SnapPlaces places;
  for (const RolePath& player : down.paths.offense) {
    const Vec2 at = player.At(0);
    const int unit = player.role == "QB" ? 0 : IsOffensiveLineRole(player.role) ? 1 : 2;
    places.push_back({{mirrored ? -at.x : at.x, at.y}, unit});
  }
  return places;
}

double PlaceLimitYd(const FilmedDown& down) {
  return down.call.empty() ? kSamePlaceYd : kNamedPlaceYd;
}

bool MayPair(const SnapPlace& one, const SnapPlace& other, double limit_yd) {
  return one.unit == other.unit && Distance(one.at, other.at) < limit_yd;
}

// Most formations fail this quick test, which spares them the search for the best pairing.
bool AllHavePartners(const SnapPlaces& some, const SnapPlaces& others, double limit_yd) {
  return std::ranges::all_of(some, [&](const SnapPlace& one) {
    return std::ranges::any_of(others,
                               [&](const auto& other) { return MayPair(one, other, limit_yd); });
  });
}

class Comparison {
 public:
  Comparison(const FilmedDown& model, const FilmedDown& down, bool mirrored)
      : model_(model), down_(down), mirrored_(mirrored) {}

  std::optional<Likeness> Result(const SnapPlaces& of_model, const SnapPlaces& of_down) {
    const bool named = !model_.call.empty();
    if (model_.players.size() != down_.players.size() ||
        !PairPlayers(of_model, of_down, PlaceLimitYd(model_)))
      return std::nullopt;
    const double distance = PathDistance();
    if (!named && distance > 1) return std::nullopt;
    return Likeness{distance + place_yd_ / kSamePlaceYd + (mirrored_ ? kMirrorPenalty : 0),
                    mirrored_, order_};
  }

 private:
  Vec2 Flipped(Vec2 point) const { return {mirrored_ ? -point.x : point.x, point.y}; }

  // Pairs the players by where they line up. Returns whether each found a partner within the limit.
  bool PairPlayers(const SnapPlaces& of_model, const SnapPlaces& of_down, double limit_yd) {
    constexpr double kForbidden = 1e6;
    if (!AllHavePartners(of_model, of_down, limit_yd) ||
        !AllHavePartners(of_down, of_model, limit_yd))
      return false;
    std::vector<std::vector<double>> costs;
    costs.reserve(of_model.size());
    for (const SnapPlace& place : of_model) {
      auto& row = costs.emplace_back();
      row.reserve(of_down.size());
      for (const SnapPlace& player : of_down)
        row.push_back(MayPair(place, player, limit_yd) ? Square(Distance(place.at, player.at))
                                                       : 2 * kForbidden);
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
      if (IsOffensiveLineRole(player.role)) {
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

struct RepeatGroup {
  SnapPlaces places;  // of the first
  Repeats repeats;
};

void Join(FilmedDown down, std::vector<RepeatGroup>& groups) {
  const SnapPlaces as_filmed = SnapPlacesOf(down);
  const SnapPlaces flipped = SnapPlacesOf(down, /*mirrored=*/true);
  Repeats* likest = nullptr;
  Likeness best;
  for (RepeatGroup& group : groups) {
    for (const bool mirrored : {false, true}) {
      std::optional<Likeness> likeness = Comparison(group.repeats.front(), down, mirrored)
                                             .Result(group.places, mirrored ? flipped : as_filmed);
      if (!likeness || (likest != nullptr && likeness->distance >= best.distance)) continue;
      likest = &group.repeats;
      best = *std::move(likeness);
    }
  }
  if (likest != nullptr) {
    if (best.mirrored) down = Mirrored(std::move(down));
    likest->push_back(InRolesOf(likest->front(), down, best.order));
  } else if (!down.is_broken()) {
    groups.push_back({as_filmed, {std::move(down)}});
  }
}

}  // namespace

Pool PoolOf(const FilmedDown& down) { return {down.team, NameWithoutSide(down.call)}; }

std::vector<Repeats> PoolRepeats(std::vector<FilmedDown> downs) {
  std::stable_partition(downs.begin(), downs.end(), std::not_fn(&FilmedDown::is_broken));
  std::map<Pool, std::vector<RepeatGroup>> pools;
  for (FilmedDown& down : downs) {
    const Pool pool = PoolOf(down);
    down.call = pool.second;
    Join(std::move(down), pools[pool]);
  }
  std::vector<Repeats> all;
  for (auto& [pool, groups] : pools) {
    for (RepeatGroup& group : groups) all.push_back(std::move(group.repeats));
  }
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
