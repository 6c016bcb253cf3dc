#include "pipeline/batch/input_identity.h"

#include <fmt/core.h>

#include "data/base/digest.h"
#include "data/base/enum_names.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/library/corrections.h"
#include "pipeline/catalog/clicked_points.h"
#include "pipeline/job/fingerprint.h"

namespace filmroom::pipeline {
namespace {

// The latest points come first, so that they are the ones used.
void AddClickedPoints(Input& input, const library::Library& library) try {
  for (const Correction& correction : LoadCorrectionsUnder(library, input.fingerprint)) {
    const auto points = correction.fix == CorrectionKind::kPoints
                            ? ParsePoints(correction.value, correction.time_s)
                            : std::nullopt;
    if (!points) continue;
    input.field = points->field;
    input.calibrations.insert(input.calibrations.begin(), points->calibration);
  }
} catch (const InputError&) {
  return;  // a listing names the damaged file
}

}  // namespace

void Identify(Input& input, const std::string& known_fingerprint, const std::string& options,
              const library::Library& library) {
  if (input.bytes == 0) return;
  input.fingerprint = known_fingerprint.empty() ? Fingerprint(input.path) : known_fingerprint;
  AddClickedPoints(input, library);
  input.reading = Digest(fmt::format("{} {} {} {}{} {} {} {} {} {}", input.fingerprint, options,
                                     input.field ? input.field->code : "", input.tracker_seed,
                                     ToText(input.calibrations), input.players_a_side.value_or(0),
                                     Name(input.units.length), Name(input.units.origin),
                                     input.units.frames_per_s, input.LaterPartsKey()));
}

std::string UnreadId(const std::filesystem::path& path) {
  return "unread-" + Digest(InFull(path).string());
}

}  // namespace filmroom::pipeline
