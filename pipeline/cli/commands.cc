#include "pipeline/cli/commands.h"

#include <fmt/core.h>

#include <iostream>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "data/tables/csv_writer.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/export.h"
#include "pipeline/ingest/ingest.h"
#include "pipeline/report/report.h"
#include "pipeline/skills.h"
#include "pipeline/slurm.h"
#include "sim_bridge/protocol.h"
#include "tracking/film/still_players.h"
#include "tracking/synthetic/film_renderer.h"
#include "tracking/synthetic/script.h"

namespace filmroom::cli {
namespace {

using library::Library;

// The last job is `run` on the whole batch, which also reads whatever the tasks left undone.
void SubmitToSlurm(const Arguments& arguments, Console& console) {
  constexpr int kMostTasks = 100;
  Library::OpenOrCreate(arguments.library);
  const auto command = [&](std::vector<std::string> words) {
    words.insert(words.begin(), std::filesystem::read_symlink("/proc/self/exe"));
    const std::string threads = arguments.threads > 0 ? std::to_string(arguments.threads) : "";
    for (const auto& [option, value] :
         {std::pair<std::string, std::string>("--output=", arguments.library),
          {"--field=", arguments.field},
          {"--calibration=", arguments.calibration},
          {"--resources=", arguments.resources},
          {"--threads=", threads}}) {
      if (!value.empty()) words.push_back(option + value);
    }
    words.emplace_back("--");
    words.insert(words.end(), arguments.inputs.begin(), arguments.inputs.end());
    return words;
  };
  std::vector<std::string> task = {"ingest"};
  if (arguments.again) task.emplace_back("--again");
  if (arguments.overlay) task.emplace_back("--overlay");
  const int folders = pipeline::CountFolders(pipeline::ListInputs(arguments.inputs));
  const int tasks = std::clamp(folders, 1, arguments.tasks > 0 ? arguments.tasks : kMostTasks);
  const pipeline::SlurmJobs jobs =
      pipeline::Submit({command(task), tasks,
                        command({"run", fmt::format("--runs={}", arguments.simulation.runs),
                                 fmt::format("--seed={}", arguments.simulation.seed)}),
                        arguments.library / "slurm"});
  console.Summary(fmt::format(
      "Submitted job {} with {}, and job {} to learn and report. Their logs go to {}", jobs.array,
      Counted(tasks, "task"), jobs.afterwards, (arguments.library / "slurm").string()));
}

// What does not pair in the folders that were just read.
void ReportPairing(const pipeline::Catalog& catalog, const std::set<std::filesystem::path>& folders,
                   Console& console) {
  for (const pipeline::Game& game : catalog.games) {
    if (!folders.contains(game.folder)) continue;
    for (const std::string& problem : game.problems) console.Notice(game.name + ": " + problem);
  }
  for (const Sheet& sheet : catalog.loose_sheets) {
    if (folders.contains(pipeline::FolderOf(sheet.path)))
      console.Notice(
          sheet.path +
          ": it belongs to no game yet; keep it in its clips' folder, or name it after its film");
  }
}

}  // namespace

pipeline::Selection Chosen(const Arguments& arguments, Console& console) {
  return Select(Library::Open(arguments.library), arguments.filter,
                pipeline::Resources(arguments.resources), console);
}

std::string Counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<pipeline::Shard> ParseShard(std::string_view text) {
  constexpr int kMostShards = 10'000;
  const std::vector<std::string_view> parts = Split(text, '/');
  const pipeline::Shard shard{Round(std::clamp(ParseNumber(parts.front()).value_or(0), 0.0, 1e6)),
                              Round(std::clamp(ParseNumber(parts.back()).value_or(0), 0.0, 1e6))};
  const bool valid = text == fmt::format("{}/{}", shard.number, shard.count) && shard.number >= 1 &&
                     shard.number <= shard.count && shard.count <= kMostShards;
  return valid ? std::optional(shard) : std::nullopt;
}

void Run(const Arguments& arguments, Console& console) {
  Ingest(arguments, console);
  if (arguments.slurm) return;
  if (!arguments.shard.empty())
    return console.Summary("When every shard is done, run the same command without --shard.");
  Learn(arguments, console);
  Simulate(arguments, console);
  Arguments everything = arguments;
  everything.csv = arguments.library / "tables";
  everything.rush = arguments.library / "rush";
  everything.sheets = arguments.library / "sheets";
  Export(everything, console);
  Report(arguments, console);
}

void Ingest(const Arguments& arguments, Console& console) {
  if (arguments.slurm) return SubmitToSlurm(arguments, console);
  const pipeline::Resources resources(arguments.resources);
  const Library library = Library::OpenOrCreate(arguments.library);
  const pipeline::IngestSummary summary =
      pipeline::Ingest(arguments.inputs,
                       {FindField(arguments.field), arguments.calibration,
                        ParseShard(arguments.shard).value_or(pipeline::Shard()), arguments.again},
                       library, resources, console);
  if (summary.known_inputs > 0)
    console.Summary("The library already had " + Counted(summary.known_inputs, "input") + ".");
  if (summary.inputs > 0) {
    console.Summary(fmt::format(
        "Read {} of {}: {} ok, {} to review, {} skipped.", summary.inputs - summary.failed_inputs,
        Counted(summary.inputs, "input"), Counted(summary.With(Status::kOk), "play"),
        summary.With(Status::kReview), summary.With(Status::kSkipped)));
  }
  if (summary.sheets > 0)
    console.Summary("Read " + Counted(summary.sheets, "breakdown sheet") + ".");
  ReportPairing(ReadCatalog(library, resources), summary.folders, console);
  if (summary.refined_plays > 0) {
    console.Summary(fmt::format("Read {} again, with help from other clips of the same game.",
                                Counted(summary.refined_plays, "hard clip")));
  }
  if (arguments.timings) {
    for (const auto& [stage, seconds] : console.seconds_by_stage())
      console.Summary(fmt::format("{}_s {:.2f}", stage, seconds));
  }
  if (arguments.overlay) {
    console.Summary(fmt::format(
        "Wrote {} to {}",
        Counted(report::WriteOverlays(library, summary.filmed_plays, resources, console),
                "annotated video"),
        (arguments.library / "report").string()));
  }
}

void Learn(const Arguments& arguments, Console& console) {
  const pipeline::LearnSummary summary = pipeline::Learn(
      Chosen(arguments, console), pipeline::Resources(arguments.resources), console);
  for (const char* extension : {".concepts", ".skills"}) {
    for (const std::filesystem::path& path :
         pipeline::Resources(arguments.resources).Own("knowledge", extension))
      console.Summary("Started from " + path.string());
  }
  console.Summary(fmt::format("Learned {} from {}, explaining {} of {}.",
                              Counted(summary.skills, "skill"), Counted(summary.plays, "play"),
                              summary.goals - summary.unexplained_goals,
                              Counted(summary.goals, "goal")));
}

void Simulate(const Arguments& arguments, Console& console) {
  const pipeline::SimulateSummary summary =
      pipeline::Simulate(arguments.library, arguments.filter, arguments.simulation,
                         pipeline::Resources(arguments.resources), console);
  console.Summary(summary.plays == 0
                      ? "No play could be run in Rush."
                      : fmt::format("Ran {} in Rush, {} each, for {:.1f} yd on average.",
                                    Counted(summary.plays, "play"),
                                    Counted(arguments.simulation.runs, "time"),
                                    summary.total_gain_yd / summary.rollouts));
}

void Explain(const Arguments& arguments, Console& console) {
  for (const std::string& line :
       pipeline::Explain(*Chosen(arguments, console).catalog, arguments.play, arguments.role))
    console.Summary(line);
}

void Tune(const Arguments& arguments, Console& console) {
  double filmed_yd = 0;
  std::vector<double> added_yd;
  const auto report = [&](const sim_bridge::RushPlay& filmed, const sim_bridge::Tuning& tuning) {
    filmed_yd += tuning.filmed_gain_yd;
    added_yd.push_back(tuning.added_yd.mean);
    console.Summary(fmt::format("{}: {:.1f} yd as filmed, {:+.1f} ± {:.1f} tuned", filmed.name,
                                tuning.filmed_gain_yd, tuning.added_yd.mean,
                                tuning.added_yd.margin));
    for (const std::string& repair : tuning.repairs) console.Summary("  " + repair);
    for (size_t i = 0; i < filmed.players.size(); ++i) {
      const Goal& goal = tuning.play.players[i].goal;
      if (goal != filmed.players[i].goal)
        console.Summary("  " + ToText(filmed.players[i].goal) + " is now " + ToText(goal));
    }
  };
  pipeline::Tune(Chosen(arguments, console), {arguments.simulation.seed},
                 pipeline::Resources(arguments.resources), console, report);
  if (added_yd.empty()) return console.Summary("No play could be run in Rush.");
  const auto [mean, margin] = sim_bridge::EstimateMean(added_yd);
  console.Summary(fmt::format(
      "Tuned {}. On seeds that tuning did not see, the mean gain goes from {:.2f} to {:.2f} yd{}.",
      Counted(Count(added_yd), "play"), filmed_yd / Count(added_yd),
      filmed_yd / Count(added_yd) + mean,
      added_yd.size() > 1 ? fmt::format(": {:+.2f} ± {:.2f}, at 95% confidence", mean, margin)
                          : ""));
}

void Drive(const Arguments& arguments, Console& /*console*/) {
  sim_bridge::ServeLines(game::Playbook(arguments.rush), std::cin, std::cout);
}

void Export(const Arguments& arguments, Console& console) {
  const pipeline::Selection selection = Chosen(arguments, console);
  if (!arguments.sheets.empty()) {
    console.Summary(
        fmt::format("Wrote the breakdown sheets of {} to {}",
                    Counted(pipeline::ExportSheets(selection, arguments.sheets), "game"),
                    arguments.sheets.string()));
  }
  if (!arguments.csv.empty()) {
    console.Summary(
        fmt::format("Wrote the tables of {} to {}",
                    Counted(pipeline::ExportTables(selection, arguments.csv, console), "play"),
                    arguments.csv.string()));
  }
  if (!arguments.rush.empty()) {
    console.Summary(fmt::format("Wrote the skills and {} to {}",
                                Counted(pipeline::ExportRush(selection, arguments.rush,
                                                             arguments.simulation.tuned, console),
                                        "Rush play"),
                                arguments.rush.string()));
  }
}

void Report(const Arguments& arguments, Console& console) {
  const std::filesystem::path page =
      report::WriteReport(Chosen(arguments, console), arguments.buckets,
                          pipeline::Resources(arguments.resources), console);
  console.Summary("The report is " + page.string());
}

void Detect(const Arguments& arguments, Console& console) {
  const tracking::ByteNetwork network(
      pipeline::Resources(arguments.resources)("models/players.int8"));
  fmt::print("source,left,top,width,height,score\n");
  for (const std::filesystem::path& path : arguments.inputs) {
    try {
      for (const auto& [box, score] : tracking::FindPlayersInPicture(path, network)) {
        fmt::print("{},{:.1f},{:.1f},{:.1f},{:.1f},{:.3f}\n", tables::TextCell(path.string()),
                   box.x, box.y, box.width, box.height, score);
      }
    } catch (const InputError& error) {
      console.Failure(error.what());
    }
  }
}

void Render(const Arguments& arguments, Console& console) {
  const Field field = FindField(arguments.field).value_or(KnownFields().front());
  // The offense's own 35, on the left hash.
  const Scrimmage scrimmage{{field.left_goal() + 35, field.width / 2 + 3}, Direction::kRight};
  MakeFolder(std::filesystem::absolute(arguments.video).parent_path());
  synthetic::FilmRenderer(synthetic::Perform(synthetic::OutRoutePass(), {field, scrimmage}))
      .WriteVideo(arguments.video);
  console.Summary("Rendered a scripted pass play, not real film, to " + arguments.video.string());
}

}  // namespace filmroom::cli
