#pragma once

// The core of Mustache: {{name}}, unescaped {{{name}}}, sections {{#name}}, inverted sections
// {{^name}}, comments {{!text}}, the current item {{.}}, and partials {{>file}}, which do not nest.
// See mustache(5).

#include <nlohmann/json.hpp>
#include <string>

#include "pipeline/job/resources.h"

namespace filmroom::report {

using Data = nlohmann::json;
using List = Data::array_t;
using Object = Data::object_t;

// Fills in a template of the report/ resources, which is also given the shared `style`. Throws
// InputError if it cannot be read, or if a tag or a section is left open.
std::string Render(const pipeline::Resources& resources, const std::string& name, Data data);

}  // namespace filmroom::report
