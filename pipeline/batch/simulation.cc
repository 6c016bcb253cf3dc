#include "pipeline/batch/simulation.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <optional>

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/library/result_cache.h"
#include "data/tables/csv_export.h"
#include "pipeline/batch/learning.h"
#include "pipeline/batch/opposition.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/catalog/play_basis.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::pipeline {
namespace {

using sim_bridge::RushPlay;

// What the summary needs of one play's rollouts.
struct RolloutTotals {
  std::string recipe;  // the options and the rules that they were run with, if those are known
  int count = 0;
  double gain_yd = 0;
  bool stalled = false;
};

void Members(library::Either<RolloutTotals> auto& totals, auto& visit) {
  visit(totals.recipe, totals.count, totals.gain_yd, totals.stalled);
}

// Runs plays from any thread, and takes their results in order.
class RolloutRunner {
 public:
  RolloutRunner(const learner::Knowledge& knowledge,
                sim_bridge::Substitutes::TeammateLoader find_teammate, Opposition opposition,
                const SimulateOptions& options, const Resources& resources, Observer& observer)
      : knowledge_(knowledge),
        opposition_(std::move(opposition)),
        options_(options),
        rules_(RushRules(resources)),
        rules_name_(RushRulesName(resources)),
        substitutes_(std::move(find_teammate), knowledge),
        observer_(observer) {
    for (const std::string& name : options.teammates) substitutes_.AddTeammate(name);
    for (const std::string& order : options.orders)
      substitutes_.SetDriver(order.substr(0, order.find('=')), order.substr(order.find('=') + 1));
    if (options.csv.empty()) return;
    MakeFolder(options.csv);
    tables_.emplace(options.csv, OutputGuard(options.force));
  }

  std::vector<Rollout> Run(const MappedPlay& mapped) const {
    const RushPlay play =
        options_.instructions ? sim_bridge::ByInstructions(mapped.filmed) : mapped.filmed;
    const std::vector<sim_bridge::Matchup> matchups =
        opposition_.Against(mapped, options_.runs, options_.seed);
    if (matchups.empty())
      observer_.Notice("play " + play.name +
                       ": too little of its defense is charted to play against");
    std::vector<Rollout> rollouts(matchups.size());
    tbb::parallel_for(0, Count(matchups), [&](int run) {
      rollouts[run] = RollOut(play, knowledge_, rules_, matchups[run], std::cref(substitutes_));
      rollouts[run].seed = std::to_string(options_.seed);
      rollouts[run].rules = rules_name_;
      rollouts[run].against = opposition_.name();
    });
    return rollouts;
  }

  // A library keeps only the rollouts of a play's own players against Rush's own defenses.
  bool is_plain() const { return substitutes_.empty() && opposition_.name().empty(); }

  std::string Recipe() const {
    return library::Pack(options_.runs, options_.seed, options_.tuned, options_.instructions,
                         rules_name_);
  }

  RolloutTotals Record(const std::string& play_id, const std::vector<Rollout>& rollouts) {
    if (rollouts.empty()) return {};
    if (tables_) tables_->Add(play_id, rollouts);
    if (opposition_.is_team()) summary_.ranking.push_back(sim_bridge::RecordOf(play_id, rollouts));
    RolloutTotals totals{Recipe(), Count(rollouts), 0,
                         std::ranges::any_of(rollouts, &Rollout::stalled)};
    for (const Rollout& rollout : rollouts) totals.gain_yd += rollout.gain;
    AddToSummary(play_id, totals);
    return totals;
  }

  void AddToSummary(const std::string& play_id, const RolloutTotals& totals) {
    if (totals.stalled)
      observer_.Notice("play " + play_id + ": a player had no skill for his goal, and stood still");
    summary_.plays += totals.count > 0 ? 1 : 0;
    summary_.rollouts += totals.count;
    summary_.total_gain_yd += totals.gain_yd;
  }

  // Runs and records plays whose rollouts no library keeps.
  SimulateSummary RunAll(const std::vector<MappedPlay>& plays) {
    int done = 0;
    for (const MappedPlay& play : plays) {
      Record(play.filmed.name, Run(play));
      observer_.Progress("simulate", static_cast<double>(++done) / Count(plays));
    }
    return Close();
  }

  SimulateSummary Close() {
    if (tables_) tables_->Close();
    summary_.calls = opposition_.calls();
    sim_bridge::Rank(summary_.ranking);
    return summary_;
  }

 private:
  const learner::Knowledge& knowledge_;
  Opposition opposition_;
  const SimulateOptions& options_;
  rush::Rules rules_;
  std::string rules_name_;
  sim_bridge::Substitutes substitutes_;
  Observer& observer_;
  std::optional<tables::RolloutExport> tables_;
  SimulateSummary summary_;
};

// Remembers which of a library's plays have up-to-date rollouts, so that neither need be loaded.
class RolloutIndex {
 public:
  RolloutIndex(const Selection& selection, const LearnedSkills& skills)
      : catalog_(*selection.catalog),
        skills_(skills),
        cache_(DerivedFolder(selection.library) / "rollouts.h5") {}

  std::optional<RolloutTotals> Find(const Entry& entry) const {
    return cache_.Find<RolloutTotals>(entry.play.id, BasisOf(entry));
  }
  void Put(const Entry& entry, const RolloutTotals& totals) {
    if (basis_.StillHolds(entry)) cache_.Put(entry.play.id, BasisOf(entry), totals);
  }
  void Save() {
    cache_.Save([&](const std::string& id) { return catalog_.FindPlay(id) != nullptr; });
  }

