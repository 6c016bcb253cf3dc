#include "learner/skills/episode.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "data/model/error.h"
#include "data/model/statistics.h"

namespace filmroom::learner {
namespace {

bool Compare(const std::string& sign, const Value& left, const Value& right) {
  if (sign == "=") return left == right;
  if (sign == "/=") return left != right;
  if (!std::holds_alternative<double>(left) || !std::holds_alternative<double>(right)) return false;
  if (left == right) return sign.ends_with('=');
  return (left < right) == sign.starts_with('<');
}

}  // namespace

// Finds every way in which one concept is true now, by depth-first search over its parts.
class Episode::Matcher {
 public:
  Matcher(const Episode& episode, int definition, std::span<const Percept> percepts)
      : episode_(episode),
        index_(definition),
        definition_(episode.concepts_[definition]),
        percepts_(percepts),
        now_(static_cast<double>(episode.now_)) {}

  std::vector<Belief> FindAll() {
    MatchPercepts(0);
    return std::move(found_);
  }

 private:
  void MatchPercepts(size_t part) {
    if (part == definition_.percepts.size()) return MatchRelations(0);
    const PerceptPattern& pattern = definition_.percepts[part];
    for (const Percept& percept : percepts_) {
      const size_t mark = bindings_.size();
      if (Unify(pattern, percept)) MatchPercepts(part + 1);
      bindings_.CutBackTo(mark);
    }
  }

  void MatchRelations(size_t part) {
    if (!Consistent(definition_.tests) || !Consistent(definition_.constraints)) return;
    if (part == definition_.relations.size()) {
      found_.push_back(
          {bindings_.Apply(definition_.head), episode_.now_, episode_.now_, index_, support_});
      return;
    }
    const Relation& relation = definition_.relations[part];
    for (const Belief* belief : episode_.Candidates(relation.literal, bindings_)) {
      const size_t mark = bindings_.size();
      if (UnifyTime(relation.end, belief->end) && UnifyTime(relation.start, belief->start) &&
          bindings_.Unify(relation.literal, belief->literal)) {
        support_.push_back(belief);
        MatchRelations(part + 1);
        support_.pop_back();
      }
      bindings_.CutBackTo(mark);
    }
  }

  bool Unify(const PerceptPattern& pattern, const Percept& percept) {
    return pattern.type == percept.type && bindings_.Unify(pattern.name, percept.name) &&
           std::ranges::all_of(pattern.attributes, [&](const auto& wanted) {
             const auto given = std::ranges::find(percept.attributes, wanted.first,
                                                  &std::pair<std::string, Value>::first);
             return given != percept.attributes.end() &&
                    bindings_.Unify(wanted.second, given->second);
           });
  }

  bool UnifyTime(const Term& term, int time) {
    return term == kNow ? time == episode_.now_ : bindings_.Unify(term, static_cast<double>(time));
  }

  // A comparison whose terms are not all bound yet cannot fail yet.
  bool Consistent(const std::vector<Literal>& comparisons) const {
    const auto resolve = [&](const Term& term) {
      return term == kNow ? &now_ : bindings_.Resolve(term);
    };
    return std::ranges::all_of(comparisons, [&](const Literal& comparison) {
      const Value* left = resolve(comparison.arguments[0]);
      const Value* right = resolve(comparison.arguments[1]);
      return left == nullptr || right == nullptr || Compare(comparison.predicate, *left, *right);
    });
  }

  const Episode& episode_;
  int index_;
  const Concept& definition_;
  std::span<const Percept> percepts_;
  Value now_;
  Bindings bindings_;
  std::vector<const Belief*> support_;
  std::vector<Belief> found_;
};

Episode::Episode(std::vector<Concept> concepts)
    : concepts_(std::move(concepts)), order_(concepts_.size()) {
  // A predicate's level is one more than its highest relation's. Only a cycle keeps levels rising.
  std::unordered_map<std::string, int> levels;
  recursive_ = true;
  for (size_t round = 0; recursive_ && round <= std::min<size_t>(concepts_.size(), 64); ++round) {
    recursive_ = false;
    for (const Concept& definition : concepts_) {
      for (const Relation& relation : definition.relations) {
        const int least = levels[relation.literal.predicate] + 1;
        int& level = levels[definition.head.predicate];
        recursive_ |= level < least;
        level = std::max(level, least);
      }
    }
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, [&](int i) { return levels[concepts_[i].head.predicate]; });
}

void Episode::Observe(std::span<const Percept> percepts) {
  ++now_;
  for (bool again = true; again;) {
    again = false;
    for (const int definition : order_) {
      for (Belief& belief : Matcher(*this, definition, percepts).FindAll()) {
        again |= Believe(std::move(belief)) && recursive_;
      }
    }
  }
}

bool Episode::Believe(Belief&& belief) {
  for (Belief* known : Candidates(belief.literal, {})) {
    if (known->end >= now_ - 1 && known->literal.arguments == belief.literal.arguments) {
      return std::exchange(known->end, now_) != now_;
    }
  }
  if (beliefs_.size() == kMostBeliefs) {
    throw InputError("concept " + belief.literal.predicate,
                     "one episode has over " + std::to_string(kMostBeliefs) +
                         " beliefs; make the concepts narrower");
  }
  Belief& stored = beliefs_.emplace_back(std::move(belief));
  Shelf& shelf = shelves_[stored.literal.predicate];
  shelf.all.push_back(&stored);
  if (!stored.literal.arguments.empty())
    shelf.by_first[stored.literal.arguments.front().value].push_back(&stored);
  return true;
}

std::span<Belief* const> Episode::Candidates(const Literal& pattern,
                                             const Bindings& bindings) const {
  const auto shelf = shelves_.find(pattern.predicate);
  if (shelf == shelves_.end()) return {};
  const Value* first =
      pattern.arguments.empty() ? nullptr : bindings.Resolve(pattern.arguments.front());
  if (first == nullptr) return shelf->second.all;
  const auto some = shelf->second.by_first.find(*first);
  return some == shelf->second.by_first.end() ? std::span<Belief* const>() : some->second;
}

std::vector<const Belief*> Episode::Matching(const Literal& pattern) const {
  std::vector<const Belief*> matching;
  for (const Belief* belief : Candidates(pattern, {})) {
    if (Bindings().Unify(pattern, belief->literal)) matching.push_back(belief);
  }
  return matching;
}

const Belief* Episode::FirstTrue(const Literal& pattern, int from, int to) const {
  for (const Belief* belief : Matching(pattern)) {
    if (belief->end >= from && belief->start <= to) return belief;
  }
  return nullptr;
}

}  // namespace filmroom::learner
