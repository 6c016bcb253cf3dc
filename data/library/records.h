#pragma once

// The library's small files: what has been read, and what the staff has said.
// Every function throws InputError for a file that cannot be written.

#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/breakdown.h"

namespace filmroom::library {

// Says that an input has been read to its end, and that all its plays are stored.
struct Receipt {
  std::string path;  // in full
  std::string stamp;
  std::string fingerprint;
  std::string reading;
  std::vector<std::string> play_ids;
};

// Each replaces any with the same path or key.
void Store(const Library& library, const Receipt& receipt);
void Store(const Library& library, const Sheet& sheet);
void Store(const Library& library, const GameNotes& notes);

void RemoveSheet(const Library& library, const std::string& path);

// A damaged receipt is passed over, and its input is then read again.
std::vector<Receipt> LoadReceipts(const Library& library);

// These add a message to `faults` for each file that cannot be read.
std::vector<Sheet> LoadSheets(const Library& library, std::vector<std::string>& faults);
std::vector<GameNotes> LoadGameNotes(const Library& library, std::vector<std::string>& faults);

}  // namespace filmroom::library
