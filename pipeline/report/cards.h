#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "pipeline/report/diagram.h"

namespace filmroom::report {

struct ScoutCard {
  std::string play;
  DiagramOptions options;
};

inline constexpr size_t kMaxCards = 200;

// Renders a whole HTML page that prints the cards in order, two or four to a sheet.
// Throws InputError if a play is not in the catalog, or shows no formation.
std::string CardsHtml(std::span<const ScoutCard> cards, int per_page,
                      const pipeline::Catalog& catalog, const pipeline::Resources& resources);

// Makes cards for the first kMaxCards of the plays that show a formation.
std::vector<ScoutCard> CardsFor(std::span<const size_t> plays, const pipeline::Catalog& catalog,
                                const DiagramOptions& options);

}  // namespace filmroom::report
