#pragma once

#include <kainjow/mustache.hpp>
#include <string>

#include "pipeline/resources.h"

namespace filmroom::report {

using Data = kainjow::mustache::data;
using List = kainjow::mustache::list;
using Object = kainjow::mustache::object;

// Fills in a Mustache template of the report/ resources, which is also given the shared `style`.
// Throws InputError if it cannot be read.
std::string Render(const pipeline::Resources& resources, const std::string& name, Data data);

}  // namespace filmroom::report
