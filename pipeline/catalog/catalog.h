#pragma once

// A library's plays as a staff sees them: by game and number, with what its sheets say.

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/library/library.h"
#include "data/model/breakdown.h"
#include "data/model/game_notes.h"
#include "data/model/play_summary.h"
#include "labeling/game/read_game.h"
#include "pipeline/catalog/corrector.h"

namespace filmroom::pipeline {

class Rosters;

// How a play's row compares with its film, by their yard lines.
enum class RowFit { kFits, kReversed, kOtherPlay };

struct Entry {
  Play play;  // the facts of the whole play, with its tags
  PlaySummary summary;
  size_t game = 0;
  std::optional<int> own_number;  // from its film alone; its tags have the one of its row
  std::optional<size_t> row;      // of its game's sheet
  // From the sheet.
  TypedFacts row_facts;
  TypedFacts disputed;  // what the film alone gave, where the row says otherwise
  std::optional<double> yards_to_goal;
  Flank hash = Flank::kUnknown;
  std::optional<int> gain;
  PlayMark sheet_mark = PlayMark::kNone;
  RowFit row_fit = RowFit::kFits;
  // From the game.
  std::optional<labeling::PlayReading> reading;  // empty if its plays are not in order
  Overrides rulings;                             // where the game's choice is not the clip's own
};

// The folder of a library that has a folder for each game that was uploaded.
inline constexpr std::string_view kUploadsFolder = "film";

inline const std::array<std::string, 2> kUnnamedTeams = {"us", "them"};

// A game as its sheet alone shows it.
struct SheetSource {
  std::string key;           // of its notes while it has no film
  std::string part;          // which of its sheet's games it is; empty for the only one
  std::vector<size_t> rows;  // where each of its rows is in the library's copy of the sheet
  std::string field;         // its code
  std::array<std::string, 2> teams = kUnnamedTeams;
  int tagger = 0;              // the team from whose side ODK is
  bool in_clip_order = false;  // whether rows are numbered by their places, and not by PLAY #
  std::string id_prefix;       // of the plays that have no clip
  // The other sheets that have it, by path, with its rows in each. With none listed, all are its.
  std::map<std::string, std::optional<std::vector<size_t>>> copies;

  std::string IdOfRow(int number) const { return id_prefix + "-" + std::to_string(number); }
};

struct Game {
  std::string name;         // unique in the library
  std::string folder_name;  // its name before the user gave it another
  GameNotes notes;
  std::string folder;
  bool is_one_file = false;           // of film
  std::vector<size_t> entries;        // in order of their numbers
  std::array<std::string, 2> colors;  // of its teams' jerseys; a table's own names for them
  std::optional<int> tagger;          // the team from whose side ODK is, after any flip
  std::optional<Sheet> sheet;
  // Where the sheet has each column, by its own name and by its standard name, in upper case.
  std::map<std::string, size_t, std::less<>> columns;
  bool shares_sheet = false;          // whether that is its part of a list of many games' plays
  std::vector<std::string> problems;  // rows and clips that do not pair, or do not agree
  SheetSource source;
  bool filmless = false;  // whether all its plays are rows

  // The user's name for the team, or else its color.
  std::string TeamName(int team) const;

  // Where the sheet has a column, under any of its spellings.
  std::optional<size_t> FindColumn(std::string_view column) const;
  // A cell of the sheet, trimmed. Empty if it is null, or if there is no such column.
  std::string_view Cell(size_t row, std::optional<size_t> column) const;
  std::string_view Cell(size_t row, std::string_view column) const;
};

// All of it is worked out from the library's index and small files, in whatever order they came.
struct Catalog {
  Corrector corrector;
  std::vector<Entry> entries;       // in the order of their ids
  std::vector<Game> games;          // in natural order of name
  std::vector<Sheet> loose_sheets;  // that belong to no game, and hold no play
  std::vector<std::string> faults;  // a message for each file that cannot be read
  std::string our_team;             // empty unless the user has said
  std::shared_ptr<const Rosters> rosters;

  // Null if there is none. A row's id still finds its play once that has a clip.
  const Entry* FindPlay(const std::string& id) const;
  // These throw InputError if there is none.
  const Entry& PlayCalled(const std::string& id) const;
  const Game& GameCalled(const std::string& name) const;

  // The trimmed cell of an entry's row, or nothing. A column is one of Hudl's under any of its
  // spellings, or a staff's own, in any case.
  std::string_view Cell(const Entry& entry, std::string_view column) const;
  // The columns of all the games' sheets, each once, in upper case and under its standard name.
  std::vector<std::string> StaffColumns() const;

  // The whole play, with its corrections, its tags and what its game shows.
  Play Load(const Entry& entry) const;
};

Catalog ReadCatalog(const library::Library& library, const Resources& resources,
                    const library::ListingProgress& progress = {});

}  // namespace filmroom::pipeline
