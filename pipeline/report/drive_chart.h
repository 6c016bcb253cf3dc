#pragma once

#include <functional>
#include <string>

#include "pipeline/catalog/selection.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {

// The data of drives.html: for each game, each series of the chosen plays, as bars along the field.
// `url_of` gives the address of an entry's play.
Data DriveCharts(const pipeline::Selection& selection,
                 const std::function<std::string(size_t)>& url_of);

}  // namespace filmroom::report
