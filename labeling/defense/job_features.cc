#include "labeling/defense/job_features.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "data/base/assignment.h"

namespace filmroom::labeling {
namespace {

// This uses no later tick, which would show the player's reaction to the throw.
Vec2 PastVelocity(const Actor& player, int tick) {
  constexpr int kTicks = 4;
  return (player.At(tick) - player.At(tick - kTicks)) / (kTicks * kTickS);
}

double MeanOver(int first_tick, int last_tick, const auto& value_at) {
  double total = 0;
  for (int tick = first_tick; tick <= last_tick; ++tick) total += value_at(tick);
  return total / (last_tick - first_tick + 1);
}

// The mean of the `count` values that come first in an order.
double MeanOfFirst(std::vector<double> values, int count, const auto& order) {
  std::ranges::sort(values, order);
  values.resize(std::min(count, Count(values)));
  return std::accumulate(values.begin(), values.end(), 0.0) / std::max(Count(values), 1);
}

double VelocityGap(const Actor& defender, const Actor& receiver, int last_tick) {
  return MeanOver(last_tick / 2, last_tick, [&](int tick) {
    return Distance(PastVelocity(defender, tick), PastVelocity(receiver, tick));
  });
}

class JobDescriber {
 public:
  JobDescriber(const Scene& scene, std::vector<const Actor*> receivers, int last_tick)
      : scene_(scene),
        defenders_(scene.On(Side::kDefense)),
        receivers_(std::move(receivers)),
        last_(last_tick),
        // Zones are spaced on the field as much as on the ball, so their middle lies between.
        middle_yd_(std::clamp((scene.left_sideline + scene.right_sideline) / 4, -4.0, 4.0)) {
    constexpr double kAnyCost = 1e6;
    for (const Actor* defender : defenders_) {
      auto& row = costs_.emplace_back();
      for (const Actor* receiver : receivers_)
        row.push_back(FollowingCost(*defender, *receiver, last_));
    }
    pairing_ = Assign(costs_, kAnyCost);
    DescribeWholeDefense();
  }

  DefenderFeatures Describe(size_t index) const {
    const Actor& defender = *defenders_[index];
    const size_t nearest = std::ranges::min_element(costs_[index]) - costs_[index].begin();
    const bool paired = pairing_[index] != kUnassigned;
    DefenderFeatures described{&defender, Soon(defender).x > middle_yd_ ? 1 : -1,
                               receivers_[paired ? pairing_[index] : nearest]};
    // labeling/training/jobs.py reads these five by their places.
    Append(described.features,
           {described.side * (Soon(defender).x - middle_yd_), std::min(Soon(defender).y, 22.0),
            std::log(costs_[index][nearest] + 0.01), paired ? 1.0 : 0.0,
            std::min(scene_.yards_to_goal.value_or(50), 20.0)});
    AppendDrop(defender, described.side, described.features);
    AppendRelation(defender, *receivers_[nearest], described.side, described.features);
    AppendFollowing(defender, *described.man, paired, described.features);
    std::ranges::copy(of_defense_, std::back_inserter(described.features));
    return described;
  }

 private:
  // Where a player will be half a second after the last tick.
  Vec2 Soon(const Actor& player) const {
    return player.At(last_) + 0.5 * PastVelocity(player, last_);
  }

  void AppendDrop(const Actor& defender, double side, Features& features) const {
    const Vec2 start = defender.At(0);
    const Vec2 soon = Soon(defender);
    const Vec2 early = PastVelocity(defender, last_ / 2);
    const Vec2 late = PastVelocity(defender, last_);
    double deeper = 0;
    double wider = 0;
    for (const Actor* other : defenders_) {
      deeper += Soon(*other).y > soon.y ? 1 : 0;
      wider += side * Soon(*other).x > side * soon.x ? 1 : 0;
    }
    const bool linebacker = start.y > 2 && start.y < 7 && std::abs(start.x) < 7;
    Append(features, {side * start.x, start.y, std::clamp(start.y, 0.0, 3.0), side * early.x,
                      early.y, side * late.x, late.y, std::clamp(soon.y, -1.0, 3.0),
                      std::min(side * (soon.x - middle_yd_), 9.0), std::min(deeper, 5.0),
                      std::min(wider, 3.0),
                      linebacker ? std::clamp(defender.At(last_).y - start.y, -2.0, 5.0) : 0});
  }

  // How he plays the receiver whom he follows most nearly: his leverage and his cushion.
  void AppendRelation(const Actor& defender, const Actor& receiver, double side,
                      Features& features) const {
    const auto offset = [&](int tick) { return defender.At(tick) - receiver.At(tick); };
    const Actor* across = *std::ranges::min_element(receivers_, {}, [&](const Actor* other) {
      return std::abs(other->At(0).x - defender.At(0).x);
    });
    const double leverage = side * (defender.At(0).x - across->At(0).x);
    const double apart = Norm(offset(last_));
    const Vec2 own = PastVelocity(defender, last_);
    const Vec2 his = PastVelocity(receiver, last_);
    const double corner = defender.role.ends_with("CB") ? 1 : 0;
    const double lateral_gap =
        MeanOver(last_ / 2, last_, [&](int tick) { return std::abs(offset(tick).x); });
    Append(features,
           {std::log(0.5 + apart), std::log(0.5 + VelocityGap(defender, receiver, last_)),
            std::min(std::abs(offset(0).x), 8.0), std::clamp(side * offset(last_).x, -4.0, 4.0),
            std::clamp(offset(last_).y, -5.0, 8.0), std::clamp(leverage, -2.0, 2.0),
            std::clamp(apart - Norm(offset(0)), -8.0, 8.0), std::min(lateral_gap, 6.0),
            std::clamp(Dot(own, his) / (1 + Dot(his, his)), -1.0, 1.5),
            std::clamp(-Dot(own, offset(last_)) / (0.5 + apart), -5.0, 5.0), corner,
            corner * std::clamp(leverage, -1.5, 1.5),
            corner * std::clamp(offset(std::min(last_, 10)).y, -1.0, 6.0),
            corner * std::min(defender.At(0).y, 5.0)});
  }

