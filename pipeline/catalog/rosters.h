#pragma once

// Who each player of each play is: his team, his jersey and his name.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "data/library/names.h"
#include "data/model/table_roster.h"
#include "labeling/scouting/jersey_inference.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

struct PlayerIdentity {
  std::string team;  // as TeamKey gives it; empty if it is not known
  std::string jersey;
  std::optional<size_t> typed_on;  // the entry that his jersey was typed on, unless a table gave it
  std::string name;
};

// Spreads each typed jersey to the same man's other plays: by his id in tracking tables, through
// all his team's games, and on film by his place, within the game. What is typed overrules a
// table's own jerseys and names.
class Rosters {
 public:
  // The other members take the same catalog.
  Rosters(const Catalog& catalog, library::Names names, std::span<const TableRoster> tables);

  // One for each player of the entry's summary.
  std::vector<PlayerIdentity> Identify(const Catalog& catalog, const Entry& entry) const;

  // Gives the summary the jersey and the name of the man who got the ball.
  void NameCarrier(const Catalog& catalog, Entry& entry) const;

  // Gives the players of the entry's whole play their jerseys.
  void FillJerseys(const Catalog& catalog, const Entry& entry, Play& play) const;

  const library::Names& names() const { return names_; }

  bool empty() const { return typed_.empty() && names_.players.empty() && of_tables_.empty(); }

 private:
  std::string TeamOf(const Catalog& catalog, const Entry& entry, Side side, int track_team) const;
  std::string NameOf(const library::PlayerKey& key) const;
  void AddNameAndTableJersey(const Origin& origin, const std::string& id,
                             PlayerIdentity& identity) const;

  library::Names names_;
  std::vector<std::array<std::string, 2>> team_keys_;  // by game
  std::vector<size_t> in_order_;                       // the entries, in the order of the games
  std::vector<size_t> positions_;                      // of each entry in that order
  labeling::TypedJerseys typed_;
  std::unordered_map<std::string, TablePlayer> of_tables_;
};

struct RosterRow {
  std::string id;  // in a tracking table
  std::string jersey;
  std::string name;
  std::string role;  // his commonest
  Side side = Side::kUnknown;
  int plays = 0;
  int touches = 0;             // runs, and passes thrown to him
  std::optional<size_t> play;  // the entry that his jersey was typed on, or else his first
};

// A team's players: all of a table's, and otherwise those whose jerseys are known. Those who get
// the ball most come first. Throws InputError if there is no such team.
std::vector<RosterRow> RosterOf(const Catalog& catalog, const std::string& team);

}  // namespace filmroom::pipeline
