#include "pipeline/cli/teammate_commands.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/teammates.h"
#include "pipeline/batch/teammate_evaluation.h"
#include "pipeline/batch/teammate_study.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/cli/shared_options.h"
#include "sim_bridge/teammates/drills.h"

namespace filmroom::cli {
namespace {

using library::Library;
using sim_bridge::Teammate;

void StoreAndPrint(const Library& library, const Teammate& teammate, Console& console) {
  pipeline::StoreTeammate(library, teammate);
  console.Summary(
      fmt::format("{} has {}.", teammate.name, Counted(static_cast<int>(teammate.size()), "case")));
}

cases::GridCaseBase& GridOf(Teammate& teammate) {
  if (teammate.engine() != sim_bridge::Engine::kGrid)
    throw InputError("teammate " + teammate.name, "only the grid engine ranks demonstrations");
  return std::get<cases::GridCaseBase>(teammate.cases);
}

// Prints `name value` lines.
void PrintFigures(std::initializer_list<std::pair<std::string, double>> figures, Console& console) {
  for (const auto& [name, value] : figures)
    console.Summary(name + " " + NumberText(std::round(1000 * value) / 1000));
}

CLI::Option* AddRoleOption(CLI::App& command, std::vector<std::string>& roles) {
  return command
      .add_option("--role", roles,
                  "Whom to watch: a role, offense, defense, or QB back line end wide DL LB CB S")
      ->allow_extra_args(false)
      ->delimiter(',');
}

// One teammate of a library.
struct TeammateArguments {
  std::filesystem::path library;
  std::string name;

  void AddTo(CLI::App& command) {
    AddLibrary(command, library);
    command.add_option("NAME", name, "The teammate's name")->required();
  }
};

struct TrainArguments {
  TeammateArguments teammate;
  pipeline::PlayFilter filter;
  std::vector<std::string> roles;
  sim_bridge::TeammateOptions options;
  bool add = false;

  void AddTo(CLI::App& command) {
    teammate.AddTo(command);
    AddFilters(command, filter);
    AddRoleOption(command, roles)->required();
    CLI::Option_group* group = command.add_option_group("A new teammate");
    AddEnumOption(*group, "--engine", options.engine, "grid by default");
    group->add_flag("--all-symmetries", options.all_symmetries,
                    "grid: turn cases all eight ways, not only left for right");
    group->add_option("--look-ahead", options.look_ahead, "grid: steps in a solution (25)")
        ->check(CLI::Range(1, 200));
    group
        ->add_option("--neighbors,--neighbours", options.neighbors,
                     "grid: demonstrations to fit (100)")
        ->check(CLI::Range(1, 100));
    group
        ->add_option("--close-enough", options.close_enough,
                     "grid: within this distance, priority decides (1)")
        ->check(CLI::Range(0.0, 1e6));
    AddEnumOption(*group, "--store", options.storing, "sight: which cases to keep (all)");
    group->add_option("--limit", options.max_cases, "sight: the most cases (a million)")
        ->check(CLI::Range(1, 1'000'000));
    group->add_option("--penalty", options.unmatched_penalty, "sight: for unmatched objects (0)")
        ->check(CLI::Range(0.0, 1.0));
    group
        ->add_option("--least-similarity", options.min_similarity,
                     "sight: below it he takes no action (0.7)")
        ->check(CLI::Range(0.0, 1.0));
    CLI::Option* add_flag = command.add_flag("--add", add, "Add to a teammate who exists");
    for (CLI::Option* option : group->get_options()) {
      if (option != group->get_help_ptr()) add_flag->excludes(option);
    }
  }
};

void TrainTeammate(const TrainArguments& arguments, Context& context) {
  const pipeline::Selection selection =
      SelectPlays({arguments.teammate.library, arguments.filter}, context);
  if (!arguments.add && library::HasTeammate(selection.library, arguments.teammate.name))
    throw InputError("teammate " + arguments.teammate.name,
                     "he exists; give --add, or remove him first");
  Teammate teammate = arguments.add
                          ? pipeline::LoadTeammate(selection.library, arguments.teammate.name)
                          : sim_bridge::NewTeammate(arguments.teammate.name, arguments.options);
  auto traces =
      pipeline::LoadTraces(selection, arguments.roles, teammate.engine(), context.console);
  if (traces.empty())
    throw InputError(arguments.teammate.library, "none of the chosen plays shows such a player");
  context.console.Summary("Watched " + Counted(Count(traces), "demonstration") + ".");
  Train(teammate, std::move(traces));
  AddRoles(teammate, arguments.roles);
  StoreAndPrint(selection.library, teammate, context.console);
}

struct ListTeammatesArguments {
  std::filesystem::path library;
  std::string name;

