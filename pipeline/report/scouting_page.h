#pragma once

#include <functional>
#include <string>

#include "pipeline/report/scouting.h"

namespace filmroom::report {

// Gives the address at which a figure's plays can be seen.
using Linker = std::function<std::string(const Figure&)>;

// The report as a part of an HTML page, for report.css.
std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const Linker& link, const pipeline::Resources& resources);

}  // namespace filmroom::report
