#pragma once

// Hudl's columns, and the names that staffs give them.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/breakdown.h"

namespace filmroom::tables {

inline constexpr std::array<std::string_view, 19> kHudlColumns = {
    "PLAY #",    "ODK",       "DN",       "DIST",     "HASH",    "YARD LN",  "PLAY TYPE",
    "RESULT",    "GN/LS",     "OFF FORM", "OFF PLAY", "OFF STR", "PLAY DIR", "GAP",
    "PASS ZONE", "DEF FRONT", "COVERAGE", "BLITZ",    "QTR"};
// Many staffs add these, of which Hudl fixes neither the names nor the values.
inline constexpr std::array<std::string_view, 7> kCommonColumns = {
    "PERSONNEL", "BACKFIELD", "MOTION", "BC", "OPP TEAM", "OFF TEAM", "DEF TEAM"};
// An exported sheet has these too.
inline constexpr std::string_view kStatusColumn = "FILMROOM";
inline constexpr std::string_view kSeriesColumn = "SERIES";
// The Big Data Bowl's list of plays is one sheet for many games, which this tells apart.
inline constexpr std::string_view kGameIdColumn = "gameId";

bool IsSheetHeader(std::span<const std::string> cells);

bool ListsManyGames(const Sheet& sheet);

// Where the sheet has one of the columns above, however its name is spaced or spelled.
std::optional<size_t> FindColumn(const Sheet& sheet, std::string_view hudl_name);

// The column above that a name may stand for, as `Down` does for `DN`.
std::optional<std::string_view> StandardName(std::string_view name);

// The names of a sheet's columns in upper case, with the standard name for each that has one.
std::vector<std::string> StandardHeader(const Sheet& sheet);

// One of Hudl's columns that the sheet has twice.
std::optional<std::string_view> RepeatedColumn(const Sheet& sheet);

// The names of the columns that are none of the above.
std::vector<std::string> UnknownColumns(const Sheet& sheet);

}  // namespace filmroom::tables
