#include "pipeline/simulation.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <optional>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "data/tables/csv_export.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "pipeline/skills.h"
#include "pipeline/teammates/roster.h"
#include "sim_bridge/instructions.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/rollout.h"

namespace filmroom::pipeline {
namespace {

using sim_bridge::RushPlay;

// Runs plays from any thread, and takes their results in order.
class Practice {
 public:
  Practice(const learner::Knowledge& knowledge, sim_bridge::Substitutes::Finder find_teammate,
           const SimulateOptions& options, const Resources& resources, Observer& observer)
      : knowledge_(knowledge),
        options_(options),
        rules_(RushRules(resources)),
        substitutes_(std::move(find_teammate), knowledge),
        observer_(observer) {
    for (const std::string& name : options.teammates) substitutes_.Field(name);
    for (const std::string& order : options.orders)
      substitutes_.Order(order.substr(0, order.find('=')), order.substr(order.find('=') + 1));
    if (options.csv.empty()) return;
    MakeFolder(options.csv);
    tables_.emplace(options.csv);
  }

  std::vector<Rollout> Run(RushPlay play) const {
    if (options_.instructions) play = sim_bridge::ByInstructions(std::move(play));
    std::vector<Rollout> rollouts(options_.runs);
    tbb::parallel_for(0, options_.runs, [&](int run) {
      rollouts[run] = RollOut(play, knowledge_, rules_, MatchupFor(play, run, options_.seed),
                              std::cref(substitutes_));
    });
    return rollouts;
  }

  bool has_substitutes() const { return !substitutes_.empty(); }

  void Record(const std::string& play_id, const std::vector<Rollout>& rollouts) {
    if (tables_) tables_->Add(play_id, rollouts);
    if (std::ranges::any_of(rollouts, &Rollout::stalled))
      observer_.Notice("play " + play_id + ": a player had no skill for his goal, and stood still");
    ++summary_.plays;
    summary_.rollouts += Count(rollouts);
    for (const Rollout& rollout : rollouts) summary_.total_gain_yd += rollout.gain;
  }

  SimulateSummary Close() {
    if (tables_) tables_->Close();
    return summary_;
  }

 private:
  const learner::Knowledge& knowledge_;
  const SimulateOptions& options_;
  rush::Rules rules_;
  sim_bridge::Substitutes substitutes_;
  Observer& observer_;
  std::optional<tables::RolloutExport> tables_;
  SimulateSummary summary_;
};

SimulateSummary SimulateLibrary(const Selection& selection, const SimulateOptions& options,
                                const Resources& resources, Observer& observer) {
  const Playbook playbook = Playbook::Learned(selection.library);
  Practice practice(playbook.knowledge(), std::bind_front(LoadTeammate, selection.library), options,
                    resources, observer);
  ForEachPlay(selection, "simulate", observer, [&](const Play& play) -> Finish {
    const std::optional<RushPlay> filmed = sim_bridge::MapToRush(play);
    if (!filmed || (options.only_missing && !playbook.RolloutsOf(play).empty())) return {};
    return [&, filmed, rollouts = practice.Run(options.tuned ? playbook.Tuned(*filmed) : *filmed)] {
      if (!practice.has_substitutes()) playbook.StoreRollouts(*filmed, rollouts);
      practice.Record(filmed->name, rollouts);
    };
  });
  return practice.Close();
}

}  // namespace

SimulateSummary Simulate(const std::filesystem::path& source, const Filter& filter,
                         const SimulateOptions& options, const Resources& resources,
                         Observer& observer) {
  if (library::Library::IsLibrary(source))
    return SimulateLibrary(Select(library::Library::Open(source), filter, resources, observer),
                           options, resources, observer);
  if (!sim_bridge::IsPlaybook(source))
    throw InputError(source, "not a library, an exported playbook or a play file");
  if (options.tuned || filter != Filter())
    throw InputError(source,
                     "--tuned and filters are for a library; give them to 'export' instead");
  const sim_bridge::PlaybookFolder playbook = sim_bridge::ReadPlaybook(source);
  const std::filesystem::path folder = is_directory(source) ? source : source.parent_path();
  Practice practice(playbook.knowledge, std::bind_front(LoadExportedTeammate, folder), options,
                    resources, observer);
  int done = 0;
  for (const RushPlay& play : playbook.plays) {
    practice.Record(play.name, practice.Run(play));
    observer.Progress("simulate", static_cast<double>(++done) / Count(playbook.plays));
  }
  return practice.Close();
}

void CatchUp(const library::Library& library, const Resources& resources, Observer& observer) {
  const Selection all = Select(library, {}, resources, observer);
  Learn(all, resources, observer);
  SimulateLibrary(all, {.only_missing = true}, resources, observer);
}

void Tune(const Selection& selection, const sim_bridge::TuneOptions& options,
          const Resources& resources, Observer& observer,
          const std::function<void(const RushPlay& filmed, const sim_bridge::Tuning&)>& report) {
  const Playbook playbook = Playbook::Learned(selection.library);
  const rush::Rules rules = RushRules(resources);
  ForEachPlay(selection, "tune", observer, [&](const Play& play) -> Finish {
    const std::optional<RushPlay> filmed = sim_bridge::MapToRush(play);
    if (!filmed) return {};
    return [&, filmed, tuning = sim_bridge::Tune(*filmed, playbook.knowledge(), rules, options)] {
      playbook.StoreTuning(*filmed, tuning.play);
      report(*filmed, tuning);
    };
  });
}

}  // namespace filmroom::pipeline
