#pragma once

// The library's small files: what has been read, and what the staff has said.
// Every function throws InputError for a file that cannot be written.

#include <string>
#include <vector>

#include <functional>
#include "data/library/library.h"
#include "data/model/breakdown.h"
#include "data/model/game_notes.h"
#include "data/model/table_roster.h"

namespace filmroom::library {

// Says that an input has been read to its end, and that all its plays are stored.
struct Receipt {
  std::string path;  // in full
  std::string stamp;
  std::string fingerprint;
  std::string reading;
  std::vector<std::string> play_ids;
};

// Says what a sheet held when filmroom exported it, so that a person's edits can be told from ours.
struct ExportedSheet {
  std::string path;  // in full
  std::string digest;
};

std::string DigestOf(const Sheet& sheet);

// Each replaces any with the same path or key.
void Store(const Library& library, const Receipt& receipt);
void Store(const Library& library, const Sheet& sheet);
void Store(const Library& library, const GameNotes& notes);
void Store(const Library& library, const TableRoster& roster);
void Store(const Library& library, const ExportedSheet& sheet);

// Runs `change` under a lock, so that two that read and then store notes do not lose each other's.
void WithGameNotesLocked(const Library& library, const std::function<void()>& change);

// The user's folder of resources that the library was made with. Empty for none.
void StoreResourceFolder(const Library& library, const std::string& folder);
std::string LoadResourceFolder(const Library& library);

void RemoveSheet(const Library& library, const std::string& path);

// A damaged receipt is passed over, and its input is then read again.
std::vector<Receipt> LoadReceipts(const Library& library);

std::vector<ExportedSheet> LoadExportedSheets(const Library& library);
// These add a message to `faults` for each file that cannot be read.
std::vector<Sheet> LoadSheets(const Library& library, std::vector<std::string>& faults);
std::vector<GameNotes> LoadGameNotes(const Library& library, std::vector<std::string>& faults);
std::vector<TableRoster> LoadTableRosters(const Library& library, std::vector<std::string>& faults);

}  // namespace filmroom::library
