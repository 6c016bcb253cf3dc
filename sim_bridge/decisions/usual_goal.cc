#include "sim_bridge/decisions/usual_goal.h"

#include <algorithm>
#include <functional>
#include <map>

#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

// A pass that was never thrown is taken to have been due at the league's usual time.
constexpr int kUsualReleaseTick = 26;
// A pass that is not out by then has broken down, and the rest was not in the design.
constexpr double kMaxReleaseTick = 36;

size_t ReadArguments(const Goal& pass) { return pass.name == "screen-pass" ? 3 : 4; }

// A check-down is a short throw, made when the deeper routes have had time to come open.
bool IsCheckDown(const FilmedDown& down) {
  constexpr double kShortYd = 3.5;
  constexpr int kLateTick = 21;
  return down.players[down.quarterback].goal.name != "screen-pass" &&
         down.release_tick >= kLateTick &&
         down.paths.offense[down.ball_player].At(down.release_tick).y < kShortYd;
}

// The receivers, in the order in which the passes suggest that they are read.
std::vector<std::string> Progression(const Downs& passes) {
  // A throw says more than the labeler's guess at whom else he looked.
  constexpr double kGuessed = 0.1;
  std::map<std::string, double> as_first;
  std::map<std::string, double> as_any;
  for (const FilmedDown* down : passes) {
    const Goal& goal = down->players[down->quarterback].goal;
    const std::string& first = goal.arguments[goal.arguments.size() - ReadArguments(goal)];
    const bool thrown = down->exchange == Exchange::kThrow;
    as_any[first] += thrown ? 1 : kGuessed;
    if (!thrown || !IsCheckDown(*down)) as_first[first] += thrown ? 1 : kGuessed;
    if (goal.name == "screen-pass") continue;
    as_first[goal.arguments.back()] += kGuessed / 2;
    as_any[goal.arguments.back()] += kGuessed / 2;
  }
  std::vector<std::string> reads;
  reads.reserve(as_any.size());
  for (const auto& [role, votes] : as_any) reads.push_back(role);
  std::ranges::stable_sort(reads, std::greater(), [&](const auto& role) { return as_any[role]; });
  const auto first =
      std::ranges::max_element(reads, {}, [&](const auto& role) { return as_first[role]; });
  std::rotate(reads.begin(), first, first + 1);
  return reads;
}

Downs WithPassGoal(const Downs& downs) {
  return Those(downs, [](const FilmedDown& down) {
    return down.players[down.quarterback].goal.name.ends_with("-pass");
  });
}

// The words of a goal, with a mark in place of each number.
std::vector<std::string> ShapeOf(std::span<const std::string> arguments) {
  std::vector<std::string> shape;
  for (const std::string& word : arguments) shape.push_back(ParseNumber(word) ? "#" : word);
  return shape;
}

// The commonest shape of goal, with the median of each of its numbers. There must be a goal.
Goal UsualGoal(const std::vector<Goal>& goals) {
  std::map<std::pair<std::string, std::vector<std::string>>, std::vector<const Goal*>> by_shape;
  for (const Goal& goal : goals) by_shape[{goal.name, ShapeOf(goal.arguments)}].push_back(&goal);
  const std::vector<const Goal*>& alike =
      std::ranges::max_element(by_shape, {}, [](const auto& entry) {
        return entry.second.size();
      })->second;
  Goal usual = *alike.front();
  for (size_t i = 0; i < usual.arguments.size(); ++i) {
    std::vector<double> numbers;
    for (const Goal* goal : alike) {
      if (const auto number = ParseNumber(goal->arguments[i])) numbers.push_back(*number);
    }
    if (!numbers.empty()) usual.arguments[i] = NumberText(Median(numbers));
  }
  return usual;
}

}  // namespace

PlayerChart UsualChart(const Downs& downs, size_t player) {
  std::vector<Goal> goals;
  for (const FilmedDown* down : downs) goals.push_back(down->players[player].goal);
  const Goal usual = UsualGoal(goals);
  const Downs alike = Those(
      downs, [&](const FilmedDown& down) { return down.players[player].goal.name == usual.name; });
  PlayerChart chart = alike.front()->players[player];
  chart.goal = usual;
  if (chart.pace_yd_per_s) {
    chart.pace_yd_per_s = MedianOver(alike, [&](const FilmedDown& down) {
      return down.players[player].pace_yd_per_s.value_or(*chart.pace_yd_per_s);
    });
  }
  return chart;
}

Downs WithWholeRoute(const Downs& passes, size_t receiver) {
  constexpr int kSlackTicks = 6;
  std::vector<double> releases;
  for (const FilmedDown* down : passes)
    releases.push_back(std::min(down->release_tick, kUsualReleaseTick));
  const double late_tick = Quantile(releases, 0.75) - kSlackTicks;
  return Those(passes, [&](const FilmedDown& down) {
    return down.release_tick >= late_tick || down.ball_player == receiver;
  });
}

Goal UsualSetUp(const Downs& passes) {
  std::vector<Goal> set_ups;
  for (const FilmedDown* down : WithPassGoal(passes)) {
    Goal& goal = set_ups.emplace_back(down->players[down->quarterback].goal);
    goal.arguments.resize(goal.arguments.size() - ReadArguments(goal));
  }
  return set_ups.empty() ? Goal() : UsualGoal(set_ups);
}

Goal UsualPass(const Downs& passes) {
  Goal goal = UsualSetUp(passes);
  if (goal.name.empty()) return goal;
  const std::vector<std::string> reads = Progression(WithPassGoal(passes));
  const Downs to_first = Those(passes, [&](const FilmedDown& down) {
    return down.exchange == Exchange::kThrow && down.players[down.ball_player].role == reads[0];
  });
  const double release_tick = to_first.empty()
                                  ? kUsualReleaseTick
                                  : MedianOver(to_first, std::mem_fn(&FilmedDown::release_tick));
  // He counts from the snap, since an option route may have no break.
  goal.arguments.insert(
      goal.arguments.end(),
      {reads[0], "snap", NumberText(std::clamp(release_tick, 2.0, kMaxReleaseTick) - 1)});
  if (goal.name != "screen-pass") goal.arguments.push_back(reads[reads.size() > 1 ? 1 : 0]);
  return goal;
}

}  // namespace filmroom::sim_bridge
