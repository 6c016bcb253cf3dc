// Feeds libFuzzer's input to one of the parsers that are written here, chosen by its first byte.
// Anything but an InputError is a fault.

#include <sys/mman.h>
#include <unistd.h>

#include <sstream>

#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/calibration_reader.h"
#include "data/tables/sheet_file.h"
#include "data/tables/tracking_reader.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/protocol.h"
#include "sim_bridge/rush/rules.h"
#include "sim_bridge/teammates/teammate_file.h"

namespace filmroom {
namespace {

std::filesystem::path AsFile(const std::string& text) {
  static const std::filesystem::path kPath =
      "/proc/self/fd/" + std::to_string(memfd_create("fuzz", 0));
  WriteFile(kPath, text);
  return kPath;
}

void Parse(char parser, const std::string& text) {
  if (parser == 'k') {
    learner::Knowledge knowledge;
    learner::AddKnowledge(text, "k", knowledge);
    ToText(knowledge);
  } else if (parser == 'p') {
    for (const sim_bridge::RushPlay& play : sim_bridge::ParsePlays(text, "p")) ToText(play);
  } else if (parser == 'm') {
    ToText(sim_bridge::ParseTeammate(text, "m"));
  } else if (parser == 'r') {
    rush::ReadRules(FILMROOM_SOURCE "/sim_bridge/rush/data/traits.rush", AsFile(text));
  } else if (parser == 's') {
    const Sheet sheet = tables::ReadSheet(AsFile(text)).value_or(Sheet());
    for (const auto& row : sheet.rows) tables::WholeNumberIn(row.back());
  } else if (parser == 'c') {
    tables::ReadCalibrations(AsFile(text));
  } else if (parser == 't') {
    tables::TrackingReader reader(AsFile(text), KnownFields().front());
    while (reader.Next()) continue;
  } else if (parser == 'l') {
    static const game::Playbook kPlaybook(FILMROOM_SOURCE "/tests/sim_bridge/samples/playbook_1");
    std::istringstream in(text);
    std::ostringstream out;
    sim_bridge::ServeLines(kPlaybook, in, out);
  }
}

}  // namespace
}  // namespace filmroom

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
  if (size > 0) filmroom::Parse(static_cast<char>(data[0]), std::string(data + 1, data + size));
  return 0;
} catch (const filmroom::InputError&) {
  return 0;
}
