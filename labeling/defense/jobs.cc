#include "labeling/defense/jobs.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "data/base/assignment.h"
#include "labeling/defense/coverage.h"
#include "labeling/defense/defender_goals.h"
#include "labeling/defense/front.h"
#include "labeling/defense/job_features.h"

namespace filmroom::labeling {
namespace {

DefenseTiming TimingOf(const Scene& scene, const Possession& possession) {
  const Actor* quarterback = scene.Quarterback();
  int committed = 1;
  while (committed < possession.release_tick &&
         (quarterback == nullptr || quarterback->At(committed).y <= 0))
    ++committed;
  return {committed, std::min(LastJobTick(scene, committed), possession.end_tick),
          possession.end_tick};
}

// A lineman who is hidden is in the pile. Anyone else must be seen for most of his drop.
bool ShowsJob(const Actor& defender, int last_tick) {
  const auto seen =
      std::count(defender.observed.begin(), defender.observed.begin() + last_tick + 1, true);
  return defender.unit == Unit::kDefensiveLine || 2 * seen > last_tick;
}

// Prevent is any zone that is played from far off the ball.
bool IsPrevent(const Scene& scene) {
  constexpr int kDeepest = 6;
  constexpr double kMeanDepthYd = 18;
  std::vector<double> depths;
  for (const Actor* defender : scene.On(Side::kDefense)) depths.push_back(defender->At(0).y);
  std::ranges::sort(depths, std::greater());
  depths.resize(kDeepest);
  return std::accumulate(depths.begin(), depths.end(), 0.0) > kDeepest * kMeanDepthYd;
}

// A spy stays near the line and across from the quarterback, while the others play man.
bool Spies(const Scene& scene, const Actor& defender, int last_tick) {
  constexpr double kDepthYd = 4;
  constexpr double kAcrossYd = 3;
  const Actor* quarterback = scene.Quarterback();
  const Vec2 at = defender.At(last_tick);
  return quarterback != nullptr && at.y < kDepthYd &&
         std::abs(at.x - quarterback->At(last_tick).x) < kAcrossYd;
}

class JobCharter {
 public:
  JobCharter(const Scene& scene, const Possession& possession, const DefenseRulings& rulings,
             Chart& chart)
      : scene_(scene),
        rulings_(rulings),
        timing_(TimingOf(scene, possession)),
        chart_(chart),
        described_(JobFeatures(scene, timing_.last_job_tick)) {
    std::erase_if(described_, [&](const DefenderFeatures& one) {
      return !ShowsJob(*one.defender, timing_.last_job_tick) &&
             Ruling(*one.defender).job == Job::kUnknown;
    });
  }

  void ReadRun() {
    for (const DefenderFeatures& one : described_)
      SetJob(one, IsInBox(scene_, *one.defender) ? Job::kGap : Job::kSupport);
  }

  void ReadPass(int players_a_side, const Classifier& classifier) {
    std::vector<ScoredDefender> scored;
    scored.reserve(described_.size());
    for (const DefenderFeatures& one : described_)
      scored.push_back({one.side, classifier.Scores(one.features), Ruling(*one.defender).job});
    Front& front = chart_.front;
    const bool all_seen = Count(described_) >= players_a_side;
    CoverageReading reading = ReadCoverage(scored, front.coverage);
    if (all_seen && front.coverage == Coverage::kUnknown) {
      const bool prevent = FamilyOf(reading.coverage) == "zone" && IsPrevent(scene_);
      front.coverage = prevent ? Coverage::kPrevent : reading.coverage;
      chart_.confidences.push_back({"coverage", "", reading.chance});
    }
    if (all_seen && FamilyOf(front.coverage) == "man") MatchMen(reading.jobs);
    int rushers = 0;
    for (size_t i = 0; i < described_.size(); ++i) {
      Job job = all_seen ? reading.jobs[i] : LikeliestJob(scored[i]);
      if (job == Job::kHook && FamilyOf(front.coverage) == "man" &&
          Spies(scene_, *described_[i].defender, timing_.last_job_tick))
        job = Job::kSpy;
      rushers += SetJob(described_[i], job) == Job::kRush ? 1 : 0;
    }
    front.rushers = rushers;
    // Four rush in eleven-man and twelve-man football, and three in eight-man.
    if (!front.blitz) front.blitz = rushers > (players_a_side < 11 ? 3 : 4);
  }

