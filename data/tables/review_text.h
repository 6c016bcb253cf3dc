#pragma once

// The words for a play's review flags, as the `note` column and the front ends show them.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/review.h"

namespace filmroom::tables {

// Words each flag, with "; " between them.
std::string NoteOf(std::span<const ReviewFlag> flags);
inline std::string NoteOf(const Review& review) { return NoteOf(review.flags); }

// The same for a coach, who has the film room before him and no command line.
std::string PlainNoteOf(const Review& review);

// Recovers the flags of a format 1 play, which stored only its note. NoteOf gives the same note
// back, in American spelling.
std::vector<ReviewFlag> FlagsOfNote(std::string_view stored);

}  // namespace filmroom::tables
