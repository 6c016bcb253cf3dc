#include "pipeline/cli/card_commands.h"

#include <fmt/format.h>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/library/decks.h"
#include "labeling/cards/fronts.h"
#include "pipeline/batch/drawn_plays.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/report/cards.h"

namespace filmroom::cli {
namespace {

struct CardsArguments {
  SelectionArguments selection;
  std::filesystem::path page;
  std::filesystem::path playbook;
  std::optional<std::string> deck;
  report::DiagramOptions diagram;
  std::optional<int> cards_per_page;
  bool force = false;
  const CLI::Option* labels = nullptr;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("PAGE", page, "The HTML file to write");
    AddForce(command, force);
    command.add_option("--deck", deck, "One of the film room's decks, in place of filters")
        ->excludes(
            command
                .add_option("--front", diagram.front, "The defense to draw (default: as filmed)")
                ->check(CLI::IsMember(labeling::FrontNames())),
            command.add_flag("--flip", diagram.flipped, "Exchange left and right"),
            AddEnumOption(command, "--to-hash", diagram.hash, "Where to put the ball"),
            AddEnumOption(command, "--scout", diagram.subject,
                          "The side that the scout team plays (default: offense)"));
    labels = AddEnumOption(command, "--labels", diagram.labels,
                           "What the circles show (default: the deck's, or letters)");
    command
        .add_option("--per-page", cards_per_page, "Cards on a sheet (default: the deck's, or 2)")
        ->check(CLI::IsMember(std::vector(kCardsPerPage.begin(), kCardsPerPage.end())));
    command.add_option("--rush", playbook, "A folder for the cards as a Rush playbook");
    command.parse_complete_callback([this] {
      if (page.empty() && playbook.empty()) throw CLI::RequiredError("PAGE");
      if (deck && selection.filter != pipeline::PlayFilter())
        throw CLI::ValidationError("--deck", "a deck has its own plays, so it takes no filters");
    });
  }
};

Deck DeckOfChosenPlays(const CardsArguments& arguments, const pipeline::Selection& selection,
                       Context& context) {
  const pipeline::Catalog& catalog = *selection.catalog;
  // Plays that are named one by one are in practice order.
  std::vector<size_t> order;
  for (const std::string& id : arguments.selection.filter.plays) {
    const size_t i = &catalog.PlayCalled(id) - catalog.entries.data();
    if (std::ranges::binary_search(selection.chosen, i)) order.push_back(i);
  }
  if (order.empty()) order = InGameOrder(selection);
  Deck deck{.cards = CardsFor(order, catalog, arguments.diagram)};
  if (deck.cards.empty())
    throw InputError(arguments.selection.library, "none of the chosen plays shows a formation");
  if (deck.cards.size() == kMaxCards && order.size() > deck.cards.size())
    context.console.Notice(
        fmt::format("A page holds at most {} cards; add a filter for the rest.", kMaxCards));
  return deck;
}

void Cards(const CardsArguments& arguments, Context& context) {
  const pipeline::Selection selection = SelectPlays(arguments.selection, context);
  const pipeline::Resources resources = context.ResourcesToRead(arguments.selection.library);
  const OutputGuard guard = GuardFor(selection, arguments.force);
  Deck deck = arguments.deck ? library::DeckCalled(selection.library, *arguments.deck)
                             : DeckOfChosenPlays(arguments, selection, context);
  if (deck.cards.empty()) throw InputError("deck '" + deck.name + "'", "it has no cards");
  deck.per_page = arguments.cards_per_page.value_or(deck.per_page);
  if (arguments.labels->count() > 0) deck.labels = arguments.diagram.labels;

  if (!arguments.page.empty()) {
    guard.Check(arguments.page, IsOwnPage);
    WriteFile(arguments.page, report::CardsHtml(deck, *selection.catalog, resources));
    context.console.Summary(fmt::format("Wrote {} to {}. Print it from a browser.",
                                        Counted(Count(deck.cards), "card"),
                                        arguments.page.string()));
  }
  if (!arguments.playbook.empty()) {
    std::vector<std::string> left_out;
    const std::vector<sim_bridge::RushPlay> plays =
        report::RushPlaysOfDeck(deck, *selection.catalog, left_out);
    for (const std::string& why : left_out) context.console.Notice("Left out " + why);
    WriteDrawnPlaybook(plays, arguments.playbook, resources, guard);
    context.console.Summary(fmt::format("Wrote {} to {}", Counted(Count(plays), "Rush play"),
                                        arguments.playbook.string()));
  }
}

}  // namespace

void AddCardCommands(CommandLine& commands) {
  commands.Add("cards", Cards, "Write scout cards, as a page to print or a Rush playbook",
               "library cards.html --team Eagles --front 4-3");
}

}  // namespace filmroom::cli
