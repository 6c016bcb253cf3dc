#include "sim_bridge/mapping/skill_learning.h"

#include <fmt/core.h>

#include "learner/skills/episode.h"
#include "learner/skills/explanation.h"
#include "sim_bridge/playbook/percept_encoder.h"

namespace filmroom::sim_bridge {
namespace {

learner::Trace TraceOf(const ChartedPlay& play) {
  PerceptEncoder encoder;
  learner::Trace trace;
  for (const PerceptualState& state : play.percepts) trace.push_back(encoder.Encode(state));
  return trace;
}

// The beliefs inferred from a whole play that are relevant to one goal.
struct Replay : learner::Episode {
  Replay(const ChartedPlay& play, const learner::Literal& goal, const learner::Knowledge& knowledge)
      : Episode(learner::PlanInference({&goal, 1}, knowledge)) {
    for (const std::vector<learner::Percept>& percepts : TraceOf(play)) Observe(percepts);
  }
};

void AddSteps(const learner::Explanation& explanation, int depth,
              const learner::Knowledge& knowledge, std::vector<SkillStep>& steps) {
  steps.push_back({depth, explanation.belief->start * kTickS,
                   GoalFromText(ToText(explanation.belief->literal))});
  if (explanation.basis == learner::Explanation::Basis::kKnownSkill)
    steps.back().skill = explanation.skill - knowledge.skills.data();
  for (const learner::Explanation& step : explanation.steps)
    AddSteps(step, depth + 1, knowledge, steps);
}

}  // namespace

std::vector<learner::UnexplainedGoal> LearnFromPlay(const ChartedPlay& play,
                                                    learner::Knowledge& knowledge, Side side) {
  std::vector<learner::Literal> goals;
  for (const PlayerChart& player : play.chart.players) {
    if (player.side == side && !player.goal.name.empty())
      goals.push_back(learner::LiteralOf(player.goal));
  }
  return learner::Learn(TraceOf(play), goals, knowledge);
}

std::vector<SkillStep> SkillTree(const ChartedPlay& play, const Goal& goal,
                                 const learner::Knowledge& knowledge) {
  const learner::Literal literal = learner::LiteralOf(goal);
  const Replay episode(play, literal, knowledge);
  std::vector<SkillStep> steps;
  if (const auto explanation = learner::Explain(literal, episode, knowledge).explanation)
    AddSteps(*explanation, 0, knowledge, steps);
  return steps;
}

std::vector<std::string> ExplainGoal(const ChartedPlay& play, const Goal& goal,
                                     const learner::Knowledge& knowledge,
                                     std::span<const std::string> teachers) {
  std::vector<std::string> lines;
  for (const SkillStep& step : SkillTree(play, goal, knowledge)) {
    const bool taught =
        step.skill && *step.skill < teachers.size() && !teachers[*step.skill].empty();
    const std::string source = taught       ? "taught by play " + teachers[*step.skill]
                               : step.skill ? "given"
                                            : "not learned yet";
    lines.push_back(fmt::format("{:4.1f} s  {:<56}  {}", step.achieved_s,
                                std::string(2 * step.depth, ' ') + ToText(step.goal), source));
  }
  if (!lines.empty()) return lines;
  const learner::Literal literal = learner::LiteralOf(goal);
  const Replay episode(play, literal, knowledge);
  const learner::Literal obstacle = learner::Explain(literal, episode, knowledge).obstacle;
  return {fmt::format(
      "{} cannot be explained: {} {}", ToText(goal), ToText(obstacle),
      episode.Matching(obstacle).empty() ? "was never true on film" : "is achieved by no skill")};
}

}  // namespace filmroom::sim_bridge
