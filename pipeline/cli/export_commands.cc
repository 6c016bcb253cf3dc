#include "pipeline/cli/export_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/atomic_file.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/library/playlists.h"
#include "pipeline/batch/export.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/cli/plan_commands.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/report.h"
#include "tracking/video/video_writer.h"

namespace filmroom::cli {
namespace {

void AddPlaylist(CLI::App& command, std::optional<std::string>& playlist) {
  command
      .add_option_function<std::string>(
          "--playlist", [&playlist](const std::string& name) { playlist = name; },
          "Only the plays of a playlist that was made in the film room")
      ->type_name("NAME");
}

// In the order of the playlist, or else of `--play`, or else of the games.
pipeline::PlaySequence SelectSequence(const SelectionArguments& arguments,
                                      const std::optional<std::string>& playlist,
                                      Context& context) {
  const pipeline::Selection selection = SelectPlays(arguments, context);
  if (playlist) return SequenceOf(selection, LoadPlaylist(selection.library, *playlist));
  if (!arguments.filter.plays.empty()) return SequenceOf(selection, arguments.filter.plays);
  return SequenceOf(selection, InGameOrder(selection));
}

struct CutUpArguments {
  SelectionArguments selection;
  std::optional<std::string> playlist;
  std::filesystem::path video;
  bool force = false;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("VIDEO", video, "The MP4 file to write")->required();
    AddPlaylist(command, playlist);
    AddForce(command, force);
  }
};

void CutUp(const CutUpArguments& arguments, Context& context) {
  const pipeline::PlaySequence sequence =
      SelectSequence(arguments.selection, arguments.playlist, context);
  GuardFor(sequence.selection, arguments.force)
      .Check(arguments.video, tracking::IsWrittenByVideoWriter);
  RemoveAbandonedFiles(FolderOf(arguments.video));
  const int plays = report::WriteCutUp(sequence, arguments.video, context.console);
  context.console.Summary(
      fmt::format("Wrote the film of {} to {}", Counted(plays, "play"), arguments.video.string()));
}

}  // namespace

void ExportArguments::AddTo(CLI::App& command) {
  selection.AddTo(command);
  CLI::Option_group* outputs = command.add_option_group("Outputs");
  outputs->add_option("--csv", csv, "The folder for the tables")->type_name("DIR");
  outputs->add_option("--rush", rush, "The folder for the skills and plays")->type_name("DIR");
  CLI::Option* sheets_option =
      outputs
          ->add_option("--sheets", sheets, "The folder for each game's filled-in breakdown sheet")
          ->type_name("DIR");
  outputs->require_option();
  AddPlaylist(command, playlist);
  command
      .add_flag("--no-guesses", no_guesses,
                "Put in the sheets only what a person has typed or confirmed")
      ->needs(sheets_option);
  command.add_flag("--tuned", tuned, "Put tuned plays in the playbook in place of filmed ones");
  AddForce(command, force);
}

void Export(const ExportArguments& arguments, Context& context) {
  const pipeline::Selection selection =
      SelectSequence(arguments.selection, arguments.playlist, context).selection;
  const OutputGuard guard = GuardFor(selection, arguments.force);
  if (!arguments.sheets.empty()) {
    const auto guesses =
        arguments.no_guesses ? pipeline::Guesses::kLeaveOut : pipeline::Guesses::kWrite;
    context.console.Summary(fmt::format(
        "Wrote the breakdown sheets of {} to {}",
        Counted(pipeline::ExportSheets(selection, arguments.sheets, guesses, guard), "game"),
        arguments.sheets.string()));
  }
  if (!arguments.csv.empty()) {
    context.console.Summary(fmt::format(
        "Wrote the tables of {} to {}",
        Counted(pipeline::ExportTables(selection, arguments.csv, guard, context.console), "play"),
        arguments.csv.string()));
  }
  if (!arguments.rush.empty()) {
    context.console.Summary(
        fmt::format("Wrote the skills and {} to {}",
                    Counted(pipeline::ExportRush(selection, arguments.rush, arguments.tuned, guard,
                                                 context.console),
                            "Rush play"),
                    arguments.rush.string()));
  }
}

void ReportArguments::AddTo(CLI::App& command) {
  selection.AddTo(command);
  AddRows(command, columns);
  AddBuckets(command, "--distances", buckets.distances,
             "The last yard of each bucket of distance (default 3,6,10)");
  AddBuckets(command, "--zones", buckets.zones,
             "The same for yards to the goal (default 5,20,49,89)");
  AddForce(command, force);
}

void Report(const ReportArguments& arguments, Context& context) {
  for (const char* name : {"index.html", "cards.html", "drives.html", "scouting.html"})
    OutputGuard(arguments.force).Check(arguments.selection.library / "report" / name, IsOwnPage);
  const std::filesystem::path page = report::WriteReport(
      SelectPlays(arguments.selection, context), arguments.buckets, arguments.columns,
      context.ResourcesToRead(arguments.selection.library), context.console);
  context.console.Summary("The report is " + page.string());
}

void AddExportCommands(CommandLine& commands) {
  commands.Add("export", Export, "Write a library's tables, breakdown sheets or Rush playbook",
               "library --csv tables --rush playbook");
  commands.Add("report", Report, "Write a library's report, to LIB/report/index.html",
               "library --team Eagles");
  commands.Add("cut-up", CutUp, "Join the film of some plays into one video",
               "library third.mp4 --down 3");
}

}  // namespace filmroom::cli
