#pragma once

// The user's corrections: a file for each play, apart from all that is computed, and never rebuilt.
// Every function throws InputError for a file that cannot be read or written.

#include <functional>
#include <string>
#include <vector>

#include <map>
#include "data/library/library.h"
#include "data/model/correction.h"

namespace filmroom::library {

// In the order in which they were made.
std::vector<Correction> LoadCorrections(const Library& library, const std::string& id);

// The corrections of the plays whose ids start with `prefix`, which is small letters and digits.
std::vector<Correction> LoadCorrectionsUnder(const Library& library, const std::string& prefix);

// The stored play that an id's corrections were made on, even if it has been removed since. Empty
// if the id has none.
std::optional<Play> LoadCorrectedOriginal(const Library& library, const std::string& id);

// Changes a play's corrections under a lock, so that two processes do not lose each other's.
void ChangeCorrections(const Library& library, const std::string& id,
                       const std::function<void(std::vector<Correction>&)>& change);

// Lists the plays that have corrections, as `correct` makes them. It keeps an index of its own.
Listing ListCorrected(const Library& library, const std::function<Play(StoredPlay)>& correct);

// Lists some plays as `relabel` makes them. `stamps` has, by id, a text for all that this depends
// on besides the play and its corrections. The index of this `name` keeps them.
Listing ListRelabeled(const Library& library, const std::map<std::string, std::string>& stamps,
                      const std::string& name, const std::function<Play(StoredPlay)>& relabel);

}  // namespace filmroom::library
