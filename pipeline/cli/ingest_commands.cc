#include "pipeline/cli/ingest_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/batch/ingest.h"
#include "pipeline/batch/inputs.h"
#include "pipeline/batch/slurm.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/row_plays.h"
#include "pipeline/cli/export_commands.h"
#include "pipeline/cli/rush_commands.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/report/report.h"

namespace filmroom::cli {
namespace {

using library::Library;

// Parses `2/8`. Empty for anything else.
std::optional<pipeline::Shard> ParseShard(std::string_view text) {
  constexpr int kMaxShards = 10'000;
  const std::vector<std::string_view> parts = Split(text, '/');
  const pipeline::Shard shard{Round(std::clamp(ParseNumber(parts.front()).value_or(0), 0.0, 1e6)),
                              Round(std::clamp(ParseNumber(parts.back()).value_or(0), 0.0, 1e6))};
  const bool valid = text == fmt::format("{}/{}", shard.number, shard.count) && shard.number >= 1 &&
                     shard.number <= shard.count && shard.count <= kMaxShards;
  return valid ? std::optional(shard) : std::nullopt;
}

struct IngestArguments {
  std::vector<std::filesystem::path> inputs;
  std::filesystem::path library;
  std::string field;
  std::optional<int> players_a_side;
  tables::StatedUnits units;
  std::filesystem::path calibration;
  bool overlay = false;
  bool timings = false;
  bool again = false;
  int tracker_seed = 0;
  int cache_mb = pipeline::IngestOptions().cache_mb;
  std::string shard;  // as in "2/8"
  bool slurm = false;
  int tasks = 0;  // 0 for one task a folder

