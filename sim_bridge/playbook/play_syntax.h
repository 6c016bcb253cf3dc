#pragma once

// What the files of plays and of defenses have in common.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/expression.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

inline constexpr double kMaxFileDistanceYd = 120;

std::string PairText(Vec2 pair);

// The player's role and his fields up to `:goal`, with the list left open.
std::string OpenPlayerText(const RushPlayer& player);

// The `:left-out` field, on a line of its own.
std::string LeftOutText(std::span<const DroppedPlayer> dropped);

// The functions below throw InputError, with the file and line.

// Call this before reading the entry's fields, because a later version may have unknown ones.
void CheckVersion(const ExpressionFile& file, const Expression& entry, int version);

void CheckRole(const ExpressionFile& file, const Expression& item, const std::string& role,
               std::span<const std::string_view> roles);

Goal ReadWords(const ExpressionFile& file, const Expression& item);

// Reads whichever of `:moving`, `:pace`, `:filmed-as` and `:goal` are among the fields.
void ReadPlayerFields(const ExpressionFile& file, const ExpressionFile::Fields& fields,
                      RushPlayer& player);

std::vector<DroppedPlayer> ReadLeftOut(const ExpressionFile& file,
                                       const ExpressionFile::Fields& fields);

}  // namespace filmroom::sim_bridge
