#include "sim_bridge/teammates/drills.h"

#include <functional>

#include "data/model/percept.h"
#include "learner/cases/agent.h"
#include "sim_bridge/teammates/drill_field.h"

namespace filmroom::sim_bridge {
namespace {

using cases::Agent;
using cases::Sight;
using Agents = std::map<std::string, Agent>;
using enum DrillField::Type;

constexpr int kCollectorTicks = 150;
constexpr int kExplorerTicks = 1800;
constexpr int kExplorerDemonstrations = 5;
constexpr uint32_t kFirstTrialSeed = 1'000'000;  // demonstrations have the seeds below it

Agent NewAgent() {
  Agent agent(
      {.types = {{1, 8}, {1, 5}, {2, 8}}, .unmatched_penalty = 0.3, .least_similarity = 0.5});
  agent.Record();
  return agent;
}

std::string Approach(const cases::Object& object) {
  constexpr double kStraightEnough = 0.15;  // radians
  if (std::abs(object.direction) < kStraightEnough) return "ahead";
  return object.direction < 0 ? "left" : "right";
}

// The scripted demonstrator, who sees no more than the agents will. He does one task at a time, and
// names another to change to it. He searches an area by turning round beside its cone, until the
// cone comes back into view.
std::string Demonstrate(const std::string& task, const Sight& sight) {
  constexpr double kArrivedYd = 2.5;
  constexpr double kBesideYd = 5;
  constexpr double kComingBack = -0.5;  // radians
  const std::optional<cases::Object> ball = Nearest(sight, kBall);
  const std::optional<cases::Object> cone = Nearest(sight, kCone);
  if (task == "collect") return ball ? Approach(*ball) : "left";
  if (ball) return "collect";
  if (task == "move")
    return !cone ? "left" : cone->distance < kArrivedYd ? "search" : Approach(*cone);
  return cone && cone->distance < kBesideYd && cone->direction < kComingBack ? "move" : "left";
}

cases::Case Mirrored(cases::Case shown) {
  for (cases::Object& object : shown.sight) object.direction = -object.direction;
  if (shown.action == "left" || shown.action == "right")
    shown.action = shown.action == "left" ? "right" : "left";
  return shown;
}

// `watch` is given each case and its task. Leaving an area knocks its cone over.
void Show(DrillField field, std::string task, int ticks,
          const std::function<void(const std::string& task, const cases::Case&)>& watch) {
  for (int tick = 0; tick < ticks && !field.recovered(); ++tick) {
    const cases::Case shown{field.Look(), Demonstrate(task, field.Look())};
    watch(task, shown);
    field.Step(shown.action == "move" ? "flatten" : shown.action);
    if (shown.action == "collect" || shown.action == "search" || shown.action == "move")
      task = shown.action;
  }
}

// The ticks that a recovery takes; none if there is none in time.
std::optional<int> Trial(cases::Relay relay, DrillField field, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    if (field.recovered()) return tick;
    const bool searching = relay.deployed() == "search";
    const std::optional<std::string> action = relay.Act(field.Look());
    field.Step(searching && relay.deployed() == "move" ? "flatten" : action);
  }
  return std::nullopt;
}

DrillResult Drill(Agents agents, const std::string& first, Agent plain, int trials, uint32_t seed) {
  const bool in_view = first == "collect";
  DrillResult result;
  plain.Anneal(seed);
  Agents emptied = agents;
  for (auto& [name, agent] : emptied) agent.Clear();
  for (auto& named : agents) {
    Agent& agent = named.second;
    agent.Anneal(seed);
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

// A teacher puts the ball well off to one side, so that there is a turn to show.
DrillField FieldToCollectOn(uint32_t seed) {
  for (uint32_t attempt = 0;; ++attempt) {
    DrillField field(true, 100 * seed + attempt);
    const cases::Object ball = Nearest(field.Look(), kBall).value();
    if (std::abs(ball.direction) > 0.7 && ball.distance > 10) return field;
  }
}

}  // namespace

DrillResult CollectorDrill(int trials, uint32_t seed) {
  Agent collector = NewAgent();
  Agent plain = NewAgent();
  Show(FieldToCollectOn(seed), "collect", kCollectorTicks,
       [&](const std::string& /*task*/, const cases::Case& shown) {
         plain.Observe(shown);
         collector.Observe(shown);
         collector.Observe(Mirrored(shown));
       });
  return Drill({{"collect", collector}}, "collect", plain, trials, seed);
}

DrillResult ExplorerDrill(int trials, uint32_t seed) {
  Agents agents = {{"collect", NewAgent()}, {"move", NewAgent()}, {"search", NewAgent()}};
  Agent plain = NewAgent();
  const auto watch = [&](const std::string& task, const cases::Case& shown) {
    agents.at(task).Observe(shown);
    // A sighting of the ball is rare, and as good a lesson for whichever of the two missed it.
    if (shown.action == "collect") agents.at(task == "move" ? "search" : "move").Observe(shown);
    // A search always turns the same way.
    if (task == "collect") agents.at(task).Observe(Mirrored(shown));
    if (shown.action == "move") plain.Observe({shown.sight, "flatten"});
    if (!agents.contains(shown.action)) plain.Observe(shown);
  };
  for (int i = 0; i < kExplorerDemonstrations; ++i)
    Show(DrillField(false, 100 * seed + i), "move", kExplorerTicks, watch);
  return Drill(agents, "move", plain, trials, seed);
}

}  // namespace filmroom::sim_bridge
