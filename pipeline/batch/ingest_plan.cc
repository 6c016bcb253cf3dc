#include "pipeline/batch/ingest_plan.h"

#include <tbb/parallel_for.h>
#include <algorithm>
#include <atomic>

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "pipeline/batch/ingest_cache.h"
#include "pipeline/batch/input_identity.h"
#include "pipeline/batch/relocation.h"
#include "pipeline/batch/sheet_import.h"

namespace filmroom::pipeline {
namespace {

// Identifies the film and the tracking tables, and takes all else out of `inputs`. Returns how many
// sheets there were.
int IdentifyAll(std::vector<Input>& inputs, const std::string& options, const IngestCache& cache,
                const library::Library& library, Observer& observer) {
  const SheetImporter importer(library, observer);
  std::vector<InputKind> kinds(inputs.size());
  std::atomic<int> done = 0;
  tbb::parallel_for(0, Count(inputs), [&](int i) {
    Input& input = inputs[i];
    if (std::error_code absent; input.fault.empty() && is_regular_file(input.path, absent)) {
      input.stamp = FileStamp(input.path);
      const std::string fingerprint = cache.KnownFingerprint(input);
      if (fingerprint.empty()) kinds[i] = importer.Import(input);
      if (kinds[i] == InputKind::kFilmOrTracks) Identify(input, fingerprint, options, library);
    }
    observer.Progress("check", 1.0 * ++done / Count(inputs));
  });
  std::erase_if(inputs, [&](const Input& input) {
    return kinds[&input - inputs.data()] != InputKind::kFilmOrTracks;
  });
  return static_cast<int>(std::ranges::count(kinds, InputKind::kSheet));
}

}  // namespace

IngestPlan PlanIngest(std::vector<Input> inputs, const std::string& options, bool again,
                      const library::Library& library, Observer& observer) {
  IngestCache cache(library);
  IngestPlan plan{.sheets = IdentifyAll(inputs, options, cache, library, observer)};
  for (const Input& input : inputs) cache.NoteContent(input);

  std::vector<std::string> reported_by_listing;
  std::vector<GameNotes> notes = LoadGameNotes(library, reported_by_listing);
  std::map<std::string, std::string> first_paths;  // by fingerprint
  for (Input& input : inputs) {
    const library::Receipt* receipt = again || input.reading.empty() ? nullptr : cache.Find(input);
    if (!input.reading.empty()) {
      const std::string path = InFull(input.path);
      const std::string holder =
          receipt != nullptr && cache.StillHolds(*receipt) ? receipt->path : path;
      const std::string& first = first_paths.emplace(input.fingerprint, holder).first->second;
      if (first != path) input.same_as = first;
      if (first == path && receipt == nullptr && !again) cache.Resume(input);
    }
    if (receipt == nullptr || !input.same_as.empty()) {
      plan.to_read.push_back(std::move(input));
      continue;
    }
    Relocate(*receipt, input, cache, notes, library);
    ++plan.known_inputs;
    std::ranges::copy(receipt->play_ids, std::back_inserter(plan.known_play_ids));
  }
  return plan;
}

}  // namespace filmroom::pipeline
