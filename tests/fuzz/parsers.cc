// Feeds libFuzzer's input to one of the parsers that are written here, chosen by the letter in
// FILMROOM_PARSER. Anything but an InputError is a fault.

#include <sys/mman.h>
#include <unistd.h>

#include <sstream>

#include <cstdlib>
#include <fstream>
#include "data/base/error.h"
#include "data/tables/calibration_reader.h"
#include "data/tables/sheet_file.h"
#include "data/tables/sheet_values.h"
#include "data/tables/tracking_layout.h"
#include "data/tables/tracking_reader.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/defense_file.h"
#include "sim_bridge/playbook/line_up.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/rollout/line_protocol.h"
#include "sim_bridge/rush/rules.h"
#include "sim_bridge/teammates/teammate_file.h"

namespace filmroom {
namespace {

std::filesystem::path AsFile(const std::string& text) {
  static const std::filesystem::path kPath =
      "/proc/self/fd/" + std::to_string(memfd_create("fuzz", 0));
  std::ofstream(kPath, std::ios::binary) << text;
  return kPath;
}

void Parse(char parser, const std::string& text) {
  if (parser == 'k') {
    learner::Knowledge knowledge;
    learner::AddKnowledge(text, "k", knowledge);
    ToText(knowledge);
  } else if (parser == 'p') {
    for (const sim_bridge::RushPlay& play : sim_bridge::ParsePlays(text, "p")) ToText(play);
  } else if (parser == 'd') {
    for (const sim_bridge::RushDefense& defense : sim_bridge::ParseDefenses(text, "d"))
      ToText(LineUp(defense, defense.faced));
  } else if (parser == 'm') {
    ToText(sim_bridge::ParseTeammate(text, "m"));
  } else if (parser == 'r') {
    rush::ReadRules(FILMROOM_SOURCE "/sim_bridge/rush/data/traits.rush", AsFile(text));
  } else if (parser == 's') {
    const Sheet sheet = tables::ReadSheet(AsFile(text)).value_or(Sheet());
    for (const auto& row : sheet.rows) {
      for (const auto read : {tables::WholeNumberIn, tables::DownIn, tables::DistanceIn,
                              tables::YardLineIn, tables::GainIn})
        read(row.back());
      tables::QuarterIn(row.back());
    }
  } else if (parser == 'c') {
    tables::ReadCalibrations(AsFile(text));
  } else if (parser == 't') {
    tables::TrackingLayout::SideTableKind(text);
    tables::TrackingReader reader(AsFile(text), KnownFields().front());
    while (reader.Next()) continue;
  } else if (parser == 'l') {
    static const game::Playbook kPlaybook(FILMROOM_SOURCE
                                          "/tests/sim_bridge/samples/playbook_1_with_defense");
    std::istringstream in(text);
    std::ostringstream out;
    sim_bridge::ServeLines(kPlaybook, in, out);
  }
}

}  // namespace
}  // namespace filmroom

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
  static const char* const kParser = std::getenv("FILMROOM_PARSER");
  filmroom::Parse(kParser != nullptr ? *kParser : 't', std::string(data, data + size));
  return 0;
} catch (const filmroom::InputError&) {
  return 0;
}
