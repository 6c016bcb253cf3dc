#include "pipeline/cli/card_commands.h"

#include <fmt/format.h>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "labeling/scouting/fronts.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/report/cards.h"

namespace filmroom::cli {
namespace {

struct CardsArguments {
  SelectionArguments selection;
  std::filesystem::path page;
  report::DiagramOptions diagram;
  int cards_per_page = 2;
  bool force = false;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("PAGE", page, "The HTML file to write")->required();
    AddForce(command, force);
    command.add_option("--front", diagram.front, "The defense to draw (default: as filmed)")
        ->check(CLI::IsMember(labeling::FrontNames()));
    command.add_flag("--flip", diagram.flipped, "Exchange left and right");
    AddEnumOption(command, "--to-hash", diagram.hash, "Where to put the ball");
    command.add_option("--per-page", cards_per_page, "Cards on a sheet")
        ->check(CLI::IsMember({2, 4}))
        ->capture_default_str();
  }
};

void Cards(const CardsArguments& arguments, Context& context) {
  const pipeline::Selection selection = SelectPlays(arguments.selection, context);
  const pipeline::Catalog& catalog = *selection.catalog;
  // Plays that are named one by one are in practice order.
  std::vector<size_t> order;
  for (const std::string& id : arguments.selection.filter.plays) {
    const size_t i = &catalog.PlayCalled(id) - catalog.entries.data();
    if (std::ranges::binary_search(selection.chosen, i)) order.push_back(i);
  }
  if (order.empty()) order = InGameOrder(selection);
  const std::vector<report::ScoutCard> cards = CardsFor(order, catalog, arguments.diagram);
  if (cards.empty())
    throw InputError(arguments.selection.library, "none of the chosen plays shows a formation");
  GuardFor(selection, arguments.force).Check(arguments.page, IsOwnPage);
  WriteFile(arguments.page, CardsHtml(cards, arguments.cards_per_page, catalog,
                                      context.ResourcesToRead(arguments.selection.library)));
  if (cards.size() == report::kMaxCards && order.size() > cards.size())
    context.console.Notice(fmt::format("A page holds at most {} cards; add a filter for the rest.",
                                       report::kMaxCards));
  context.console.Summary(fmt::format("Wrote {} to {}. Print it from a browser.",
                                      Counted(Count(cards), "card"), arguments.page.string()));
}

}  // namespace

void AddCardCommands(CommandLine& commands) {
  commands.Add("cards", Cards, "Write scout cards, as a page to print",
               "library cards.html --team Eagles --front 4-3");
}

}  // namespace filmroom::cli
