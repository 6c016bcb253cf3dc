#pragma once

#include <string>
#include <vector>

namespace filmroom {

// A player as a tracking table has him in one game. His jersey or his name may be empty.
struct TablePlayer {
  std::string game;  // empty if the table names none
  std::string id;
  std::string jersey;
  std::string name;

  friend bool operator==(const TablePlayer&, const TablePlayer&) = default;
};

struct TableRoster {
  std::string path;  // the table's, in full
  std::vector<TablePlayer> players;
};

}  // namespace filmroom
