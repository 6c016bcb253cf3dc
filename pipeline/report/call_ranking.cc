#include "pipeline/report/call_ranking.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/scouting/gains.h"
#include "pipeline/report/table_parts.h"

namespace filmroom::report {
namespace {

using labeling::CategoryGroup;
using labeling::PlayIndices;
using labeling::PlayView;

std::string RankingTitle(const std::string& us, const std::string& them) {
  return us + " against " + them;
}

// A run and a pass can have the same name, as the two halves of a run-pass option do.
std::string TrialName(PlayType type, const RankedCall& call) {
  return fmt::format("{} {}", Name(type), call.name);
}

class CallRanker {
 public:
  CallRanker(const Tabulator& library, const std::string& us, const std::string& them)
      : library_(library), views_(library.views()), title_(RankingTitle(us, them)) {
    for (const size_t i : library.plays()) {
      const Tags& tags = views_[i].play.tags;
      if (Lowercase(tags.team) == Lowercase(us)) ours_.push_back(i);
      if (Lowercase(tags.opponent) == Lowercase(them)) defenses_.push_back(i);
    }
    std::ranges::sort(ours_);
    std::ranges::sort(defenses_);
  }

  const PlayIndices& defenses() const { return defenses_; }

  RankedCalls Rank(PlayType type) const {
    // A call sheet has room for about this many of each type, so the most-run are taken.
    constexpr size_t kMaxCalls = 12;
    const labeling::Trait trait =
        type == PlayType::kRun ? labeling::FrontTrait() : labeling::CoverageTrait();
    const labeling::WordOf look_of = PrevailingWords(trait, views_, defenses_);
    RankedCalls ranked{type, MainLooks(look_of)};
    const auto met_their_look = [&](size_t i) {
      return std::ranges::binary_search(defenses_, i) ||
             std::ranges::count(ranked.looks, Lowercase(look_of(views_[i].play)), Lowercase) > 0;
    };
    const labeling::CategoryOf call_of = [type](const PlayView& view) {
      return labeling::Category{view.play.chart.call.type == type ? labeling::CallKey(view.play)
                                                                  : ""};
    };
    std::map<std::string, PlayIndices> by_others;
    for (CategoryGroup& group : GroupByCategory(views_, defenses_, call_of)) {
      std::erase_if(group.plays, [&](size_t i) { return std::ranges::binary_search(ours_, i); });
      by_others[Lowercase(group.label)] = std::move(group.plays);
    }
    std::vector<CategoryGroup> groups = GroupByCategory(views_, ours_, call_of);
    PlayIndices of_type;
    for (const CategoryGroup& group : groups)
      of_type.insert(of_type.end(), group.plays.begin(), group.plays.end());
    const double average_yd = MeanGain(views_, of_type).value_or(0);
    groups.resize(std::min(groups.size(), kMaxCalls));
    for (const CategoryGroup& group : groups) {
      PlayIndices matching;
      PlayIndices rest;
      for (const size_t i : group.plays) (met_their_look(i) ? matching : rest).push_back(i);
      const PlayIndices& others = by_others[Lowercase(group.label)];
      const std::string label = fmt::format("the {} {}", Name(type), group.label);
      RankedCall call{group.label, library_.TallyOf({title_}, label, group.plays),
                      library_.TallyOf({title_}, label + ", against their looks", matching),
                      library_.TallyOf({title_}, label + ", by other offenses", others)};
      matching.insert(matching.end(), others.begin(), others.end());
      call.estimate =
          labeling::EstimateGain(average_yd, GainsOf(views_, matching), GainsOf(views_, rest));
      ranked.calls.push_back(std::move(call));
    }
    std::ranges::stable_sort(ranked.calls, std::greater(),
                             [](const RankedCall& call) { return call.estimate.mean_yd; });
    return ranked;
  }

 private:
  // The fewest of their commonest looks that make up half of their snaps.
  std::vector<std::string> MainLooks(labeling::WordOf look_of) const {
    const std::vector<CategoryGroup> groups = GroupByCategory(views_, defenses_, ByWord(look_of));
    int lead_of_rest = 0;
    for (const CategoryGroup& group : groups) lead_of_rest += Count(group.plays);
    std::vector<std::string> looks;
    for (const CategoryGroup& group : groups) {
      if (lead_of_rest <= 0) break;
      looks.push_back(group.label);
      lead_of_rest -= 2 * Count(group.plays);
    }
    return looks;
  }

  const Tabulator& library_;
  std::span<const PlayView> views_;
  std::string title_;
  PlayIndices ours_;
  PlayIndices defenses_;
};

const PlaySet* FindInRanking(const CallRanking& ranking, std::string_view title) {
  for (const RankedCalls& ranked : ranking.by_type) {
    for (const RankedCall& call : ranked.calls) {
      for (const Tally* tally : {&call.all, &call.against_looks, &call.by_others}) {
        if (const PlaySet* set = FindInTally(*tally, title)) return set;
      }
    }
  }
  return nullptr;
}

}  // namespace

CallRanking RankCalls(std::shared_ptr<const pipeline::Catalog> catalog, const std::string& us,
                      const std::string& them) {
  const Tabulator library(pipeline::Select(std::move(catalog), {}));
  const CallRanker ranker(library, us, them);
  return {us, them, {ranker.Rank(PlayType::kRun), ranker.Rank(PlayType::kPass)}, ranker.defenses()};
}

pipeline::CallTrials TrialsFor(const CallRanking& ranking, const pipeline::Catalog& catalog) {
  std::vector<pipeline::CallTrials::Call> calls;
  for (const RankedCalls& ranked : ranking.by_type) {
    for (const RankedCall& call : ranked.calls)
      calls.push_back({TrialName(ranked.type, call), call.all.all.plays});
  }
  return pipeline::SampleTrials({std::move(calls), ranking.defenses}, catalog);
}

void AddSimulated(std::span<const sim_bridge::PlayRecord> records, CallRanking& ranking) {
  for (RankedCalls& ranked : ranking.by_type) {
    for (RankedCall& call : ranked.calls) {
      const auto record =
          std::ranges::find(records, TrialName(ranked.type, call), &sim_bridge::PlayRecord::play);
      if (record != records.end()) call.simulated = *record;
    }
    std::ranges::stable_sort(ranked.calls, std::greater(), [](const RankedCall& call) {
      return call.simulated ? call.simulated->net_yd.mean : std::numeric_limits<double>::lowest();
    });
  }
}

std::optional<PlaySet> FindRankingFigure(const std::shared_ptr<const pipeline::Catalog>& catalog,
                                         std::string_view title) {
  std::set<std::string> offenses;
  std::set<std::string> defenses;
  for (const pipeline::Entry& entry : catalog->entries) {
    if (title.starts_with(entry.play.tags.team)) offenses.insert(entry.play.tags.team);
    defenses.insert(entry.play.tags.opponent);
    defenses.insert(entry.play.tags.team);
  }
  for (const std::string& us : offenses) {
    for (const std::string& them : defenses) {
      if (!title.starts_with(RankingTitle(us, them) + ": ")) continue;
      const CallRanking ranking = RankCalls(catalog, us, them);
      if (const PlaySet* set = FindInRanking(ranking, title)) return *set;
    }
  }
  return std::nullopt;
}

}  // namespace filmroom::report
