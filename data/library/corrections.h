#pragma once

// The user's corrections: a file for each play, apart from all that is computed, and never rebuilt.
// Every function throws InputError for a file that cannot be read or written.

#include <functional>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/correction.h"

namespace filmroom::library {

// In the order in which they were made.
std::vector<Correction> LoadCorrections(const Library& library, const std::string& id);

// The corrections of the plays whose ids start with `prefix`, which is small letters and digits.
std::vector<Correction> LoadCorrectionsUnder(const Library& library, const std::string& prefix);

// Changes a play's corrections under a lock, so that two processes do not lose each other's.
void ChangeCorrections(const Library& library, const std::string& id,
                       const std::function<void(std::vector<Correction>&)>& change);

// Lists the plays that have corrections, as `correct` makes them. It keeps an index of its own.
Listing ListCorrected(const Library& library, const std::function<Play(Play)>& correct);

}  // namespace filmroom::library
