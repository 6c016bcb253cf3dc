#include "pipeline/cli/rush_commands.h"

#include <fmt/core.h>

#include <iostream>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/library/decisions.h"
#include "pipeline/batch/decisions.h"
#include "pipeline/batch/learning.h"
#include "pipeline/cli/text_table.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/rollout/line_protocol.h"

namespace filmroom::cli {
namespace {

struct ExplainArguments {
  std::filesystem::path library;
  std::string play;
  std::string role;

  void AddTo(CLI::App& command) {
    AddLibrary(command, library);
    CLI::Option* id =
        command.add_option("PLAY", play, "A play's id; without one, all the rules are shown");
    id->needs(command.add_option("ROLE", role, "The player's role or id"));
  }
};

void Explain(const ExplainArguments& arguments, Context& context) {
  const pipeline::Selection all = SelectAllPlays(arguments.library, context);
  const std::vector<std::string> lines =
      arguments.play.empty() ? pipeline::ExplainDecisions(library::LoadDecisions(all.library))
                             : pipeline::Explain(*all.catalog, arguments.play, arguments.role);
  for (const std::string& line : lines) context.console.Summary(line);
  if (lines.empty())
    context.console.Summary(
        "No rule has been learned. Confirm plays that are in review, and run 'filmroom learn'.");
}

struct EvaluateChoicesArguments {
  std::filesystem::path train;
  std::filesystem::path test;

  void AddTo(CLI::App& command) {
    command.add_option("TRAIN_LIB", train, "The library to learn from")->required();
    command.add_option("TEST_LIB", test, "A library of other games")->required();
  }
};

void EvaluateChoices(const EvaluateChoicesArguments& arguments, Context& context) {
  const pipeline::Selection train = SelectAllPlays(arguments.train, context);
  bool scored = false;
  for (const auto& [name, right, tried] :
       pipeline::Evaluate(train, SelectAllPlays(arguments.test, context), context.console)) {
    if (tried == 0) continue;
    scored = true;
    if (name.find('_') == std::string::npos)
      context.console.Summary(fmt::format("{}_cases {}", name, tried));
    context.console.Summary(fmt::format("{} {:.3f}", name, right / tried));
  }
  if (!scored)
    throw InputError(arguments.test,
                     "it has no run or pass to test on; confirm plays that are in review");
}

struct TuneArguments {
  SelectionArguments selection;
  uint32_t seed = 1;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("--seed", seed, "The same seed gives the same tuning")
        ->capture_default_str();
  }
};

// Means over plays.
struct TuningTotals {
  void Add(const sim_bridge::PlayRecord& record) {
    means_yd.push_back(record.mean_yd);
    medians_yd.push_back(record.median_yd);
    percents_intercepted.push_back(100 * record.share_intercepted);
  }