  void AddTo(CLI::App& command) {
    AddLibrary(command, library);
    command.add_option("NAME", name, "One teammate");
  }
};

void ListTeammates(const ListTeammatesArguments& arguments, Context& context) {
  const Library library = Library::Open(arguments.library);
  if (!arguments.name.empty()) {
    Teammate teammate = pipeline::LoadTeammate(library, arguments.name);
    std::set<std::pair<double, std::string>, std::greater<>> ranked;
    for (const cases::Demonstration& demonstration : GridOf(teammate).demonstrations())
      ranked.emplace(demonstration.priority, demonstration.name);
    for (const auto& [priority, name] : ranked)
      context.console.Summary(fmt::format("{} {:.1f}", name, priority));
    return;
  }
  std::vector<std::string> faults;
  for (const library::TeammateCard& card : library::ListTeammates(library, faults))
    context.console.Summary(fmt::format("{}: {} engine, {}, as {}", card.name, card.engine,
                                        Counted(static_cast<int>(card.cases), "case"),
                                        fmt::join(card.roles, " ")));
  for (const std::string& fault : faults) context.console.Failure(fault);
}

struct RankArguments {
  TeammateArguments teammate;
  std::string play;
  double priority = 0;

  void AddTo(CLI::App& command) {
    teammate.AddTo(command);
    command.add_option("PLAY", play, "The demonstration's name")->required();
    command.add_option("PRIORITY", priority, "At first it is the yards that his side won")
        ->check(CLI::Range(-1e6, 1e6))
        ->required();
  }
};

void RankDemonstration(const RankArguments& arguments, Context& context) {
  const Library library = Library::Open(arguments.teammate.library);
  Teammate teammate = pipeline::LoadTeammate(library, arguments.teammate.name);
  if (GridOf(teammate).SetPriority(arguments.play, arguments.priority) == 0)
    throw InputError("teammate " + teammate.name, "he has not watched " + arguments.play);
  StoreAndPrint(library, teammate, context.console);
}

struct ShareArguments {
  TeammateArguments teammate;
  std::string recipient;

  void AddTo(CLI::App& command) {
    teammate.AddTo(command);
    command.add_option("OTHER", recipient, "Who takes them; made if he is absent")->required();
  }
};

void ShareCases(const ShareArguments& arguments, Context& context) {
  const Library library = Library::Open(arguments.teammate.library);
  const Teammate donor = pipeline::LoadTeammate(library, arguments.teammate.name);
  const std::string& name = arguments.recipient;
  Teammate recipient = library::HasTeammate(library, name)
                           ? pipeline::LoadTeammate(library, name)
                           : sim_bridge::NewTeammate(name, {donor.engine()});
  if (recipient.engine() != donor.engine() || name == donor.name)
    throw InputError("teammate " + name, "cases pass only to another of the same engine");
  Train(recipient, TracesOf(donor));
  AddRoles(recipient, donor.roles);
  StoreAndPrint(library, recipient, context.console);
}

void ClearTeammate(const TeammateArguments& arguments, Context& context) {
  const Library library = Library::Open(arguments.library);
  Teammate teammate = pipeline::LoadTeammate(library, arguments.name);
  Clear(teammate);
  StoreAndPrint(library, teammate, context.console);
}

void RemoveTeammate(const TeammateArguments& arguments, Context& context) {
  library::RemoveTeammate(Library::Open(arguments.library), arguments.name);
  context.console.Summary("Removed " + arguments.name + ".");
}

struct EvaluateTeammatesArguments {
  std::filesystem::path train_library;
  std::filesystem::path test_library;
  std::vector<std::string> roles;

