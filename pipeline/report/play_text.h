#pragma once

// A play's facts as a coach would say them. Each is empty if it is not known.

#include <string>
#include <utility>
#include <vector>

#include "data/model/play.h"

namespace filmroom::report {

// Joins those of the words that are not empty.
std::string Joined(std::initializer_list<std::string_view> words, std::string_view separator = " ");

// As in "toss right", "pass short left".
std::string Headline(const Play& play);
// These give the staff's names where it has them, and otherwise ours.
std::string FormationName(const Play& play);
std::string CallName(const Play& play);
// As in "2nd", "2nd & 7", "own 35", "complete +12".
std::string DownName(int down);
std::string Situation(const Play& play);
std::string BallOn(const Play& play);
std::string Result(const Play& play);
// As in "week3, play 14".
std::string GameAndNumber(const Play& play);

// Exchanges the words for left and right, and turns "1x3" into "3x1".
std::string MirroredText(std::string_view text);

// The known facts, as pairs of a heading and a value.
std::vector<std::pair<std::string, std::string>> Facts(const Play& play);

// Turns a name such as `field_goal` into words.
std::string Spaced(std::string_view name);

}  // namespace filmroom::report