  std::vector<double> means_yd;
  std::vector<double> medians_yd;
  std::vector<double> percents_intercepted;
};

void Tune(const TuneArguments& arguments, Context& context) {
  TuningTotals before;
  TuningTotals after;
  std::vector<double> added_yd;
  const auto report = [&](const sim_bridge::RushPlay& filmed, const sim_bridge::Tuning& tuning) {
    before.Add(tuning.filmed);
    after.Add(tuning.tuned);
    added_yd.push_back(tuning.added_yd.mean);
    context.console.Summary(
        fmt::format("{}: {:.1f} yd as filmed, {:+.1f} ± {:.1f} tuned; median {:.1f} to {:.1f} yd; "
                    "intercepted {:.0f}% to {:.0f}%",
                    filmed.name, tuning.filmed.mean_yd, tuning.added_yd.mean,
                    tuning.added_yd.margin, tuning.filmed.median_yd, tuning.tuned.median_yd,
                    100 * tuning.filmed.share_intercepted, 100 * tuning.tuned.share_intercepted));
    for (const std::string& repair : tuning.repairs) context.console.Summary("  " + repair);
    for (size_t i = 0; i < filmed.players.size(); ++i) {
      const Goal& goal = tuning.play.players[i].goal;
      if (goal != filmed.players[i].goal)
        context.console.Summary("  " + ToText(filmed.players[i].goal) + " is now " + ToText(goal));
    }
  };
  pipeline::Tune(SelectPlays(arguments.selection, context), {arguments.seed}, context.Resources(),
                 context.console, report);
  if (added_yd.empty()) return context.console.Summary("No play could be run in Rush.");
  const auto mean_of = [](const std::vector<double>& values) {
    return sim_bridge::EstimateMean(values).mean;
  };
  const auto [mean, margin] = sim_bridge::EstimateMean(added_yd);
  context.console.Summary(fmt::format(
      "Tuned {}. On seeds that tuning did not see, the mean gain goes from {:.2f} to {:.2f} yd{}.",
      Counted(Count(added_yd), "play"), mean_of(before.means_yd), mean_of(after.means_yd),
      added_yd.size() > 1 ? fmt::format(": {:+.2f} ± {:.2f}, at 95% confidence", mean, margin)
                          : ""));
  context.console.Summary(
      fmt::format("A play's median gain goes from {:.2f} to {:.2f} yd on average, and "
                  "interceptions from {:.1f}% to {:.1f}% of rollouts.",
                  mean_of(before.medians_yd), mean_of(after.medians_yd),
                  mean_of(before.percents_intercepted), mean_of(after.percents_intercepted)));
}

void PrintRanking(const pipeline::SimulateSummary& summary, const std::string& team,
                  Console& console) {
  const std::vector<sim_bridge::PlayRecord>& ranking = summary.ranking;
  std::vector<TableRow> rows = {{"rank", "play", "net yd", "95% interval", "median", "sacked",
                                 "intercepted", "beside the best"}};
  int tied = 0;
  for (const sim_bridge::PlayRecord& record : ranking) {
    const bool worse = IsClearlyBetter(ranking.front(), record, Count(ranking));
    tied += worse ? 0 : 1;
    const auto [mean, margin] = record.net_yd;
    rows.push_back({std::to_string(rows.size()), record.play, fmt::format("{:.1f}", mean),
                    fmt::format("{:.1f} to {:.1f}", mean - margin, mean + margin),
                    fmt::format("{:.1f}", record.median_yd),
                    fmt::format("{:.0f}%", 100 * record.share_sacked),
                    fmt::format("{:.0f}%", 100 * record.share_intercepted),
                    &record == &ranking.front() ? ""
                    : worse                     ? "worse"
                                                : "cannot be told apart"});
  }
  PrintTable(rows, console);
  console.Summary(
      fmt::format("The defense is drawn from {} of {}. An interception counts as {} yd.",
                  Counted(summary.calls, "filmed call"), team, sim_bridge::kInterceptionYd));
  if (tied > 1)
    console.Summary(
        fmt::format("{} cannot be told from the best; more --runs narrow the intervals.",
                    Counted(tied - 1, "play")));
}

struct DriveArguments {
  std::filesystem::path playbook;

  void AddTo(CLI::App& command) {
    command.add_option("PLAYBOOK", playbook, "An exported playbook")->required();
  }
};

void Drive(const DriveArguments& arguments, Context& /*context*/) {
  sim_bridge::ServeLines(game::Playbook(arguments.playbook), std::cin, std::cout);
}

}  // namespace

