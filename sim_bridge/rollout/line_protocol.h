#pragma once

// The JSON Lines protocol through which another process runs a playbook.

#include <filmroom/playbook.h>

#include <iosfwd>

namespace filmroom::sim_bridge {

// Answers each line of JSON with one, as docs/hosts.md describes, until the input ends.
// A line that cannot be used is answered with an error, and changes nothing.
void ServeLines(const game::Playbook& playbook, std::istream& in, std::ostream& out);

}  // namespace filmroom::sim_bridge
