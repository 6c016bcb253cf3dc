#pragma once

// Mirrors a play at the host's boundary. The skills run the play as it was filmed, and see the
// mirror image of the host's field, so that no goal has to be rewritten.

#include <filmroom/playbook.h>

#include <string>

namespace filmroom::game {

// Exchanges LG with RG, LWR with RWR, and LTE with RTE. Any other role stays.
std::string MirroredRole(const std::string& role);

Ball Mirrored(Ball ball);
Action Mirrored(Action action);

}  // namespace filmroom::game
