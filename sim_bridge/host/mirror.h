#pragma once

// Mirrors a play at the host's boundary. The skills run the play as it was filmed, and see the
// mirror image of the host's field, so that no goal has to be rewritten.

#include <filmroom/playbook.h>

namespace filmroom::game {

Ball Mirrored(Ball ball);
Action Mirrored(Action action);

}  // namespace filmroom::game
