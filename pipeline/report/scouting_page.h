#pragma once

#include <string>

#include "pipeline/report/scouting.h"
#include "pipeline/report/table_data.h"

namespace filmroom::report {

// Renders the report as a part of an HTML page, for report.css.
std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const PlaySetUrl& url_of, const pipeline::Resources& resources);

}  // namespace filmroom::report
