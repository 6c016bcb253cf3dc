#include "learner/skills/explanation.h"

#include <algorithm>

#include "learner/skills/start_conditions.h"

namespace filmroom::learner {
namespace {

using Basis = Explanation::Basis;

constexpr size_t kMaxExplanationDepth = 32;
constexpr size_t kMaxAttempts = 100'000;

class Explainer {
 public:
  Explainer(const Episode& episode, std::span<const Skill> skills)
      : episode_(episode), skills_(skills) {}

  // Explains how a belief came to be true, in the cycles from `from` on.
  std::optional<Explanation> Explain(const Belief& belief, int from) {
    if (std::ranges::count(open_, &belief) > 0 || open_.size() == kMaxExplanationDepth ||
        ++attempts_ > kMaxAttempts)
      return std::nullopt;
    open_.push_back(&belief);
    std::optional<Explanation> explanation = BySkills(belief, from);
    if (!explanation) explanation = ByConcept(belief, from);
    open_.pop_back();
    if (!explanation && obstacle_ == nullptr) obstacle_ = &belief;
    if (explanation) obstacle_ = nullptr;
    return explanation;
  }

  const Belief* obstacle() const { return obstacle_; }

 private:
  using PartAndBelief = std::pair<Explanation::Part, const Belief*>;

  std::optional<Explanation> BySkills(const Belief& belief, int from) {
    std::optional<Explanation> chained;
    for (const Skill& skill : skills_) {
      if (skill.head.predicate != belief.literal.predicate) continue;
      // The skill is tried from each cycle in turn, to find when its start conditions came true.
      for (int began = from; began <= std::max(belief.start - 1, from); ++began) {
        const auto bindings = StartsAt(skill, belief.literal, episode_, began);
        if (!bindings) continue;
        auto explanation = BySkill(belief, skill, *bindings, from, began);
        if (explanation && explanation->basis == Basis::kKnownSkill) return explanation;
        if (!chained) chained = std::move(explanation);
        break;
      }
    }
    return chained;
  }

  std::optional<Explanation> BySkill(const Belief& belief, const Skill& skill, Bindings bindings,
                                     int from, int began) {
    std::vector<PartAndBelief> parts;
    for (const Literal& condition : skill.start) {
      const Belief* met = episode_.FirstTrue(bindings.Apply(condition), began, began);
      parts.push_back({{parts.size(), met->start}, met});
    }
    int time = began;
    for (const Literal& subgoal : skill.subgoals) {
      const Belief* met = episode_.FirstTrue(bindings.Apply(subgoal), time, belief.start);
      if (met == nullptr || !bindings.Unify(subgoal, met->literal)) return std::nullopt;
      time = std::max(time, met->start);
      parts.push_back({{parts.size(), time}, met});
    }
    return Compose({began == from ? Basis::kKnownSkill : Basis::kSkill, &belief, &skill}, parts,
                   from);
  }

  std::optional<Explanation> ByConcept(const Belief& belief, int from) {
    std::vector<PartAndBelief> parts;
    for (const Belief* support : belief.support)
      parts.push_back({{parts.size(), support->start}, support});
    auto explanation = Compose({Basis::kConcept, &belief}, parts, from);
    // If none of the belief's parts was achieved in this interval, the concept cannot explain it.
    return explanation && !explanation->steps.empty() ? explanation : std::nullopt;
  }

  // Splits the cycles from `from` on at the times when the parts were achieved, and explains each
  // part within its own interval.
  std::optional<Explanation> Compose(Explanation explanation, std::vector<PartAndBelief> parts,
                                     int from) {
    std::ranges::stable_sort(parts, {},
                             [](const PartAndBelief& found) { return found.first.achieved; });
    int time = from;
    for (const auto& [part, belief] : parts) {
      if (part.achieved <= from) {
        explanation.given.push_back(part);
        continue;
      }
      std::optional<Explanation> step = Explain(*belief, time);
      if (!step) return std::nullopt;
      explanation.achieved.push_back(part);
      explanation.steps.push_back(*std::move(step));
      time = part.achieved;
    }
    return explanation;
  }

  const Episode& episode_;
  std::span<const Skill> skills_;
  std::vector<const Belief*> open_;  // the stack of beliefs being explained, to stop cycles
  const Belief* obstacle_ = nullptr;
  size_t attempts_ = 0;
};

// Follows a literal that was never true down its first definition, to the lowest part that was
// never true. If all of its parts were, it is their timing that failed.
Literal MissingBelief(Literal missing, const Episode& episode, std::span<const Concept> concepts) {
  for (size_t depth = 0; depth < kMaxExplanationDepth; ++depth) {
    Bindings bindings;
    const auto definition = std::ranges::find_if(concepts, [&](const Concept& candidate) {
      bindings.Truncate(0);
      return bindings.Unify(candidate.head, missing);
    });
    if (definition == concepts.end()) break;
    const auto part = std::ranges::find_if(definition->relations, [&](const Relation& relation) {
      return episode.FirstTrue(bindings.Apply(relation.literal), 0, episode.now()) == nullptr;
    });
    if (part == definition->relations.end()) break;
    missing = bindings.Apply(part->literal);
  }
  return missing;
}

}  // namespace

ExplanationResult Explain(const Literal& goal, const Episode& episode, const Knowledge& knowledge) {
  const Belief* belief = episode.FirstTrue(goal, 0, episode.now());
  if (belief == nullptr) return {std::nullopt, MissingBelief(goal, episode, knowledge.concepts)};
  Explainer explainer(episode, knowledge.skills);
  std::optional<Explanation> explanation = explainer.Explain(*belief, 0);
  return {std::move(explanation),
          explainer.obstacle() != nullptr ? explainer.obstacle()->literal : goal};
}

}  // namespace filmroom::learner