  void AddTo(CLI::App& command) {
    command
        .add_option("INPUT", inputs,
                    "Film, pictures, tracking tables, breakdown sheets, or folders of them")
        ->required();
    command.add_option("-o,--output", library, "The library: a folder, made if it is absent")
        ->type_name("LIB")
        ->required();
    AddField(command, field,
             "The field's code. Without it, film is tried under each and tables are nfl");
    command
        .add_option("--players", players_a_side,
                    "Players a side (default: the usual number on that field)")
        ->check(CLI::IsMember(kSupportedPlayersASide));
    AddEnumOption(command, "--units", units.length, "The unit of a table's x and y");
    AddEnumOption(command, "--origin", units.origin, "Where a table's x and y are zero");
    command.add_option("--frame-rate", units.frames_per_s, "A table's frames a second")
        ->check(CLI::Range(0.5, 1000.0));
    command
        .add_option("--calibration", calibration,
                    "A table of four or more points, for film that does not register: "
                    "[source,time_s,]picture_x,picture_y,x,y")
        ->type_name("FILE")
        ->needs("--field");
    command.add_flag("--overlay", overlay, "Also write each play's annotated video");
    command.add_flag("--timings", timings, "Also print the seconds spent in each stage");
    command.add_flag("--again", again, "Read even what the library already has");
    command
        .add_option(
            "--tracker-seed", tracker_seed,
            "The particle filters' seed. Film is tracked again under a new one, from the cache")
        ->check(CLI::Range(0, 999'999'999))
        ->capture_default_str();
    command
        .add_option("--cache-mb", cache_mb,
                    "The most that the library keeps of detections and cameras")
        ->check(CLI::Range(0, 10'000'000))
        ->capture_default_str();
    CLI::Option* shard_option =
        command.add_option("--shard", shard, "Read only the I-th of N shares of the games")
            ->type_name("I/N")
            ->check([](const std::string& text) {
              return ParseShard(text) ? "" : "expected I/N with I from 1 to N, as in 2/8";
            });
    CLI::Option* slurm_flag =
        command
            .add_flag("--slurm", slurm,
                      "Submit the batch to Slurm, with a job after it to learn and report")
            ->excludes(shard_option);
    command
        .add_option("--tasks", tasks,
                    "The most tasks in Slurm's array (default: one a game, up to 100)")
        ->check(CLI::Range(1, 10'000))
        ->needs(slurm_flag);
  }
};

struct RunArguments {
  IngestArguments ingest;
  pipeline::SimulateOptions simulation;

  void AddTo(CLI::App& command) {
    ingest.AddTo(command);
    AddRunsAndSeed(command, simulation);
    AddForce(command, simulation.force);
  }
};

// The last job is `run` on the whole batch, which also reads whatever the tasks left undone.
void SubmitToSlurm(const IngestArguments& arguments, const pipeline::SimulateOptions& simulation,
                   Context& context) {
  constexpr int kMaxTasks = 100;
  Library::OpenOrCreate(arguments.library);
  const auto command = [&](std::vector<std::string> words) {
    words.insert(words.begin(), ExecutablePath());
    const std::string threads = context.threads > 0 ? std::to_string(context.threads) : "";
    for (const auto& [option, value] :
         {std::pair<std::string, std::string>("--output=", arguments.library),
          {"--field=", arguments.field},
          {"--players=", arguments.players_a_side ? std::to_string(*arguments.players_a_side) : ""},
          {"--units=", std::string(Name(arguments.units.length))},
          {"--origin=", std::string(Name(arguments.units.origin))},
          {"--frame-rate=",
           arguments.units.frames_per_s > 0 ? NumberText(arguments.units.frames_per_s) : ""},
          {"--calibration=", arguments.calibration},
          {"--resources=", context.resource_folder},
          {"--tracker-seed=", std::to_string(arguments.tracker_seed)},
          {"--cache-mb=", std::to_string(arguments.cache_mb)},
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
  const int tasks = std::clamp(folders, 1, arguments.tasks > 0 ? arguments.tasks : kMaxTasks);
  std::vector<std::string> last = {"run", fmt::format("--runs={}", simulation.runs),
                                   fmt::format("--seed={}", simulation.seed)};
  if (simulation.force) last.emplace_back("--force");
  const pipeline::SlurmJobs jobs = pipeline::Submit(
      {command(task), tasks, command(last), arguments.library / "slurm", context.threads});
  context.console.Summary(fmt::format(
      "Submitted job {} with {}, and job {} to learn and report. Their logs go to {}", jobs.array,
      Counted(tasks, "task"), jobs.afterwards, (arguments.library / "slurm").string()));
}

bool IsAmongInputs(const Sheet& sheet, std::span<const std::filesystem::path> inputs) {
  return std::ranges::any_of(inputs, [&](const std::filesystem::path& input) {
    const std::string path = InFull(input) / "";
    return (sheet.path + "/").starts_with(path);
  });
}

// Says what the sheets added without film, and which clips and rows do not pair, for the games that
// were just read.
void ReportPairing(const pipeline::Catalog& catalog, std::span<const std::filesystem::path> inputs,
                   const std::set<std::filesystem::path>& folders, Console& console) {
  for (const pipeline::Game& game : catalog.games) {
    const auto was_read = [&](const auto& copy) { return IsAmongInputs({copy.first}, inputs); };
    const bool of_sheet = game.sheet && IsAmongInputs(*game.sheet, inputs);
    if (!of_sheet && std::ranges::none_of(game.source.copies, was_read) &&
        (game.filmless || !folders.contains(game.folder)))
      continue;
    if (of_sheet && RowPlaysOf(game, catalog.entries) > 0)
      console.Summary(SheetSummary(game, catalog.entries));
    for (const std::string& problem : game.problems) console.Notice(game.name + ": " + problem);
  }
  for (const Sheet& sheet : catalog.loose_sheets) {
    if (folders.contains(pipeline::GameFolderOf(sheet.path)))
      console.Notice(
          sheet.path +
          ": it belongs to no game yet; keep it in its clips' folder, or name it after its film");
  }
}

// Returns the library's catalog, as it then is.
pipeline::Catalog ReadInputs(const IngestArguments& arguments, Context& context) {
  const pipeline::Resources resources = context.Resources();
  const Library library = Library::OpenOrCreate(arguments.library);
  pipeline::IngestSummary summary = pipeline::Ingest(
      arguments.inputs,
      {FindField(arguments.field), arguments.calibration,
       ParseShard(arguments.shard).value_or(pipeline::Shard()), arguments.again,
       arguments.tracker_seed, arguments.cache_mb, arguments.players_a_side, arguments.units},
      library, resources, context.console);
  // A play's status is settled only once its game has been read.
  pipeline::Catalog catalog = ReadCatalog(
      library, resources, [&](double share) { context.console.Progress("index", share); });
  for (const pipeline::Entry& entry : catalog.entries) {
    if (summary.plays.contains(entry.play.id))
      summary.plays[entry.play.id] = entry.play.review.status;
  }
  if (summary.known_inputs > 0)
    context.console.Summary("The library already had " + Counted(summary.known_inputs, "input") +
                            ".");
  if (summary.inputs > 0) {
    context.console.Summary(fmt::format(
        "Read {} of {}: {} ok, {} to review, {} skipped.", summary.inputs - summary.failed_inputs,
        Counted(summary.inputs, "input"), Counted(summary.With(Status::kOk), "play"),
        summary.With(Status::kReview), summary.With(Status::kSkipped)));
  }
  if (summary.sheets > 0)
    context.console.Summary("Read " + Counted(summary.sheets, "breakdown sheet") + ".");
  ReportPairing(catalog, arguments.inputs, summary.folders, context.console);
  if (summary.refined_plays > 0) {
    context.console.Summary(
        fmt::format("Read {} again, with help from other clips of the same game.",
                    Counted(summary.refined_plays, "hard clip")));
  }
  if (arguments.timings) {
    std::map<std::string, double> timings = context.console.seconds_by_stage();
    // Programs may read the detect stage under its released name.
    if (timings.contains("detect")) timings["evidence"] = timings["detect"];
    for (const auto& [stage, seconds] : timings)
      context.console.Summary(fmt::format("{}_s {:.2f}", stage, seconds));
  }
  if (arguments.overlay) {
    context.console.Summary(fmt::format(
        "Wrote {} to {}",
        Counted(report::WriteOverlays(library, summary.filmed_plays, resources, context.console),
                "annotated video"),
        (arguments.library / "report").string()));
  }
  return catalog;
}

void Ingest(const IngestArguments& arguments, Context& context) {
  if (arguments.slurm) return SubmitToSlurm(arguments, {}, context);
  ReadInputs(arguments, context);
}

void RunAllStages(const RunArguments& arguments, Context& context) {
  if (arguments.ingest.slurm) return SubmitToSlurm(arguments.ingest, arguments.simulation, context);
  const auto catalog =
      std::make_shared<const pipeline::Catalog>(ReadInputs(arguments.ingest, context));
  if (!arguments.ingest.shard.empty())
    return context.console.Summary(
        "When every shard is done, run the same command without --shard.");
  const std::filesystem::path& folder = arguments.ingest.library;
  const SelectionArguments all_plays{folder, {}, catalog};
  for (const std::string& fault : catalog->faults) context.console.Failure(fault);
  Learn(all_plays, context);
  SimulateArguments simulation{all_plays, arguments.simulation};
  simulation.simulation.kept = pipeline::KeptRollouts::kSameOptions;
  Simulate(simulation, context);
  Export({.selection = all_plays,
          .csv = folder / "tables",
          .rush = folder / "rush",
          .sheets = folder / "sheets",
          .force = arguments.simulation.force},
         context);
  Report({.selection = all_plays, .force = arguments.simulation.force}, context);
}

}  // namespace

void AddIngestCommands(CommandLine& commands) {
  commands.Add("run", RunAllStages, "Do everything: ingest, learn, simulate, export and report",
               "week3/ -o library --field nfhs");
  commands.Add("ingest", Ingest,
               "Turn film, pictures, tracking tables or sheets into labeled plays",
               "play.mp4 week1.csv.gz -o library --field nfl");
}

}  // namespace filmroom::cli
