#include "pipeline/batch/decision_update.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>
#include <set>

#include "data/base/digest.h"
#include "data/library/result_cache.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/decisions/designs.h"

namespace filmroom::library {

void Members(Either<RuleEvidence> auto& evidence, auto& visit) {
  auto& [play, player, followed] = evidence;
  visit(play, player, followed);
}

void Members(Either<DecisionRule> auto& rule, auto& visit) {
  auto& [choice, team, design, words, notation, evidence] = rule;
  visit(choice, team, design, words, notation, evidence);
}

void Members(Either<Design> auto& design, auto& visit) {
  auto& [name, team, words, text, plays] = design;
  visit(name, team, words, text, plays);
}

}  // namespace filmroom::library

namespace filmroom::pipeline {
namespace {

// What one question's answers teach, or one pool's downs.
struct DecisionPart {
  Decisions decisions;
  std::vector<std::string> names;  // that its designs took
};

void Members(library::Either<DecisionPart> auto& part, auto& visit) {
  visit(part.decisions.rules, part.decisions.designs, part.names);
}

// The source of one part.
struct PartSource {
  std::string name;
  std::string down_digests;
  std::optional<sim_bridge::Question> question;
  std::vector<sim_bridge::FilmedChoice> answers;
  std::vector<std::string> packed_downs;

  // A design takes a name that is not among `names`.
  DecisionPart Learn(std::set<std::string> names, Observer& observer) const {
    const StageTimer timer(question ? "rules" : "designs", observer);
    if (question) return {{RulesFor(*question, answers)}};
    std::vector<sim_bridge::FilmedDown> downs;
    downs.reserve(packed_downs.size());
    for (const std::string& packed : packed_downs) library::Unpacker{packed}(downs.emplace_back());
    DecisionPart part;
    AddDesigns(std::move(downs), names, part.decisions);
    part.names.assign(names.begin(), names.end());
    return part;
  }
};

// The questions come first, and then the pools, each in order.
std::vector<PartSource> SourcesOf(std::vector<PlayLesson> lessons) {
  std::vector<PartSource> sources;
  sources.reserve(sim_bridge::kQuestions.size());
  for (const sim_bridge::Question question : sim_bridge::kQuestions)
    sources.push_back({.name = std::string(Name(question)), .question = question});
  std::map<sim_bridge::Pool, PartSource> pools;
  for (PlayLesson& lesson : lessons) {
    if (lesson.down.empty()) continue;
    for (sim_bridge::FilmedChoice& choice : lesson.choices) {
      PartSource& source = sources.at(static_cast<size_t>(choice.question));
      source.down_digests += lesson.down_digest;
      source.answers.push_back(std::move(choice));
    }
    pools[lesson.pool].down_digests += lesson.down_digest;
    pools[lesson.pool].packed_downs.push_back(std::move(lesson.down));
  }
  for (auto& [pool, source] : pools) {
    source.name = Digest(library::Pack(pool));
    sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace

Decisions UpdateDecisions(std::vector<PlayLesson> lessons, const library::Library& library,
                          const std::string& program, Observer& observer) {
  const std::vector<PartSource> sources = SourcesOf(std::move(lessons));
  library::ResultCache cache(DerivedFolder(library) / "decisions.h5");
  std::vector<DecisionPart> parts(sources.size());
  tbb::parallel_for(size_t{0}, sources.size(), [&](size_t i) {
    const std::string basis = Digest(program + sources[i].down_digests);
    std::optional<DecisionPart> kept = cache.Find<DecisionPart>(sources[i].name, basis);
    if (kept) {
      parts[i] = *std::move(kept);
      return;
    }
    parts[i] = sources[i].Learn({}, observer);
    cache.Put(sources[i].name, basis, parts[i]);
  });
  cache.Save([&](const std::string& name) {
    return std::ranges::find(sources, name, &PartSource::name) != sources.end();
  });

  Decisions decisions;
  std::set<std::string> names;
  for (size_t i = 0; i < parts.size(); ++i) {
    // Two pools want one name only if their teams' and calls' names run together alike.
    if (std::ranges::any_of(parts[i].names, [&](const auto& name) { return names.contains(name); }))
      parts[i] = sources[i].Learn(names, observer);
    names.insert(parts[i].names.begin(), parts[i].names.end());
    std::ranges::move(parts[i].decisions.rules, std::back_inserter(decisions.rules));
    std::ranges::move(parts[i].decisions.designs, std::back_inserter(decisions.designs));
  }
  return decisions;
}

}  // namespace filmroom::pipeline
