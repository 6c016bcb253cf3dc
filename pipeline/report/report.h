#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"
#include "pipeline/report/scouting.h"

namespace filmroom::report {

// Writes the plays, the scouting report and the scout cards into the library's report/ folder,
// which needs nothing outside itself. Each of the `columns` gives the rows of one more table of
// the scouting report. Returns the path of its first page.
std::filesystem::path WriteReport(const pipeline::Selection& selection,
                                  const labeling::Buckets& buckets,
                                  std::span<const std::string> columns,
                                  const pipeline::Resources& resources,
                                  pipeline::Observer& observer);

// Writes the annotated video of each of the plays there too, where the report will find it.
// Returns how many were written.
int WriteOverlays(const library::Library& library, std::span<const std::string> ids,
                  const pipeline::Resources& resources, pipeline::Observer& observer);

}  // namespace filmroom::report