  void AssignGoals() {
    for (const Actor* defender : scene_.On(Side::kDefense)) {
      PlayerChart& player = ChartOf(*defender);
      Assignment assignment = DefenderAssignment(scene_, *defender, player.defender, timing_);
      player.activities = std::move(assignment.activities);
      player.goal = std::move(assignment.goal);
      player.pace_yd_per_s = assignment.pace_yd_per_s;
    }
  }

 private:
  PlayerChart& ChartOf(const Actor& actor) { return chart_.players[&actor - scene_.actors.data()]; }

  DefenderChart Ruling(const Actor& defender) const {
    return rulings_.defenders.contains(defender.id) ? rulings_.defenders.at(defender.id)
                                                    : DefenderChart();
  }

  // Man coverage puts one underneath defender on each route, by least-cost assignment. Whoever is
  // left over plays the hook. A person's rulings stand, and take their men out of the assignment.
  void MatchMen(std::vector<Job>& jobs) {
    constexpr double kMaxFollowingCost = 16;  // a defender who is further off has let him go
    std::vector<const Actor*> receivers = scene_.Eligible();
    std::erase_if(receivers, [&](const Actor* one) { return ChartOf(*one).route.empty(); });
    std::vector<size_t> underneath;
    for (size_t i = 0; i < jobs.size(); ++i) {
      const DefenderChart ruled = Ruling(*described_[i].defender);
      if (ruled.job == Job::kMan) {
        std::erase(receivers, ManOf(described_[i]));
      } else if (ruled.job == Job::kUnknown && (jobs[i] == Job::kMan || jobs[i] == Job::kHook)) {
        underneath.push_back(i);
        jobs[i] = Job::kHook;
      }
    }
    if (underneath.empty()) return;
    std::vector<std::vector<double>> costs;
    for (const Actor* receiver : receivers) {
      auto& row = costs.emplace_back();
      for (const size_t i : underneath)
        row.push_back(FollowingCost(*described_[i].defender, *receiver, timing_.last_job_tick));
    }
    const std::vector<int> defenders = Assign(costs, kMaxFollowingCost);
    for (size_t k = 0; k < receivers.size(); ++k) {
      if (defenders[k] == kUnassigned) continue;
      jobs[underneath[defenders[k]]] = Job::kMan;
      described_[underneath[defenders[k]]].man = receivers[k];
    }
  }

  const Actor* ManOf(const DefenderFeatures& one) const {
    const std::vector<const Actor*> eligible = scene_.Eligible();
    const auto named = std::ranges::find(eligible, Ruling(*one.defender).target, &Actor::id);
    return named != eligible.end() ? *named : one.man;
  }

  // Returns the job that stands, which is a person's if he gave one.
  Job SetJob(const DefenderFeatures& one, Job job) {
    const DefenderChart ruled = Ruling(*one.defender);
    DefenderChart& chart = ChartOf(*one.defender).defender;
    chart.job = ruled.job == Job::kUnknown ? job : ruled.job;
    if (chart.job == Job::kMan) {
      chart.target = ManOf(one)->role;
    } else if (chart.job == Job::kRush || chart.job == Job::kGap) {
      chart.target = GapAt(scene_, LaneOf(*one.defender, timing_));
    } else if (chart.job != Job::kSpy && chart.job != Job::kDeepMiddle) {
      chart.target = one.side < 0 ? "left" : "right";
    }
    return chart.job;
  }

  const Scene& scene_;
  const DefenseRulings& rulings_;
  DefenseTiming timing_;
  Chart& chart_;
  std::vector<DefenderFeatures> described_;  // of the defenders who get a job
};

}  // namespace

void ChartJobs(const Scene& scene, const Possession& possession, const DefenseRulings& rulings,
               int players_a_side, const Classifier& classifier, Chart& chart) {
  JobCharter charter(scene, possession, rulings, chart);
  if (possession.outcome == Outcome::kRush) {
    charter.ReadRun();
  } else {
    charter.ReadPass(players_a_side, classifier);
  }
  charter.AssignGoals();
}

}  // namespace filmroom::labeling