void Learn(const SelectionArguments& arguments, Context& context) {
  const pipeline::LearnSummary summary =
      pipeline::Learn(SelectPlays(arguments, context), context.Resources(), context.console);
  for (const Side side : {Side::kOffense, Side::kDefense}) {
    for (const char* extension : {".concepts", ".skills"}) {
      for (const std::filesystem::path& path :
           context.Resources().Own(pipeline::KnowledgeFolder(side), extension))
        context.console.Summary("Started from " + path.string());
    }
  }
  const auto& [plays, offense, defense, rules, designs, in_review] = summary;
  context.console.Summary(fmt::format("Learned {} from {}, explaining {} of {}.",
                                      Counted(offense.skills, "skill"), Counted(plays, "play"),
                                      offense.goals - offense.unexplained_goals,
                                      Counted(offense.goals, "goal")));
  if (defense.goals > 0)
    context.console.Summary(fmt::format(
        "The defense learned {}, explaining {} of {}.", Counted(defense.skills, "skill"),
        defense.goals - defense.unexplained_goals, Counted(defense.goals, "goal")));
  context.console.Summary(fmt::format("The offense has {} and {} for its choices.",
                                      Counted(designs, "design"), Counted(rules, "rule")));
  if (in_review > 0)
    context.console.Summary(
        fmt::format("{} in review taught no choice. Confirm a play to have it count.",
                    Counted(in_review, "play")));
}

void SimulateArguments::AddTo(CLI::App& command) {
  command.add_option("LIB", selection.library, "A library, an exported playbook or a play file")
      ->required();
  AddRunsAndSeed(command, simulation);
  AddFilters(command, selection.filter);
  AddForce(command, simulation.force);
  CLI::Option* tuned = command.add_flag("--tuned", simulation.tuned,
                                        "Run a library's tuned plays in place of its filmed ones");
  command
      .add_flag("--designs", simulation.designs,
                "Run the designs, each of which pools the repeats of a call")
      ->excludes(tuned);
  command.add_flag("--instructions", simulation.instructions,
                   "Have players follow their instructions, not their skills");
  command
      .add_option("--defense", simulation.defense,
                  "'filmed' for each play's own defense, or a team, against whose calls the plays "
                  "are ranked")
      ->type_name("WHOSE");
  command.add_option("--csv", simulation.csv, "A folder for the rollouts' tables")
      ->type_name("DIR");

  command
      .add_option("--teammate", simulation.teammates,
                  "Field a case-based teammate in the roles that he has watched")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command
      .add_option("--drive", simulation.orders,
                  "Drive a role, unit or side by a teammate, a goal, a script or 'random'")
      ->type_name("WHO=HOW")
      ->allow_extra_args(false)
      ->check([](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected WHO=HOW, as in S1=random" : "";
      });
}

void Simulate(const SimulateArguments& arguments, Context& context) {
  const pipeline::SimulateSummary summary =
      arguments.selection.catalog
          ? pipeline::Simulate(SelectPlays(arguments.selection, context), arguments.simulation,
                               context.Resources(), context.console)
          : pipeline::Simulate(arguments.selection.library, arguments.selection.filter,
                               arguments.simulation, context.Resources(), context.console);
  if (!summary.ranking.empty())
    PrintRanking(summary, arguments.simulation.defense, context.console);
  context.console.Summary(summary.plays == 0
                              ? "No play could be run in Rush."
                              : fmt::format("Ran {} in Rush, {} each, for {:.1f} yd on average.",
                                            Counted(summary.plays, "play"),
                                            Counted(arguments.simulation.runs, "time"),
                                            summary.total_gain_yd / summary.rollouts));
}

void AddRushCommands(CommandLine& commands) {
  commands.Add("learn", Learn, "Learn skills from a library's plays", "library");
  commands.Add("explain", Explain, "Show the learned rules, or a player's skill tree in a play",
               "library 2018091001-75 QB");
  commands.Add("evaluate", EvaluateChoices,
               "Learn choices from one library, and test them on another", "week1 week2");
  commands.Add("simulate", Simulate, "Run plays in Rush", "library --runs 32 --seed 7");
  commands.Add("tune", Tune, "Improve plays by playing them, and keep the filmed versions too",
               "library --play 2018091001-75");
  commands.Add("drive", Drive,
               "Play either side for another simulator, over standard input and output",
               "playbook");
}

}  // namespace filmroom::cli
