#include "pipeline/catalog/similarity.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/model/statistics.h"
#include "data/model/text.h"

namespace filmroom::pipeline {
namespace {

constexpr size_t kAllMoments = Stroke().size();

// Two snaps of one formation differ by their splits, and two runs of one play a little more.
constexpr double kSameFormationYd = 1.5;
constexpr double kSamePlayYd = 1.8;
// More examples of one name in one set add little, and would make listing grow as the square.
constexpr int kMostExamples = 4;

// A name that says left or right is wrong for the mirror image.
bool NamesASide(const std::string& name) {
  const std::string lower = Lowercase(name);
  return std::ranges::any_of(Split(lower, ' '), [](std::string_view word) {
    return word == "l" || word == "r" || word == "lt" || word == "rt" || word == "left" ||
           word == "right";
  });
}

// Plays can look the same only if these words are the same. Flipping a play leaves them as they
// are.
std::string ShapeOf(const Chart& chart, bool whole_play) {
  std::string receivers = chart.formation.receivers;
  std::ranges::sort(receivers);
  return receivers + std::string(Name(chart.formation.backfield)) +
         (whole_play ? std::string(Name(chart.call.type)) + chart.call.scheme : "");
}

std::string SetOf(const Entry& entry, const Catalog& catalog, bool whole_play) {
  const Game& game = catalog.games[entry.game];
  const std::string& team = entry.play.tags.team;
  const bool named =
      std::ranges::any_of(game.notes.names, [&](const auto& name) { return name.second == team; });
  return (named ? "" : game.name) + "/" + Lowercase(team) + "/" +
         ShapeOf(entry.play.chart, whole_play);
}

void Carry(std::string Tags::*name, const std::string& what, size_t moments, double same_yd,
           Catalog& catalog) {
  std::map<std::string, std::vector<const Entry*>> examples;
  std::map<std::string, int> counts;
  std::vector<std::pair<Entry*, std::string>> untagged;
  for (Entry& entry : catalog.entries) {
    if (entry.sketch.strokes.empty() ||
        !(entry.play.tags.odk == "O" || entry.play.tags.odk == "D" || entry.play.tags.odk.empty()))
      continue;
    const std::string set = SetOf(entry, catalog, moments > 1);
    const std::string& typed = entry.play.tags.*name;
    if (typed.empty()) {
      untagged.emplace_back(&entry, set);
    } else if (++counts[set + typed] <= kMostExamples) {
      examples[set].push_back(&entry);
    }
  }
  for (const auto& [entry, set] : untagged) {
    Tags& tags = entry->play.tags;
    double least_yd = same_yd;
    for (const Entry* example : examples[set]) {
      for (const bool mirrored : {false, true}) {
        const double apart_yd =
            Unlikeness(entry->sketch, example->sketch, mirrored, moments, least_yd);
        if (apart_yd >= least_yd || (mirrored && NamesASide(example->play.tags.*name))) continue;
        least_yd = apart_yd;
        tags.*name = example->play.tags.*name;
      }
    }
    if (least_yd < same_yd) tags.carried += (tags.carried.empty() ? "" : " ") + what;
  }
}

void PutMostTypicalFirst(std::span<const Entry> entries, std::vector<size_t>& group) {
  constexpr size_t kMostCompared = 12;
  constexpr double kWhollyUnlikeYd = 10;
  const std::vector<size_t> some = EvenSample(group, kMostCompared);
  std::vector<double> totals_yd;
  for (const size_t one : some) {
    double& total_yd = totals_yd.emplace_back();
    for (const size_t other : some) {
      const auto apart_yd = [&](bool mirrored) {
        return Unlikeness(entries[one].sketch, entries[other].sketch, mirrored, kAllMoments);
      };
      total_yd += std::min({apart_yd(false), apart_yd(true), kWhollyUnlikeYd});
    }
  }
  const size_t typical = some[std::ranges::min_element(totals_yd) - totals_yd.begin()];
  std::swap(group.front(), *std::ranges::find(group, typical));
}

}  // namespace

std::vector<Likeness> FindSimilar(const Entry& play, std::span<const Entry* const> among,
                                  size_t count) {
  std::vector<Likeness> found;
  for (const Entry* entry : among) {
    const Entry& other = *entry;
    const double plain_yd = Unlikeness(play.sketch, other.sketch, false, kAllMoments);
    if (other.play.id == play.play.id || std::isinf(plain_yd)) continue;
    const double mirrored_yd = Unlikeness(play.sketch, other.sketch, true, kAllMoments, plain_yd);
    found.push_back({&other, std::min(plain_yd, mirrored_yd), mirrored_yd < plain_yd});
  }
  std::ranges::stable_sort(found, {}, &Likeness::apart_yd);
  found.resize(std::min(count, found.size()));
  return found;
}

std::vector<std::vector<size_t>> GroupByWhatWasRun(std::span<const Entry> entries,
                                                   std::span<const size_t> plays) {
  // Looser than one play's name: receivers adjust their routes to the coverage.
  constexpr double kSameConceptYd = 3.4;
  // A concept that has not shown among so many is not one of the most run.
  constexpr size_t kMostConceptsOfSet = 40;
  std::map<std::string, std::vector<std::vector<size_t>>> sets;
  for (const size_t i : plays) {
    const Chart& chart = entries[i].play.chart;
    const bool run = chart.call.type == PlayType::kRun;
    auto& groups = sets[entries[i].play.tags.team + ShapeOf(chart, true) +
                        (run ? chart.call.to_strength : "")];
    const auto near = [&](const std::vector<size_t>& group, bool mirrored) {
      return Unlikeness(entries[i].sketch, entries[group.front()].sketch, mirrored, kAllMoments,
                        kSameConceptYd) < kSameConceptYd;
    };
    // A run is its scheme and its side, wherever the receivers go.
    const auto group = std::ranges::find_if(
        groups, [&](const auto& known) { return run || near(known, false) || near(known, true); });
    if (group != groups.end()) {
      group->push_back(i);
    } else if (groups.size() < kMostConceptsOfSet) {
      groups.push_back({i});
    }
  }
  std::vector<std::vector<size_t>> all;
  for (auto& set : sets) std::ranges::move(set.second, std::back_inserter(all));
  for (std::vector<size_t>& group : all) PutMostTypicalFirst(entries, group);
  std::ranges::stable_sort(all, std::greater(), [](const auto& group) { return group.size(); });
  return all;
}

void CarryNames(Catalog& catalog) {
  Carry(&Tags::staff_formation, "formation", 1, kSameFormationYd, catalog);
  Carry(&Tags::staff_play, "play", kAllMoments, kSamePlayYd, catalog);
}

}  // namespace filmroom::pipeline
