#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "data/model/recording.h"
#include "data/tables/row_store.h"

namespace filmroom::tables {

// One play of a tracking table.
struct TablePlay {
  std::string id;
  bool id_names_game = false;  // if not, another table may use the same id for another play
  Recording recording;
  std::string fault;  // why the rows make no play; empty if they do
  std::array<std::string, 2> teams;
};

inline constexpr size_t kMaxPlayersInPlay = 64;
inline constexpr double kMaxTablePlayS = 600;

// Builds a play's recording from its rows, which are in yards and seconds and in any order. `texts`
// holds the rows' interned strings.
void Assemble(std::vector<TrackingRow> rows, std::span<const std::string> texts, TablePlay& play);

}  // namespace filmroom::tables
