#pragma once

// Making corrections, and taking them back.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// A correction as a person asks for it. A player is named by his id or his role.
struct Edit {
  CorrectionKind fix = CorrectionKind::kConfirm;
  std::string player;
  std::string other;
  std::optional<double> time_s;  // on the film's clock
  std::string value;
};

// What is out of date once a play's corrections have changed, in rising order.
enum class Outdated { kNothing, kSkills, kReading };

// The likeliest alternative to the fact that a review asks to have checked.
std::optional<Edit> SuggestedEdit(const Review& review);

// Stores edits of one play, to be undone together. Throws InputError, having stored nothing, if one
// does not suit the play as it is labeled under `rulings`.
Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits,
                 const Overrides& rulings = {});

// The same for a play as its catalog shows it.
Outdated Correct(const Catalog& catalog, const std::string& id, std::vector<Edit> edits);

// Takes back a play's latest edits. Empty if it has none.
std::optional<Outdated> Undo(const library::Library& library, const std::string& id);

}  // namespace filmroom::pipeline
