#include "sim_bridge/coaching.h"

#include <fmt/core.h>

#include "learner/skills/episode.h"
#include "learner/skills/explanation.h"
#include "sim_bridge/playbook/senses.h"

namespace filmroom::sim_bridge {
namespace {

learner::Trace TraceOf(const Play& play) {
  Senses senses;
  learner::Trace trace;
  for (const PerceptualState& state : play.percepts) trace.push_back(senses.Perceive(state));
  return trace;
}

struct Outline {
  void Add(const learner::Explanation& explanation, int depth) {
    std::string source = "not learned yet";
    if (explanation.basis == learner::Explanation::Basis::kKnownSkill) {
      const size_t index = explanation.skill - knowledge.skills.data();
      source = index < teachers.size() && !teachers[index].empty()
                   ? "taught by play " + teachers[index]
                   : "given";
    }
    lines.push_back(fmt::format("{:4.1f} s  {:<56}  {}", explanation.belief->start * kTickS,
                                std::string(2 * depth, ' ') + ToText(explanation.belief->literal),
                                source));
    for (const learner::Explanation& step : explanation.steps) Add(step, depth + 1);
  }

  const learner::Knowledge& knowledge;
  std::span<const std::string> teachers;
  std::vector<std::string> lines;
};

}  // namespace

std::vector<learner::UnexplainedGoal> LearnFromPlay(const Play& play,
                                                    learner::Knowledge& knowledge) {
  std::vector<learner::Literal> goals;
  for (const PlayerChart& player : play.chart.players) {
    if (!player.goal.name.empty()) goals.push_back(learner::LiteralOf(player.goal));
  }
  return learner::Learn(TraceOf(play), goals, knowledge);
}

std::vector<std::string> ExplainGoal(const Play& play, const Goal& goal,
                                     const learner::Knowledge& knowledge,
                                     std::span<const std::string> teachers) {
  const learner::Literal literal = learner::LiteralOf(goal);
  learner::Episode episode(learner::FocusOn({&literal, 1}, knowledge));
  for (const std::vector<learner::Percept>& percepts : TraceOf(play)) episode.Observe(percepts);
  const auto [explanation, obstacle] = learner::Explain(literal, episode, knowledge);
  if (!explanation) {
    return {fmt::format(
        "{} cannot be explained: {} {}", ToText(goal), ToText(obstacle),
        episode.Matching(obstacle).empty() ? "was never true on film" : "is achieved by no skill")};
  }
  Outline outline{knowledge, teachers};
  outline.Add(*explanation, 0);
  return std::move(outline.lines);
}

}  // namespace filmroom::sim_bridge
