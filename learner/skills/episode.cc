#include "learner/skills/episode.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "data/base/error.h"

namespace filmroom::learner {
namespace {

bool Compare(std::string_view sign, const Value& left, const Value& right) {
  if (sign.starts_with('=')) return left == right;
  if (sign.starts_with('/')) return !(left == right);
  if (!std::holds_alternative<double>(left) || !std::holds_alternative<double>(right)) return false;
  if (left == right) return sign.ends_with('=');
  return (std::get<double>(left) < std::get<double>(right)) == sign.starts_with('<');
}

const std::vector<Belief*>& NoBeliefs() {
  static const std::vector<Belief*> kNone;
  return kNone;
}

bool Matches(const Literal& pattern, const Literal& instance) {
  thread_local Bindings reused;
  reused.Truncate(0);
  return reused.Unify(pattern, instance);
}

InputError LimitExceeded(const Concept& definition, size_t limit, const std::string& things) {
  return {"concept " + definition.head.predicate.text(), "it passes the limit of " +
                                                             std::to_string(limit) + " " + things +
                                                             "; make the concepts narrower"};
}

}  // namespace

// One cycle's percepts, by their type and by their type and name, in their order.
class PerceptIndex {
 public:
  // A percept, and the next that may be wanted along with it.
  struct Link {
    const Percept* percept = nullptr;
    const Link* next = nullptr;
  };

  explicit PerceptIndex(std::span<const Percept> percepts) {
    links_.reserve(2 * percepts.size());
    for (size_t i = percepts.size(); i-- > 0;) {
      const Percept& percept = percepts[i];
      for (const Value* name : {&percept.name, static_cast<const Value*>(nullptr)}) {
        const Link*& first = buckets_[BucketOf(percept.type, name)];
        // Both keys may fall in one bucket, which must list the percept once.
        if (first == nullptr || first->percept != &percept)
          first = &links_.emplace_back(Link{&percept, first});
      }
    }
  }

  // The list may have other percepts too. With no name, it has all of the type.
  const Link* First(Symbol type, const Value* name) const { return buckets_[BucketOf(type, name)]; }

 private:
  static constexpr int kBucketBits = 8;

  // This is Fibonacci hashing of the symbols' addresses.
  static size_t BucketOf(Symbol type, const Value* name) {
    const Symbol* symbol = std::get_if<Symbol>(name);
    const uint64_t key =
        31 * std::hash<Symbol>()(type) + (symbol != nullptr ? std::hash<Symbol>()(*symbol) : 0);
    return (key * 0x9E3779B97F4A7C15) >> (64 - kBucketBits);
  }

  std::vector<Link> links_;
  std::array<const Link*, 1 << kBucketBits> buckets_{};
};

// Finds every way in which a concept is true in one cycle, by depth-first search over its parts.
class Episode::Matcher {
 public:
  Matcher(Episode& episode, std::span<const Percept> percepts)
      : episode_(episode), percepts_(percepts), now_(static_cast<double>(episode.now_)) {}

  // Returns whether anything new was believed.
  bool Match(IndexedQuery& query) {
    // Most of a play's concepts wait on a part that has never been true.
    const auto is_empty = [](const BeliefIndex* index) { return index->all.empty(); };
    if (std::ranges::any_of(query.relations, is_empty)) return false;
    query_ = &query;
    definition_ = query.definition;
    bindings_ = &query.bindings;
    found_new_ = false;
    MatchPercepts(0);
    for (Offer& offer : offers_) {
      if (episode_.FirstTrue(offer.choice, episode_.now_, episode_.now_) == nullptr)
        found_new_ |= episode_.Believe(*query_, offer.bindings, offer.support);
    }
    offers_.clear();
    return found_new_;
  }

 private:
  // The best match so far for one choice, which is a head whose last argument is left open.
  struct Offer {
    Literal choice;
    double value = 0;
    Bindings bindings;
    std::vector<const Belief*> support;
  };

  void KeepIfBest() {
    Literal choice = bindings_->Apply(definition_->head);
    choice.arguments.back() = {Symbol("?")};
    double value = 0;
    for (const auto& [factor, variable] : definition_->prefer) {
      const auto* number = std::get_if<double>(bindings_->Resolve(variable));
      if (number == nullptr) return;
      value += factor * *number;
    }
    const auto rival = std::ranges::find(offers_, choice, &Offer::choice);
    if (rival == offers_.end()) {
      offers_.push_back({choice, value, *bindings_, support_});
    } else if (value > rival->value) {
      *rival = {choice, value, *bindings_, support_};
    }
  }

  void MatchPercepts(size_t part) {
    if (part == definition_->percepts.size()) return MatchRelations(0);
    const PerceptPattern& pattern = definition_->percepts[part];
    const Value* known = bindings_->Resolve(pattern.name);
    const std::optional<Value> name = known != nullptr ? std::optional(*known) : std::nullopt;
    for (const auto* link = percepts_.First(pattern.type, known); link != nullptr;
         link = link->next) {
      const Percept& percept = *link->percept;
      if (percept.type != pattern.type || (name && !(*name == percept.name))) continue;
      const size_t checkpoint = BeginAttempt();
      if (Unify(pattern, percept)) MatchPercepts(part + 1);
      bindings_->Truncate(checkpoint);
    }
  }

