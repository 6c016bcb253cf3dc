#pragma once

#include <string>

#include "data/model/correction.h"
#include "data/model/field.h"

namespace filmroom::pipeline {

// A value as it is stored, or else why it is refused.
struct ParsedValue {
  std::string value;
  std::string refusal;
};

// Reads what a person has typed for a correction, as far as that needs no play. A blank value takes
// a fact back, and so does "none" where it is not itself a value.
ParsedValue ParseValue(CorrectionKind fix, const std::string& typed, const Field& field);

}  // namespace filmroom::pipeline
