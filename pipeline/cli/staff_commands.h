#pragma once

// What a staff does in the film room, from the command line.

#include "pipeline/cli/commands.h"

namespace filmroom::cli {

void Serve(const Arguments& arguments, Console& console);
void Correct(const Arguments& arguments, Console& console);
void Undo(const Arguments& arguments, Console& console);
void Cards(const Arguments& arguments, Console& console);
void CutUp(const Arguments& arguments, Console& console);

}  // namespace filmroom::cli
