#pragma once

// The commands that look through a library and keep it in order.

#include "pipeline/cli/commands.h"

namespace filmroom::cli {

void List(const Arguments& arguments, Console& console);
void Show(const Arguments& arguments, Console& console);
void Similar(const Arguments& arguments, Console& console);
void Remove(const Arguments& arguments, Console& console);
void Games(const Arguments& arguments, Console& console);

}  // namespace filmroom::cli
