#include "pipeline/cli/plan_commands.h"

#include <fmt/core.h>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/report/plan_page.h"

namespace filmroom::cli {
namespace {

struct PlanArguments {
  SelectionArguments selection;
  std::filesystem::path page;
  report::PlanOptions options;
  bool simulate = false;
  bool force = false;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("PAGE", page, "The HTML file to write")->required();
    command.add_option("--us", options.us, "Our own team, whose plays are ranked against theirs")
        ->type_name("TEAM");
    command.add_flag("--simulate", simulate, "Run our plays against their filmed defenses too");
    AddRows(command, options.columns);
    AddBuckets(command, "--distances", options.buckets.distances,
               "The last yard of each bucket of distance (default 3,6,10)");
    AddBuckets(command, "--zones", options.buckets.zones,
               "The same for yards to the goal (default 5,20,49,89)");
    AddForce(command, force);
  }
};

void SimulateOurCalls(report::GamePlan& plan, const pipeline::Catalog& catalog,
                      const pipeline::Resources& resources, Context& context) {
  if (!plan.ranking) throw InputError("--simulate", "name your own team with --us");
  const pipeline::CallTrials trials = TrialsFor(*plan.ranking, catalog);
  if (trials.empty()) {
    context.console.Notice(
        fmt::format("The simulator needs film of {} on offense and of {} on defense, so the calls "
                    "are ranked by their real gains.",
                    plan.us, plan.them));
    return;
  }
  AddSimulated(SimulateCalls(trials, catalog, resources, context.console), *plan.ranking);
}

void WritePlan(const PlanArguments& arguments, Context& context) {
  // The plan is of both sides of the ball, so either filter only names the team.
  SelectionArguments any_team = arguments.selection;
  std::vector<std::string> named = std::exchange(any_team.filter.teams, {});
  for (std::string& name : std::exchange(any_team.filter.opponents, {}))
    named.push_back(std::move(name));
  if (named.size() > 1) throw InputError("--team", "a game plan is for one team; name only one");
  report::PlanOptions options = arguments.options;
  if (!named.empty()) options.them = named.front();

  const pipeline::Selection selection = SelectPlays(any_team, context);
  const pipeline::Resources resources = context.ResourcesToRead(any_team.library);
  GuardFor(selection, arguments.force).Check(arguments.page, IsOwnPage);
  report::GamePlan plan = MakeGamePlan(selection, options);
  if (arguments.simulate) SimulateOurCalls(plan, *selection.catalog, resources, context);
  WriteFile(arguments.page, PlanPage(plan, *selection.catalog, resources));
  const int tells = Count(plan.offense.tells.tells) + Count(plan.defense.tells.tells);
  context.console.Summary(fmt::format("Wrote the game plan for {}, with {}, to {}",
                                      plan.them.empty() ? "all teams" : plan.them,
                                      Counted(tells, "tell"), arguments.page.string()));
}

}  // namespace

void AddRows(CLI::App& command, std::vector<std::string>& columns) {
  command.add_option("--rows", columns, "Add a table whose rows are this column's values")
      ->type_name("COLUMN")
      ->allow_extra_args(false);
}

void AddPlanCommands(CommandLine& commands) {
  commands.Add("plan", WritePlan, "Write the game plan against a team, as a page to print",
               "library plan.html --team Eagles --us Hawks");
}

}  // namespace filmroom::cli
