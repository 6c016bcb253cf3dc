#pragma once

// A play's facts as a coach would say them. Each is empty if it is not known.

#include <string>
#include <utility>
#include <vector>

#include "data/model/play.h"

namespace filmroom::report {

// Those of the words that are not empty.
std::string Joined(std::initializer_list<std::string_view> words, std::string_view separator = " ");

// "toss right", "pass short left".
std::string Headline(const Play& play);
// The staff's names where it has them, and otherwise ours.
std::string FormationName(const Play& play);
std::string CallName(const Play& play);
// "2nd", "2nd & 7", "own 35", "complete +12".
std::string DownName(int down);
std::string Situation(const Play& play);
std::string BallOn(const Play& play);
std::string Result(const Play& play);
// "week3, play 14".
std::string Whereabouts(const Play& play);

// With left and right exchanged.
std::string FlippedWords(std::string_view text);

std::vector<std::pair<std::string, std::string>> Facts(const Play& play);

}  // namespace filmroom::report
