#pragma once

// A play's keys: the defenders whom a design may have a player read. Each is known by where he
// lined up, so that a rule about him carries over from one front to another, and from eleven men
// to eight.

#include <span>
#include <string>
#include <vector>

#include "sim_bridge/playbook/measure.h"
#include "sim_bridge/playbook/moment.h"

namespace filmroom::sim_bridge {

struct KeyReading {
  // A defender such as left-end, the defense as a whole, or a receiver, for the man over him.
  std::string_view key;
  const Measure* measure = nullptr;
  double value = 0;
};

// Reads every key. The same receivers always give the same keys and measures, in the same order,
// unless the moment has no defense or lacks the quarterback or one of them: then it gives none.
// The readings refer to the `receivers`.
std::vector<KeyReading> ReadKeys(const Moment& moment, std::span<const std::string> receivers);

}  // namespace filmroom::sim_bridge
