#pragma once

// Groups the repeats of each call by leader clustering (Hartigan, 1975): a down joins the likest
// group whose first down is like enough, as it is or mirrored, and otherwise starts a group.

#include <string>
#include <utility>
#include <vector>

#include "sim_bridge/decisions/filmed_down.h"

namespace filmroom::sim_bridge {

// Repeats of one call. All are flipped to the side of the first, and have its roles and order.
using Repeats = std::vector<FilmedDown>;

// A team, and the staff's name for a call or else nothing.
using Pool = std::pair<std::string, std::string>;
Pool PoolOf(const FilmedDown& down);

// Only the downs of one pool are grouped together, and the pools come in order. A broken play may
// join a group, but starts none.
std::vector<Repeats> PoolRepeats(std::vector<FilmedDown> downs);

// A call's name without the words for a side, in lower case with hyphens: "Power Rt" is "power".
std::string NameWithoutSide(const std::string& call);

}  // namespace filmroom::sim_bridge
