#include "pipeline/cli/staff_commands.h"

#include <fmt/core.h>

#include "data/library/corrections.h"
#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/ingest/ingest.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/words.h"
#include "pipeline/web/server.h"

namespace filmroom::cli {
namespace {

using pipeline::Outdated;

// Brings the labels, the skills and the rollouts into line with a play's corrections.
void FollowUp(const Play& play, Outdated outdated, const Arguments& arguments, Console& console) {
  const auto library = library::Library::Open(arguments.library);
  const pipeline::Resources resources(arguments.resources);
  if (outdated == Outdated::kReading) pipeline::ReadAgain(play, library, resources, console);
  if (outdated != Outdated::kNothing && library.LoadSkills()) CatchUp(library, resources, console);

  const pipeline::Catalog catalog = ReadCatalog(library, resources);
  const Play now = catalog.Load(catalog.PlayCalled(play.id));
  console.Summary(report::Joined({now.id, report::FormationName(now), report::CallName(now),
                                  report::Result(now), Name(now.status)},
                                 " | "));
  for (const Correction& correction : LoadCorrections(library, now.id))
    console.Summary("  " + pipeline::ToText(correction, now));
}

}  // namespace

void Serve(const Arguments& arguments, Console& console) {
  const char* home = std::getenv("HOME");
  const std::filesystem::path folder =
      arguments.library.empty()
          ? std::filesystem::path(home != nullptr ? home : ".") / "filmroom-library"
          : arguments.library;
  web::Server server({folder, arguments.port, arguments.listen},
                     pipeline::Resources(arguments.resources));
  console.Summary("The film room is at " + server.Address());
  console.Summary("Its library is " + folder.string() + ". Ctrl-C closes it.");
  server.Run();
}

void Correct(const Arguments& arguments, Console& console) {
  const pipeline::Selection selection = Chosen(arguments, console);
  const Play& play = selection.catalog->PlayCalled(arguments.play).play;
  FollowUp(play, Correct(selection.catalog->corrector, play.id, {&arguments.edit, 1}), arguments,
           console);
}

void Undo(const Arguments& arguments, Console& console) {
  const pipeline::Selection selection = Chosen(arguments, console);
  const Play& play = selection.catalog->PlayCalled(arguments.play).play;
  const std::optional<Outdated> outdated = pipeline::Undo(selection.library, play.id);
  if (!outdated) throw InputError("play " + play.id, "it has no correction to undo");
  FollowUp(play, *outdated, arguments, console);
}

void Cards(const Arguments& arguments, Console& console) {
  const pipeline::Selection selection = Chosen(arguments, console);
  const pipeline::Catalog& catalog = *selection.catalog;
  // Plays that are named one by one are in practice order.
  std::vector<size_t> order;
  for (const std::string& id : arguments.filter.plays) {
    const size_t i = &catalog.PlayCalled(id) - catalog.entries.data();
    if (std::ranges::binary_search(selection.chosen, i)) order.push_back(i);
  }
  if (order.empty()) order = InGameOrder(selection);
  const std::vector<report::ScoutCard> cards = CardsFor(order, catalog, arguments.diagram);
  if (cards.empty())
    throw InputError(arguments.library, "none of the chosen plays shows a formation");
  WriteFile(arguments.page, CardsHtml(cards, arguments.cards_a_page, catalog,
                                      pipeline::Resources(arguments.resources)));
  if (cards.size() == report::kMostCards && order.size() > cards.size())
    console.Notice(fmt::format("A page holds at most {} cards; add a filter for the rest.",
                               report::kMostCards));
  console.Summary(fmt::format("Wrote {} to {}. Print it from a browser.",
                              Counted(Count(cards), "card"), arguments.page.string()));
}

void CutUp(const Arguments& arguments, Console& console) {
  const int plays = report::WriteCutUp(Chosen(arguments, console), arguments.video, console);
  console.Summary(
      fmt::format("Wrote the film of {} to {}", Counted(plays, "play"), arguments.video.string()));
}

}  // namespace filmroom::cli