  void AddTo(CLI::App& command) {
    command.add_option("TRAIN_LIB", train_library, "The plays to watch")->required();
    command.add_option("TEST_LIB", test_library, "Plays of other games")->required();
    AddRoleOption(command, roles);
  }
};

void EvaluateTeammates(const EvaluateTeammatesArguments& arguments, Context& context) {
  const sim_bridge::EvaluationSummary result = pipeline::Evaluate(
      SelectAllPlays(arguments.train_library, context),
      SelectAllPlays(arguments.test_library, context), arguments.roles, context.console);
  PrintFigures({{"forecasts", result.forecasts},
                {"error_yd", result.error_yd},
                {"first_match_error_yd", result.first_match_error_yd},
                {"constant_velocity_error_yd", result.constant_velocity_error_yd},
                {"stage_one_hits", result.stage_one_hits},
                {"strides", result.strides},
                {"f1", result.f1},
                {"baseline_f1", result.baseline_f1},
                {"f1_unsolved", result.f1_unsolved},
                {"cases_all", result.cases_all},
                {"cases_unsolved", result.cases_unsolved},
                {"extrapolation_f1", result.extrapolation_f1}},
               context.console);
}

struct DrillArguments {
  std::string drill;
  int trials = 100;
  uint32_t seed = 1;

  void AddTo(CLI::App& command) {
    command.add_option("DRILL", drill, "With the ball in view, or out of it")
        ->check(CLI::IsMember({"collector", "explorer"}))
        ->required();
    command.add_option("--trials", trials)->check(CLI::Range(1, 100'000))->capture_default_str();
    command.add_option("--seed", seed)->capture_default_str();
  }
};

void DrillTeammates(const DrillArguments& arguments, Context& context) {
  const auto drill =
      arguments.drill == "collector" ? sim_bridge::CollectorDrill : sim_bridge::ExplorerDrill;
  const sim_bridge::DrillResult result = drill(arguments.trials, arguments.seed);
  PrintFigures({{"trials", arguments.trials},
                {"success", result.success},
                {"success_plain", result.success_plain},
                {"success_emptied", result.success_emptied},
                {"cases", result.cases},
                {"mean_s", result.mean_s}},
               context.console);
}

struct StudyArguments {
  SelectionArguments selection;
  int min_plays = 1000;
  uint32_t seed = 1;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("--plays", min_plays, "The fewest that each team runs")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    command.add_option("--seed", seed)->capture_default_str();
  }
};

void StudyTeammates(const StudyArguments& arguments, Context& context) {
  const sim_bridge::StudySummary study =
      pipeline::RunStudy(SelectPlays(arguments.selection, context), arguments.min_plays,
                         arguments.seed, context.Resources(), context.console);
  const auto print = [&](const std::string& name, const sim_bridge::Estimate& estimate) {
    PrintFigures({{name, estimate.mean}, {name + "_margin", estimate.margin}}, context.console);
  };
  PrintFigures({{"plays", study.plays}}, context.console);
  for (const auto& [name, team] :
       {std::pair<std::string, sim_bridge::StudySummary::Team>("skills", study.skills),
        {"cases", study.cases},
        {"random", study.random}}) {
    print(name + "_gain_yd", team.gain_yd);
    print(name + "_success", team.success);
  }
  print("cases_over_random_yd", study.cases_over_random_yd);
}

}  // namespace

void AddTeammateCommands(CommandLine& commands) {
  commands.AddGroup("teammate", "Train and measure players who learn by watching");
  commands.Add("teammate train", TrainTeammate, "Learn a role from the chosen plays",
               "library eagles --role defense --opponent Eagles");
  commands.Add("teammate list", ListTeammates,
               "List the teammates, or one's demonstrations by priority", "library");
  commands.Add("teammate rank", RankDemonstration, "Set a demonstration's priority",
               "library eagles week3-14 50");
  commands.Add("teammate share", ShareCases, "Pass one teammate's cases to another",
               "library eagles league");
  commands.Add("teammate clear", ClearTeammate, "Empty a case base", "library eagles");
  commands.Add("teammate remove", RemoveTeammate, "Remove a teammate", "library eagles");
  commands.Add("teammate evaluate", EvaluateTeammates,
               "Measure how well one library foretells another's players", "old new");
  commands.Add("teammate drill", DrillTeammates, "Recover a loose ball", "explorer --trials 100");
  commands.Add("teammate study", StudyTeammates,
               "Compare teams with a case-based and a random member", "library");
}

}  // namespace filmroom::cli
