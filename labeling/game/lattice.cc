#include "labeling/game/lattice.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "data/base/statistics.h"
#include "labeling/game/priors.h"

namespace filmroom::labeling {
namespace {

// The search must keep what any kind of game needs, so it weighs the three kinds of link evenly
// enough for all of them.
constexpr double kSearchMissing = 0.15;
constexpr double kSearchUnrelated = 0.15;
constexpr int kMaxEntryDistanceYd = 25;

// Situations with their forward weights, numbered as they first come.
class Frontier {
 public:
  int Add(const Situation& situation, double weight) {
    const Placement& ball = situation.ball;
    const int side = (static_cast<int>(ball.type) * 2 + ball.team) * 2 + (ball.rightward ? 1 : 0);
    const int key =
        ((side * 256 + ball.yards_to_goal) * 8 + situation.down) * 256 + situation.distance;
    const auto [entry, is_new] = numbers_.try_emplace(key, Count(situations));
    if (is_new) {
      situations.push_back(situation);
      weights.push_back(0);
    }
    weights[entry->second] += weight;
    return entry->second;
  }

  std::vector<Situation> situations;
  std::vector<double> weights;

 private:
  std::unordered_map<int, int> numbers_;
};

class LatticeBuilder {
 public:
  LatticeBuilder(const Field& field, const LatticeOptions& options)
      : field_(field),
        options_(options),
        unseen_({}, {}, false),
        anywhere_(CandidatesOf({}, field)) {
    for (Candidate& candidate : anywhere_) candidate.likelihood = 1;
  }

  void AddPlay(const PlayEvidence& play, bool before_no_play) {
    const Chances only_kind{play.chances.kinds};
    LatticeLayer layer{PlayModel(play.chances, play.typed, before_no_play),
                       PlayModel(only_kind, play.typed, before_no_play)};
    std::vector<Candidate> candidates = CandidatesOf(play, field_);
    // Scaling these changes no posterior. Each is scaled by the play's kind too, for the search.
    double best = 0;
    for (const Candidate& candidate : candidates)
      best = std::max(best, candidate.likelihood * Plausibility(candidate.ball, layer));
    for (Candidate& candidate : candidates) candidate.likelihood /= best;
    std::erase_if(candidates, [&](const Candidate& candidate) {
      return candidate.likelihood * Plausibility(candidate.ball, layer) < 1e-4;
    });

    Frontier next;
    if (!layers.empty()) Link(candidates, play.typed, next);
    std::vector<double> entries = Enter(candidates, play.typed, next);
    Prune(next, entries, layer);
    layers.push_back(std::move(layer));
    last_play_ = &play;
  }

  std::vector<LatticeLayer> layers;

 private:
  // The most that the play's kind can favor a placement.
  double Plausibility(const Placement& ball, const LatticeLayer& layer) const {
    return std::max(KindWeights({ball, 1}, layer.as_read, field_).total(),
                    KindWeights({ball, field_.downs}, layer.as_read, field_).total());
  }

  // Adds the edges from one situation to each of the candidates.
  void Extend(int number, const Situation& from, double weight, const PlayModel& play,
              std::span<const Candidate> candidates, const TypedEvidence& typed, double min_share,
              Frontier& frontier, std::vector<LatticeEdge>& edges) {
    const double reach = weight * KindWeights(from, play, field_).total();
    for (const auto& [ball, likelihood] : candidates) {
      if (reach * likelihood < 10 * min_share) continue;
      ListTransitions(from, play, ball, field_, transitions_);
      for (const Transition& transition : transitions_) {
        const double own = transition.weight * likelihood * DownLikelihood(typed, transition.next);
        if (weight * own >= min_share)
          edges.push_back(
              {number, frontier.Add(transition.next, weight * own), own, transition.account});
      }
    }
  }

