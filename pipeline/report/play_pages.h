#pragma once

// The report's pages of plays.

#include <filesystem>
#include <map>
#include <string>

#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"

namespace filmroom::report {

// Writes the pages that have changed, and loads only the plays that have. The chosen plays may be
// in any order.
void WritePlayPages(const pipeline::Selection& in_order, const std::filesystem::path& folder,
                    const pipeline::Resources& resources, pipeline::Observer& observer);

// The address of each chosen entry's article.
std::map<size_t, std::string> PlayUrls(const pipeline::Selection& in_order);

}  // namespace filmroom::report