  void MatchRelations(size_t part) {
    if (!definition_->tests.empty() && !Consistent(definition_->tests)) return;
    if (!definition_->constraints.empty() && !Consistent(definition_->constraints)) return;
    if (part == definition_->relations.size()) {
      if (!definition_->prefer.empty()) return KeepIfBest();
      found_new_ |= episode_.Believe(*query_, *bindings_, support_);
      return;
    }
    const Relation& relation = definition_->relations[part];
    const std::vector<Belief*>& candidates =
        query_->relations[part]->Candidates(relation.literal, *bindings_);
    // NOLINTNEXTLINE(modernize-loop-convert): a recursive concept adds to its own candidates
    for (size_t i = 0, count = candidates.size(); i < count; ++i) {
      const Belief& belief = *candidates[i];
      const size_t checkpoint = BeginAttempt();
      if (UnifyTime(relation.end, belief.end) && UnifyTime(relation.start, belief.start) &&
          bindings_->Unify(relation.literal, belief.literal)) {
        support_.push_back(&belief);
        MatchRelations(part + 1);
        support_.pop_back();
      }
      bindings_->Truncate(checkpoint);
    }
  }

  // Counts one more attempt to match, and returns the point to backtrack to.
  size_t BeginAttempt() {
    if (++matches_ > kMaxMatchesPerCycle)
      throw LimitExceeded(*definition_, kMaxMatchesPerCycle, "matches in a cycle");
    return bindings_->size();
  }

  bool Unify(const PerceptPattern& pattern, const Percept& percept) {
    return bindings_->Unify(pattern.name, percept.name) &&
           std::ranges::all_of(pattern.attributes, [&](const auto& wanted) {
             const auto given = std::ranges::find(percept.attributes, wanted.first,
                                                  &std::pair<Symbol, Value>::first);
             return given != percept.attributes.end() &&
                    bindings_->Unify(wanted.second, given->second);
           });
  }

  bool UnifyTime(const Term& term, int time) {
    return term == kNow ? time == episode_.now_ : bindings_->Unify(term, static_cast<double>(time));
  }

  // A comparison passes for now if one of its terms is still unbound.
  bool Consistent(const std::vector<Literal>& comparisons) const {
    const auto resolve = [&](const Term& term) {
      return term == kNow ? &now_ : bindings_->Resolve(term);
    };
    return std::ranges::all_of(comparisons, [&](const Literal& comparison) {
      const Value* left = resolve(comparison.arguments[0]);
      const Value* right = resolve(comparison.arguments[1]);
      return left == nullptr || right == nullptr ||
             Compare(comparison.predicate.text(), *left, *right);
    });
  }

  Episode& episode_;
  PerceptIndex percepts_;
  Value now_;
  size_t matches_ = 0;
  const IndexedQuery* query_ = nullptr;
  const Concept* definition_ = nullptr;
  Bindings* bindings_ = nullptr;
  std::vector<const Belief*> support_;
  std::vector<Offer> offers_;
  bool found_new_ = false;
};

Episode::Episode(InferencePlan plan) : recursive_(plan.recursive) {
  queries_.reserve(plan.queries.size());
  for (ConceptQuery& planned : plan.queries) {
    IndexedQuery& query = queries_.emplace_back(IndexedQuery{std::move(planned)});
    query.head = &by_predicate_[query.definition->head.predicate];
    for (const Relation& relation : query.definition->relations)
      query.relations.push_back(&by_predicate_[relation.literal.predicate]);
  }
}

void Episode::Observe(std::span<const Percept> percepts) {
  ++now_;
  Matcher matcher(*this, percepts);
  for (bool again = true; again;) {
    again = false;
    for (IndexedQuery& query : queries_) again |= matcher.Match(query);
    again &= recursive_;
  }
}

bool Episode::Believe(const IndexedQuery& query, Bindings& bindings,
                      const std::vector<const Belief*>& support) {
  const Concept& definition = *query.definition;
  BeliefIndex& index = *query.head;
  for (Belief* known : index.Candidates(definition.head, bindings)) {
    if (known->end >= now_ - 1 && bindings.Unify(definition.head, known->literal))
      return std::exchange(known->end, now_) != now_;
  }
  if (beliefs_.size() == kMaxBeliefs)
    throw LimitExceeded(definition, kMaxBeliefs, "beliefs in an episode");
  Belief& belief = beliefs_.emplace_back(
      Belief{bindings.Apply(definition.head), now_, now_, &definition, support});
  index.all.push_back(&belief);
  if (!belief.literal.arguments.empty())
    index.by_first[belief.literal.arguments.front().value].push_back(&belief);
  return true;
}

const std::vector<Belief*>& Episode::BeliefIndex::Candidates(const Literal& pattern,
                                                             const Bindings& bindings) const {
  if (all.empty() || pattern.arguments.empty()) return all;
  const Value* first = bindings.Resolve(pattern.arguments.front());
  if (first == nullptr) return all;
  const auto some = by_first.find(*first);
  return some == by_first.end() ? NoBeliefs() : some->second;
}

const std::vector<Belief*>& Episode::Candidates(const Literal& pattern) const {
  const auto index = by_predicate_.find(pattern.predicate);
  return index == by_predicate_.end() ? NoBeliefs() : index->second.Candidates(pattern, {});
}

std::vector<const Belief*> Episode::Matching(const Literal& pattern) const {
  std::vector<const Belief*> matching;
  for (const Belief* belief : Candidates(pattern)) {
    if (Matches(pattern, belief->literal)) matching.push_back(belief);
  }
  return matching;
}

const Belief* Episode::FirstTrue(const Literal& pattern, int from, int to) const {
  for (const Belief* belief : Candidates(pattern)) {
    if (belief->end >= from && belief->start <= to && Matches(pattern, belief->literal))
      return belief;
  }
  return nullptr;
}

}  // namespace filmroom::learner