  void Link(std::span<const Candidate> candidates, const TypedEvidence& typed, Frontier& next) {
    // A missing snap's own gain will cost about this much again.
    constexpr double kMissingMargin = 100;
    LatticeLayer& last = layers.back();
    const double min_share = options_.min_edge_share;
    Frontier missing;
    for (int i = 0; i + 1 < Count(last.nodes); ++i) {
      const Situation& from = last.nodes[i].situation;
      const PlayModel& play = last_play_->IsAsRead(from.ball) ? last.as_read : last.reversed;
      Extend(i, from, weights_[i], play, candidates, typed, min_share, next, last.to_next);
      Extend(i, from, kSearchMissing * weights_[i], play, anywhere_, {}, kMissingMargin * min_share,
             missing, last.to_missing);
    }
    last.missing_situations = Count(missing.situations);
    for (int i = 0; i < last.missing_situations; ++i)
      Extend(i, missing.situations[i], missing.weights[i], unseen_, candidates, typed, min_share,
             next, last.from_missing);
  }

  // Adds the situations that need no play before them, and returns every situation's entry weight.
  std::vector<double> Enter(std::span<const Candidate> candidates, const TypedEvidence& typed,
                            Frontier& next) const {
    std::vector<double> entries;
    const auto enter = [&](const Situation& situation, double likelihood) {
      const double weight =
          UsualSituation(situation, field_) * likelihood * DownLikelihood(typed, situation);
      if (weight * kSearchUnrelated < options_.min_edge_share / 1000) return;
      const int number = next.Add(situation, kSearchUnrelated * weight);
      entries.resize(next.situations.size());
      entries[number] = weight;
    };
    for (const auto& [ball, likelihood] : candidates) {
      if (ball.type != SnapType::kDown) enter({ball}, likelihood);
      for (int down = 1; down <= field_.downs; ++down) {
        for (int distance = 1; distance <= std::min(kMaxEntryDistanceYd, ball.yards_to_goal);
             ++distance)
          enter({ball, down, distance}, likelihood);
      }
    }
    entries.resize(next.situations.size());
    return entries;
  }

  // Keeps the situations that best explain the game so far, this play's kind included.
  void Prune(const Frontier& next, std::span<const double> entries, LatticeLayer& layer) {
    std::vector<double> merits;
    for (size_t i = 0; i < next.situations.size(); ++i)
      merits.push_back(next.weights[i] *
                       KindWeights(next.situations[i], layer.as_read, field_).total());
    std::vector<int> kept(merits.size());
    std::iota(kept.begin(), kept.end(), 0);
    const auto last_kept = kept.begin() + std::min(options_.beam_width, Count(kept));
    std::ranges::partial_sort(kept, last_kept, {}, [&](int i) { return std::pair(-merits[i], i); });
    kept.erase(last_kept, kept.end());

    const double total = std::accumulate(merits.begin(), merits.end(), 0.0);
    std::vector<int> numbers(merits.size(), -1);
    weights_.clear();
    for (const int i : kept) {
      numbers[i] = Count(layer.nodes);
      layer.nodes.push_back(
          {next.situations[i], entries[i], KindWeights(next.situations[i], layer.as_read, field_)});
      weights_.push_back(next.weights[i] / total);
    }
    LatticeNode& rest = layer.nodes.emplace_back(LatticeNode{.entry = 1});
    for (size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] >= 0) continue;
      const ChancesOf<PlayKind> kinds = KindWeights(next.situations[i], layer.as_read, field_);
      for (size_t kind = 0; kind < kinds.values.size(); ++kind)
        rest.exits.values.at(kind) += entries[i] * kinds.values.at(kind);
    }
    if (layers.empty()) return;
    for (std::vector<LatticeEdge>* edges : {&layers.back().to_next, &layers.back().from_missing}) {
      for (LatticeEdge& edge : *edges) edge.to = numbers[edge.to];
      std::erase_if(*edges, [](const LatticeEdge& edge) { return edge.to < 0; });
    }
  }

  const Field& field_;
  const LatticeOptions& options_;
  PlayModel unseen_;
  std::vector<Candidate> anywhere_;
  const PlayEvidence* last_play_ = nullptr;
  std::vector<double> weights_;          // the forward weights of the last layer's nodes
  std::vector<Transition> transitions_;  // kept only to save allocations
};

}  // namespace

std::vector<LatticeLayer> BuildLattice(std::span<const PlayEvidence> plays, const Field& field,
                                       const LatticeOptions& options) {
  LatticeBuilder builder(field, options);
  for (size_t i = 0; i < plays.size(); ++i)
    builder.AddPlay(plays[i], i + 1 < plays.size() && plays[i + 1].after_no_play);
  return std::move(builder.layers);
}

}  // namespace filmroom::labeling
