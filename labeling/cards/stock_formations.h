#pragma once

// The formations that a blank card can start from.

#include <string>
#include <string_view>
#include <vector>

#include "data/model/drawing.h"
#include "data/model/field.h"

namespace filmroom::labeling {

std::vector<std::string> StockFormationNames();

// The one that a staff's name for a formation mentions, as "Trips" for "Gun Trips Rt". Failing
// that, the first.
std::string StockFormationLike(std::string_view words);

// The field's number of men in the middle of the field, with no jobs and no defense. The name is
// taken as StockFormationLike takes it, and the strength is to the right unless it says left.
Drawing StockFormation(std::string_view name, const Field& field);

}  // namespace filmroom::labeling
