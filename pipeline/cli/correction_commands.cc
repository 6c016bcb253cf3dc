#include "pipeline/cli/correction_commands.h"

#include "data/base/error.h"
#include "pipeline/batch/ingest.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/catalog/correction_text.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/report/play_text.h"

namespace filmroom::cli {
namespace {

using pipeline::Outdated;

// Updates the labels and skills that a correction has outdated, and prints the play.
void UpdateAndPrint(const Play& play, Outdated outdated, const PlayArguments& arguments,
                    const pipeline::Resources& resources, Context& context) {
  const auto library = library::Library::Open(arguments.library);
  if (outdated == Outdated::kReading)
    pipeline::ReadAgain(play, library, resources, context.console);
  const auto catalog = Select(library, {}, resources, context.console).catalog;
  if (outdated != Outdated::kNothing && library.LoadSkills())
    CatchUp(catalog, resources, context.console);

  const Play now = catalog->Load(catalog->PlayCalled(play.id));
  context.console.Summary(report::Joined({now.id, report::FormationName(now), report::CallName(now),
                                          report::Result(now), Name(now.review.status)},
                                         " | "));
  const Play stored = now.tags.row_only ? Play() : library.Load(now.id);
  for (const std::string& words : pipeline::CorrectionsInWords(library, stored, now))
    context.console.Summary("  " + words);
}

struct CorrectArguments {
  PlayArguments play;
  pipeline::Edit edit;

  void AddTo(CLI::App& command) {
    play.AddTo(command);
    AddEnumOption(command, "WHAT", edit.fix, "What to correct")->required();
    command.add_option("VALUE", edit.value, "What it should be");
    command.add_option("--player", edit.player, "Whom it concerns, by role or id");
    command.add_option("--with", edit.other, "The other player of a swap, or a defender's man");
    command.add_option("--at", edit.time_s,
                       "The film's time of a swap, a spot or points, in seconds");
  }
};

void Correct(const CorrectArguments& arguments, Context& context) {
  const pipeline::Resources resources = context.ResourcesToRelearn(arguments.play.library);
  const pipeline::Selection selection = SelectAllPlays(arguments.play.library, context);
  const pipeline::Entry& entry = selection.catalog->PlayCalled(arguments.play.id);
  UpdateAndPrint(entry.play, Correct(*selection.catalog, entry.play.id, {arguments.edit}),
                 arguments.play, resources, context);
}

void Undo(const PlayArguments& arguments, Context& context) {
  const pipeline::Resources resources = context.ResourcesToRelearn(arguments.library);
  const pipeline::Selection selection = SelectAllPlays(arguments.library, context);
  const Play& play = selection.catalog->PlayCalled(arguments.id).play;
  const std::optional<Outdated> outdated = pipeline::Undo(selection.library, play.id);
  if (!outdated) throw InputError("play " + play.id, "it has no correction to undo");
  UpdateAndPrint(play, *outdated, arguments, resources, context);
}

}  // namespace

void AddCorrectionCommands(CommandLine& commands) {
  commands.Add("correct", Correct, "Correct a play",
               "library 2018091001-75 route post --player LWR");
  commands.Add("undo", Undo, "Take back a play's latest correction", "library 2018091001-75");
}

}  // namespace filmroom::cli
