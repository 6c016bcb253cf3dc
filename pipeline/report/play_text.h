#pragma once

// A play's facts as a coach would say them. Each is empty if it is not known.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "data/model/play.h"
#include "data/model/play_summary.h"
#include "labeling/scouting/side_words.h"

namespace filmroom::report {

// Joins those of the words that are not empty.
std::string Joined(std::initializer_list<std::string_view> words, std::string_view separator = " ");

// As in "toss right", "inside run", "screen left", "deep pass right".
std::string Headline(const Play& play);
// These give the staff's names where it has them, and otherwise ours.
std::string FormationName(const Play& play);
std::string CallName(const Play& play);
// As in "2nd", "2nd & 7", "own 35", "complete, +12, TD".
std::string DownName(int down);
std::string Situation(const Play& play);
std::string BallOn(const Play& play);
std::string Result(const Play& play);
// As in "run, +5" and "incomplete", for the result of a simulation too.
std::string Result(Outcome outcome, std::optional<double> gain);
// As in "week3, play 14".
std::string GameAndNumber(const Play& play);

// Who ran with the ball or was thrown it, as in "#12 Cooks", "#12" or "Cooks". A man with neither
// a jersey nor a name goes by his role, or by his id in a tracking table.
std::string CarrierName(const Play& play, const PlaySummary& summary);

// One of the simulator's defenses, from the names in its file: "2231" and "cover-1-press" give
// "2-2 nickel, Cover 1 press".
std::string DefenseName(std::string_view formation, std::string_view call);

using labeling::MirroredText;

// The known facts, as pairs of a heading and a value.
std::vector<std::pair<std::string, std::string>> Facts(const Play& play);

// Turns a name such as `field_goal` into words.
std::string Spaced(std::string_view name);

}  // namespace filmroom::report
