#pragma once

// Making corrections, and taking them back.

#include <optional>
#include <span>
#include <string>

#include "pipeline/corrections/corrector.h"

namespace filmroom::pipeline {

// A correction as a person asks for it. A player is named by his id or his role.
struct Edit {
  Fix fix = Fix::kConfirm;
  std::string player;
  std::string other;
  std::optional<double> time_s;  // on the film's clock
  std::string value;
};

// What is out of date once a play's corrections have changed, in rising order.
enum class Outdated { kNothing, kSkills, kReading };

// Stores edits of one play, to be undone together. Throws InputError, having stored nothing, if one
// does not suit the play.
Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits);

// Takes back a play's latest edits. Empty if it has none.
std::optional<Outdated> Undo(const library::Library& library, const std::string& id);

// As in "swap LWR and LSR at 2.4 s".
std::string ToText(const Correction& correction, const Play& play);

}  // namespace filmroom::pipeline
