#pragma once

// The options among which an offensive player chooses in any play, and what he sees of each. The
// measures do not depend on the number of players, or on which side of the field they are.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "data/base/enum_names.h"
#include "sim_bridge/playbook/measure.h"
#include "sim_bridge/playbook/moment.h"

namespace filmroom::sim_bridge {

enum class OptionKind {
  kTarget,  // the passer's receivers; nothing of his own place or motion is measured
  kPocket,  // a single option, for whatever he may do now or leave until later
  kHole,    // the runner's lanes across the line
  kBlock,   // the defenders near a blocker
};
constexpr auto NamesOf(OptionKind /*tag*/) {
  return std::to_array<std::string_view>({"target", "pocket", "hole", "block"});
}

// A blocker picks his man at this tick, after his first step.
inline constexpr int kBlockTick = 5;

struct Option {
  std::string name;            // a role, or a hole such as left-B
  Vec2 position;               // where he would head for
  std::vector<double> values;  // one for each measure
};

std::span<const Measure> MeasuresOf(OptionKind kind);

// The index of a measure, which must exist.
size_t IndexOfMeasure(OptionKind kind, std::string_view attribute);

// Empty if the moment has no defense.
std::vector<Option> OptionsOf(OptionKind kind, const Moment& moment, const Body& chooser);

// The index of the hole that lies this far to the right of the ball.
size_t HoleAt(double lateral_yd);

// Whether a defender has left a place off the line, and is running at the backfield.
bool IsBlitzing(const Body& defender);

}  // namespace filmroom::sim_bridge
