#pragma once

#include <functional>
#include <string>

#include "pipeline/report/scouting.h"

namespace filmroom::report {

// Gives the address at which a set of plays can be seen.
using PlaySetUrl = std::function<std::string(const PlaySet&)>;

// Renders the report as a part of an HTML page, for report.css.
std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const PlaySetUrl& url_of, const pipeline::Resources& resources);

}  // namespace filmroom::report