  // A man defender crosses the field with his man, and a zone defender lets him go.
  void AppendFollowing(const Actor& defender, const Actor& man, bool paired,
                       Features& features) const {
    const double crossed = man.At(last_).x - man.At(0).x;
    const double way = std::copysign(1, crossed);
    const double along =
        std::min(way * (defender.At(last_).x - defender.At(0).x), std::abs(crossed));
    const double urgency = std::min(std::abs(PastVelocity(man, last_).x) / 4, 1.0);
    Append(features, {paired ? std::clamp(along, -3.0, 8.0) : 0,
                      std::clamp(way * PastVelocity(defender, last_).x * urgency, -4.0, 6.0),
                      std::log(0.5 + Distance(Soon(defender), Soon(man)))});
  }

  // How the safeties rotate, and how closely the receivers are covered.
  void DescribeWholeDefense() {
    std::vector<const Actor*> safeties = defenders_;
    std::ranges::stable_sort(safeties, std::greater(), [](const Actor* defender) {
      return defender->role.ends_with("CB") ? -1 : defender->At(0).y;
    });
    const Actor& second = *safeties[std::min<size_t>(1, safeties.size() - 1)];
    const Actor* deepest =
        std::ranges::max(defenders_, {}, [&](const Actor* one) { return Soon(*one).y; });
    const auto rushers =
        std::ranges::count_if(defenders_, [&](const Actor* one) { return Soon(*one).y < 0; });
    Append(of_defense_,
           {std::min(second.At(0).y, 15.0),
            std::min(std::abs(Soon(*safeties.front()).y - Soon(second).y), 12.0),
            std::abs(Soon(*deepest).x - middle_yd_), 1.0 * last_, static_cast<double>(rushers)});

    std::vector<double> paired_costs;
    for (size_t i = 0; i < defenders_.size(); ++i) {
      if (pairing_[i] != kUnassigned)
        paired_costs.push_back(std::log(costs_[i][pairing_[i]] + 0.01));
    }
    Append(of_defense_, {MeanOfFirst(paired_costs, 2, std::greater()),
                         MeanOfFirst(ToNearestDefender([&](const Actor& a, const Actor& b) {
                                       return std::log(FollowingCost(a, b, last_) + 0.01);
                                     }),
                                     4, std::less()),
                         MeanOfFirst(ToNearestDefender([&](const Actor& a, const Actor& b) {
                                       return std::log(0.5 + Distance(Soon(a), Soon(b)));
                                     }),
                                     Count(receivers_), std::less()),
                         MeanOfFirst(ToNearestDefender([](const Actor& a, const Actor& b) {
                                       return std::abs(a.At(0).x - b.At(0).x);
                                     }),
                                     2, std::greater())});
  }

  // For each receiver, the least value of a measure over the defenders.
  std::vector<double> ToNearestDefender(
      const std::function<double(const Actor&, const Actor&)>& measure) const {
    std::vector<double> values;
    for (const Actor* receiver : receivers_) {
      double& least = values.emplace_back(INFINITY);
      for (const Actor* defender : defenders_)
        least = std::min(least, measure(*defender, *receiver));
    }
    return values;
  }

  const Scene& scene_;
  std::vector<const Actor*> defenders_;
  std::vector<const Actor*> receivers_;
  int last_;
  double middle_yd_;
  std::vector<std::vector<double>> costs_;  // by defender, then by receiver
  std::vector<int> pairing_;                // each defender's receiver, one to one
  Features of_defense_;
};

}  // namespace

double FollowingCost(const Actor& defender, const Actor& receiver, int last_tick) {
  return VelocityGap(defender, receiver, last_tick) +
         MeanOver(last_tick / 2, last_tick,
                  [&](int tick) { return Distance(defender.At(tick), receiver.At(tick)); });
}

int LastJobTick(const Scene& scene, int committed_tick) {
  constexpr int kReactionTicks = 3;
  // By then every zone is reached, and defenders have begun to match the routes in them.
  constexpr int kMaxJobTicks = 25;
  return std::min({committed_tick + kReactionTicks, kMaxJobTicks, scene.last_tick});
}

std::vector<DefenderFeatures> JobFeatures(const Scene& scene, int last_tick) {
  std::vector<const Actor*> receivers = scene.Eligible();
  std::erase(receivers, scene.Quarterback());
  const size_t defenders = scene.On(Side::kDefense).size();
  if (receivers.empty() || defenders == 0) return {};
  const JobDescriber describer(scene, std::move(receivers), last_tick);
  std::vector<DefenderFeatures> described;
  described.reserve(defenders);
  for (size_t i = 0; i < defenders; ++i) described.push_back(describer.Describe(i));
  return described;
}

}  // namespace filmroom::labeling
