#include "sim_bridge/teammates/drills.h"

#include <functional>

#include "data/model/percept.h"
#include "learner/cases/agent.h"
#include "sim_bridge/teammates/drill_field.h"

namespace filmroom::sim_bridge {
namespace {

using cases::Agent;
using cases::SensoryInput;
using Agents = std::map<std::string, Agent>;

constexpr int kCollectorTicks = 150;
constexpr int kExplorerTicks = 1800;
constexpr int kExplorerDemonstrations = 5;
constexpr uint32_t kFirstTrialSeed = 1'000'000;  // demonstrations have the seeds below it

Agent NewAgent() {
  Agent agent({.types = {{1, 8}, {1, 5}, {2, 8}}, .unmatched_penalty = 0.3, .min_similarity = 0.5});
  agent.Record();
  return agent;
}

std::string Approach(const cases::Object& object) {
  constexpr double kStraightEnough = 0.15;  // radians
  if (std::abs(object.direction) < kStraightEnough) return "ahead";
  return object.direction < 0 ? "left" : "right";
}

// The scripted demonstrator sees no more than the agents will. He does one task at a time, and
// switches task by returning the new task's name. He searches an area by turning around beside its
// cone, until the cone comes back into view.
std::string DemonstratorAction(const std::string& task, const SensoryInput& input) {
  constexpr double kArrivedYd = 2.5;
  constexpr double kBesideYd = 5;
  constexpr double kComingBack = -0.5;  // radians
  const std::optional<cases::Object> ball = Nearest(input, DrillField::kBall);
  const std::optional<cases::Object> cone = Nearest(input, DrillField::kCone);
  if (task == "collect") return ball ? Approach(*ball) : "left";
  if (ball) return "collect";
  if (task == "move")
    return !cone ? "left" : cone->distance < kArrivedYd ? "search" : Approach(*cone);
  return cone && cone->distance < kBesideYd && cone->direction < kComingBack ? "move" : "left";
}

cases::SightCase Mirrored(cases::SightCase demonstrated) {
  for (cases::Object& object : demonstrated.input) object.direction = -object.direction;
  if (demonstrated.action == "left" || demonstrated.action == "right")
    demonstrated.action = demonstrated.action == "left" ? "right" : "left";
  return demonstrated;
}

// `record` is called with each case and its task. Leaving an area knocks its cone over.
void RunDemonstration(
    DrillField field, std::string task, int ticks,
    const std::function<void(const std::string& task, const cases::SightCase&)>& record) {
  for (int tick = 0; tick < ticks && !field.recovered(); ++tick) {
    const cases::SightCase demonstrated{field.Observe(), DemonstratorAction(task, field.Observe())};
    record(task, demonstrated);
    field.Step(demonstrated.action == "move" ? "flatten" : demonstrated.action);
    if (demonstrated.action == "collect" || demonstrated.action == "search" ||
        demonstrated.action == "move")
      task = demonstrated.action;
  }
}

// The ticks that a recovery takes; none if there is none in time.
std::optional<int> Trial(cases::AgentSwitcher switcher, DrillField field, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    if (field.recovered()) return tick;
    const bool searching = switcher.deployed() == "search";
    const std::optional<std::string> action = switcher.Act(field.Observe());
    field.Step(searching && switcher.deployed() == "move" ? "flatten" : action);
  }
  return std::nullopt;
}

DrillResult Drill(Agents agents, const std::string& first, Agent plain, int trials, uint32_t seed) {
  const bool in_view = first == "collect";
  DrillResult result;
  plain.AnnealWeights(seed);
  Agents emptied = agents;
  for (auto& [name, agent] : emptied) agent.Clear();
  for (auto& named : agents) {
    Agent& agent = named.second;
    agent.AnnealWeights(seed);
    result.cases += static_cast<int>(agent.cases().size());
  }
  for (int i = 0; i < trials; ++i) {
    const DrillField field(in_view, kFirstTrialSeed + seed * trials + i);
    const int limit = in_view ? kCollectorTicks : kExplorerTicks;
    if (const std::optional<int> ticks = Trial({agents, first}, field, limit)) {
      ++result.success;
      result.mean_s += *ticks * kTickS;
    }
    result.success_plain += Trial({{{"plain", plain}}, "plain"}, field, limit) ? 1 : 0;
    result.success_emptied += Trial({emptied, first}, field, limit) ? 1 : 0;
  }
  result.mean_s /= std::max(result.success, 1.0);
  for (double* count : {&result.success, &result.success_plain, &result.success_emptied})
    *count /= trials;
  return result;
}

// Picks a field with the ball well off to one side, so that the demonstration includes a turn.
DrillField FieldToCollectOn(uint32_t seed) {
  for (uint32_t attempt = 0;; ++attempt) {
    DrillField field(true, 100 * seed + attempt);
    const cases::Object ball = Nearest(field.Observe(), DrillField::kBall).value();
    if (std::abs(ball.direction) > 0.7 && ball.distance > 10) return field;
  }
}

}  // namespace

DrillResult CollectorDrill(int trials, uint32_t seed) {
  Agent collector = NewAgent();
  Agent plain = NewAgent();
  RunDemonstration(FieldToCollectOn(seed), "collect", kCollectorTicks,
                   [&](const std::string& /*task*/, const cases::SightCase& demonstrated) {
                     plain.Observe(demonstrated);
                     collector.Observe(demonstrated);
                     collector.Observe(Mirrored(demonstrated));
                   });
  return Drill({{"collect", collector}}, "collect", plain, trials, seed);
}

DrillResult ExplorerDrill(int trials, uint32_t seed) {
  Agents agents = {{"collect", NewAgent()}, {"move", NewAgent()}, {"search", NewAgent()}};
  Agent plain = NewAgent();
  const auto record = [&](const std::string& task, const cases::SightCase& demonstrated) {
    agents.at(task).Observe(demonstrated);
    // The ball rarely comes into view, so the move and search agents both store each case in which
    // it does.
    if (demonstrated.action == "collect")
      agents.at(task == "move" ? "search" : "move").Observe(demonstrated);
    // Only the collector's cases are mirrored, because a search must always turn the same way.
    if (task == "collect") agents.at(task).Observe(Mirrored(demonstrated));
    if (demonstrated.action == "move") plain.Observe({demonstrated.input, "flatten"});
    if (!agents.contains(demonstrated.action)) plain.Observe(demonstrated);
  };
  for (int i = 0; i < kExplorerDemonstrations; ++i)
    RunDemonstration(DrillField(false, 100 * seed + i), "move", kExplorerTicks, record);
  return Drill(agents, "move", plain, trials, seed);
}

}  // namespace filmroom::sim_bridge
