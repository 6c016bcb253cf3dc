#include "labeling/formation/roster.h"

#include <map>
#include <string_view>

namespace filmroom::labeling {

RosterGroup RosterGroupOf(const Recording& recording, const std::string& player) {
  using enum RosterGroup;
  static const std::map<std::string_view, RosterGroup> kGroups = {
      {"QB", kQuarterback}, {"C", kLineman},  {"G", kLineman},   {"OG", kLineman},
      {"T", kLineman},      {"OT", kLineman}, {"OL", kLineman},  {"RB", kBack},
      {"HB", kBack},        {"FB", kBack},    {"TE", kTightEnd}, {"WR", kReceiver}};
  const auto position = recording.roster_positions.find(player);
  if (position == recording.roster_positions.end()) return kUnknown;
  const auto group = kGroups.find(position->second);
  return group == kGroups.end() ? kOther : group->second;
}

}  // namespace filmroom::labeling
