#include "pipeline/cli/teammate_commands.h"

#include <fmt/format.h>

#include <set>

#include "data/library/teammates.h"
#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/teammates/evaluation.h"
#include "pipeline/teammates/study.h"
#include "sim_bridge/teammates/drills.h"

namespace filmroom::cli {
namespace {

using library::Library;
using sim_bridge::Teammate;

void Keep(const Library& library, const Teammate& teammate, Console& console) {
  pipeline::StoreTeammate(library, teammate);
  console.Summary(
      fmt::format("{} has {}.", teammate.name, Counted(static_cast<int>(teammate.size()), "case")));
}

cases::GridCases& GridOf(Teammate& teammate) {
  if (teammate.engine() != sim_bridge::Engine::kGrid)
    throw InputError("teammate " + teammate.name, "only the grid engine ranks demonstrations");
  return std::get<cases::GridCases>(teammate.cases);
}

void Print(std::initializer_list<std::pair<std::string, double>> figures, Console& console) {
  for (const auto& [name, value] : figures)
    console.Summary(name + " " + NumberText(std::round(1000 * value) / 1000));
}

}  // namespace

void TrainTeammate(const Arguments& arguments, Console& console) {
  const TeammateArguments& own = arguments.teammate;
  const pipeline::Selection selection = Chosen(arguments, console);
  if (!own.add && library::HasTeammate(selection.library, own.name))
    throw InputError("teammate " + own.name, "he exists; give --add, or remove him first");
  Teammate teammate = own.add ? pipeline::LoadTeammate(selection.library, own.name)
                              : pipeline::NewTeammate(own.name, own.options);
  auto lessons = pipeline::WatchPlays(selection, own.roles, teammate.engine(), console);
  if (lessons.empty())
    throw InputError(arguments.library, "none of the chosen plays shows such a player");
  console.Summary("Watched " + Counted(Count(lessons), "demonstration") + ".");
  Teach(teammate, std::move(lessons));
  AddRoles(teammate, own.roles);
  Keep(selection.library, teammate, console);
}

void ListTeammates(const Arguments& arguments, Console& console) {
  const Library library = Library::Open(arguments.library);
  if (!arguments.teammate.name.empty()) {
    Teammate teammate = pipeline::LoadTeammate(library, arguments.teammate.name);
    std::set<std::pair<double, std::string>, std::greater<>> ranked;
    for (const cases::Demonstration& demonstration : GridOf(teammate).demonstrations())
      ranked.emplace(demonstration.priority, demonstration.name);
    for (const auto& [priority, name] : ranked)
      console.Summary(fmt::format("{} {:.1f}", name, priority));
    return;
  }
  std::vector<std::string> faults;
  for (const library::TeammateCard& card : library::ListTeammates(library, faults))
    console.Summary(fmt::format("{}: {} engine, {}, as {}", card.name, card.engine,
                                Counted(static_cast<int>(card.cases), "case"),
                                fmt::join(card.roles, " ")));
  for (const std::string& fault : faults) console.Failure(fault);
}

void RankDemonstration(const Arguments& arguments, Console& console) {
  const Library library = Library::Open(arguments.library);
  Teammate teammate = pipeline::LoadTeammate(library, arguments.teammate.name);
  if (GridOf(teammate).SetPriority(arguments.play, arguments.teammate.priority) == 0)
    throw InputError("teammate " + teammate.name, "he has not watched " + arguments.play);
  Keep(library, teammate, console);
}

void ShareCases(const Arguments& arguments, Console& console) {
  const Library library = Library::Open(arguments.library);
  const Teammate giver = pipeline::LoadTeammate(library, arguments.teammate.name);
  const std::string& name = arguments.teammate.taker;
  Teammate taker = library::HasTeammate(library, name)
                       ? pipeline::LoadTeammate(library, name)
                       : sim_bridge::NewTeammate(name, giver.engine());
  if (taker.engine() != giver.engine() || name == giver.name)
    throw InputError("teammate " + name, "cases pass only to another of the same engine");
  Teach(taker, LessonsOf(giver));
  AddRoles(taker, giver.roles);
  Keep(library, taker, console);
}

void ClearTeammate(const Arguments& arguments, Console& console) {
  const Library library = Library::Open(arguments.library);
  Teammate teammate = pipeline::LoadTeammate(library, arguments.teammate.name);
  Clear(teammate);
  Keep(library, teammate, console);
}

void RemoveTeammate(const Arguments& arguments, Console& console) {
  library::RemoveTeammate(Library::Open(arguments.library), arguments.teammate.name);
  console.Summary("Removed " + arguments.teammate.name + ".");
}

void EvaluateTeammates(const Arguments& arguments, Console& console) {
  Arguments test = arguments;
  test.library = arguments.teammate.test_library;
  const pipeline::Evaluation result = pipeline::Evaluate(
      Chosen(arguments, console), Chosen(test, console), arguments.teammate.roles, console);
  Print({{"forecasts", result.forecasts},
         {"error_yd", result.error_yd},
         {"first_match_error_yd", result.first_match_error_yd},
         {"constant_velocity_error_yd", result.constant_velocity_error_yd},
         {"stage_one_hits", result.stage_one_hits},
         {"strides", result.strides},
         {"f1", result.f1},
         {"baseline_f1", result.baseline_f1},
         {"f1_unsolved", result.f1_unsolved},
         {"cases_all", result.cases_all},
         {"cases_unsolved", result.cases_unsolved}},
        console);
}

void DrillTeammates(const Arguments& arguments, Console& console) {
  const TeammateArguments& own = arguments.teammate;
  const auto drill =
      own.drill == "collector" ? sim_bridge::CollectorDrill : sim_bridge::ExplorerDrill;
  const sim_bridge::DrillResult result = drill(own.trials, arguments.simulation.seed);
  Print({{"trials", own.trials},
         {"success", result.success},
         {"success_plain", result.success_plain},
         {"success_emptied", result.success_emptied},
         {"cases", result.cases},
         {"mean_s", result.mean_s}},
        console);
}

void StudyTeammates(const Arguments& arguments, Console& console) {
  const pipeline::Study study =
      RunStudy(Chosen(arguments, console), arguments.teammate.least_plays,
               arguments.simulation.seed, pipeline::Resources(arguments.resources), console);
  const auto print = [&](const std::string& name, const sim_bridge::Estimate& estimate) {
    Print({{name, estimate.mean}, {name + "_margin", estimate.margin}}, console);
  };
  Print({{"plays", study.plays}}, console);
  for (const auto& [name, team] :
       {std::pair<std::string, pipeline::Study::Team>("skills", study.skills),
        {"cases", study.cases},
        {"random", study.random}}) {
    print(name + "_gain_yd", team.gain_yd);
    print(name + "_success", team.success);
  }
  print("cases_over_random_yd", study.cases_over_random_yd);
}

}  // namespace filmroom::cli