 private:
  std::string BasisOf(const Entry& entry) const {
    return Digest(basis_.OfAction(entry) + skills_.RolloutsBasis(entry.play));
  }

  const Catalog& catalog_;
  const LearnedSkills& skills_;
  library::ResultCache cache_;
  PlayBasis basis_{catalog_};
};

SimulateSummary SimulateLibrary(const Selection& selection, const LearnedSkills& playbook,
                                const SimulateOptions& options, const Resources& resources,
                                Observer& observer) {
  RolloutRunner runner(playbook.knowledge(), std::bind_front(LoadTeammate, selection.library),
                       Opposition(options.defense, selection, observer), options, resources,
                       observer);
  if (options.designs) {
    std::vector<MappedPlay> designs;
    for (const RushPlay& design : playbook.Designs(selection)) designs.push_back({design});
    return runner.RunAll(designs);
  }
  Selection to_run = WithFilm(selection);
  RolloutIndex index(to_run, playbook);
  const bool keeps_all = options.kept == KeptRollouts::kAll;
  std::erase_if(to_run.chosen, [&](size_t i) {
    if (options.kept == KeptRollouts::kNone) return false;
    const Entry& entry = selection.catalog->entries[i];
    const std::optional<RolloutTotals> kept = index.Find(entry);
    if (!kept || keeps_all) return kept.has_value();
    if (kept->recipe != runner.Recipe()) return false;
    runner.AddToSummary(entry.play.id, *kept);
    return true;
  });
  const auto simulate = [&](MappedPlay play) {
    if (keeps_all && !playbook.RolloutsOf(play.filmed).empty()) return std::vector<Rollout>();
    if (options.tuned) play.filmed = playbook.Tuned(play.filmed);
    return runner.Run(play);
  };
  RunSimulationGraph(to_run, observer, simulate, [&](const SimulatedPlay& play) {
    RolloutTotals totals = runner.Record(play.filmed.name, play.rollouts);
    if (!runner.is_plain()) return;
    if (!play.rollouts.empty()) playbook.StoreRollouts(play.filmed, play.rollouts);
    // A play that cannot be mapped has no rollouts by this recipe either.
    if (!keeps_all) totals.recipe = runner.Recipe();
    index.Put(*play.entry, totals);
  });
  if (runner.is_plain()) index.Save();
  return runner.Close();
}

}  // namespace

SimulateSummary Simulate(const Selection& selection, const SimulateOptions& options,
                         const Resources& resources, Observer& observer) {
  return SimulateLibrary(selection, LearnedSkills::Learned(selection.library), options, resources,
                         observer);
}

SimulateSummary Simulate(const std::filesystem::path& source, const PlayFilter& filter,
                         const SimulateOptions& options, const Resources& resources,
                         Observer& observer) {
  if (library::Library::IsLibrary(source))
    return Simulate(Select(library::Library::Open(source), filter, resources, observer), options,
                    resources, observer);
  if (!sim_bridge::IsPlaybook(source))
    throw InputError(source, "not a library, an exported playbook or a play file");
  if (options.tuned || filter != PlayFilter())
    throw InputError(source,
                     "--tuned and filters are for a library; give them to 'export' instead");
  const sim_bridge::PlaybookFolder playbook = sim_bridge::ReadPlaybook(source);
  const std::filesystem::path folder = is_directory(source) ? source : source.parent_path();
  RolloutRunner runner(playbook.knowledge, std::bind_front(LoadExportedTeammate, folder),
                       Opposition(options.defense, playbook, source), options, resources, observer);
  std::vector<MappedPlay> plays;
  for (const RushPlay& play : options.designs ? playbook.designs : playbook.plays) {
    MappedPlay& mapped = plays.emplace_back(MappedPlay{play});
    const auto faced =
        std::ranges::find(playbook.defenses, play.name, &sim_bridge::RushDefense::name);
    if (faced != playbook.defenses.end())
      mapped = {play, *faced, {faced->down, faced->distance_yd}};
  }
  return runner.RunAll(plays);
}

void CatchUp(std::shared_ptr<const Catalog> catalog, const Resources& resources,
             Observer& observer) {
  Learn(Select(std::move(catalog), {}), resources, observer, Rollouts::kOnDemand);
}

void RunDueRollouts(const Selection& selection, Observer& observer) {
  const LearnedSkills playbook(selection.library);
  if (!playbook.rollouts_on_demand()) return;
  try {
    SimulateLibrary(selection, playbook, {.kept = KeptRollouts::kAll},
                    selection.catalog->corrector.resources(), observer);
  } catch (const InputError& error) {
    // A library that cannot be written to can still be exported.
    observer.Notice(std::string("Some plays have no rollouts: ") + error.what());
  }
}

void Tune(const Selection& selection, const sim_bridge::TuneOptions& options,
          const Resources& resources, Observer& observer,
          const std::function<void(const RushPlay& filmed, const sim_bridge::Tuning&)>& report) {
  const LearnedSkills playbook = LearnedSkills::Learned(selection.library);
  const rush::Rules rules = RushRules(resources);
  ForEachPlay(WithFilm(selection), "tune", observer, [&](const Play& play) -> Finish {
    const std::optional<RushPlay> filmed = MapOffense(play);
    if (!filmed) return {};
    return [&, filmed, tuning = sim_bridge::Tune(*filmed, playbook.knowledge(), rules, options)] {
      playbook.StoreTuning(*filmed, tuning.play);
      report(*filmed, tuning);
    };
  });
}

}  // namespace filmroom::pipeline
