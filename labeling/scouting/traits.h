#pragma once

// The facts by which plays are grouped, with mirror images together. A staff and filmroom have
// different words for most of them, and the two are never counted as one.

#include <span>
#include <string>
#include <string_view>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

// Takes left and right out of a name, and puts the larger count of receivers first: "Trips Rt"
// gives "Trips", and "gun trips right, 1x3" gives "gun trips, 3x1".
std::string WithoutSide(std::string_view name);

// The formation's strong side, by the staff's name for it or else by the chart.
Flank StrengthOf(const Play& play);

// Gives a play's word for a fact, or nothing if it has none.
using WordOf = std::string (*)(const Play&);

struct Trait {
  WordOf by_staff;
  WordOf by_film;  // nothing for a sheet's row that has no film
};

// The word for the absence of a motion or a blitz, in both vocabularies.
inline constexpr std::string_view kNoneWord = "none";

Trait FormationTrait();
// A staff's family is the first word of its name, since tags follow the base formation. On film it
// is the quarterback's place with the count of receivers: "gun 3x1".
Trait FormationFamilyTrait();
Trait BackfieldTrait();
Trait MotionTrait();
Trait CallTrait();
Trait FrontTrait();
Trait CoverageTrait();
Trait BlitzTrait();

// The staff's words, unless fewer of the plays have them than have filmroom's alone.
WordOf PrevailingWords(const Trait& trait, std::span<const PlayView> plays,
                       std::span<const size_t> indices);

// What the offense called, as near as is known: the staff's name, or else a run's scheme and side,
// or a pass's kind and formation family. It does not depend on how the play turned out.
std::string CallKey(const Play& play);

}  // namespace filmroom::labeling
