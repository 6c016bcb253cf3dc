#pragma once

#include <string>

#include "pipeline/report/game_plan.h"
#include "pipeline/report/table_data.h"

namespace filmroom::report {

// A figure is found again among the plays that it was counted from, so each has its own links.
struct PlanLinks {
  PlaySetUrl offense;
  PlaySetUrl defense;
  PlaySetUrl library;
};

// Renders the plan as a part of an HTML page, for report.css. Each of its five parts is a `section`
// whose `data-tab` is `tells`, `offense`, `defense`, `kicking` or `ours`.
std::string PlanHtml(const GamePlan& plan, const pipeline::Catalog& catalog, const PlanLinks& links,
                     const pipeline::Resources& resources);

// Renders it as a whole page without links, to print.
std::string PlanPage(const GamePlan& plan, const pipeline::Catalog& catalog,
                     const pipeline::Resources& resources);

}  // namespace filmroom::report
