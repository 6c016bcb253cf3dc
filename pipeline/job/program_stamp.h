#pragma once

#include <initializer_list>
#include <string>

#include "pipeline/job/resources.h"

namespace filmroom::pipeline {

// A text that differs after any change to the program, or to the resources in these folders. A
// cache that goes by it needs no version number.
std::string ProgramStamp(const Resources& resources, std::initializer_list<const char*> folders);

}  // namespace filmroom::pipeline
