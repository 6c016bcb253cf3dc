#include "data/library/records.h"

#include "data/library/hdf5_file.h"
#include "data/model/digest.h"
#include "data/model/text.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReceipts = "inputs";
constexpr const char* kSheets = "breakdowns";
constexpr const char* kGames = "games";

fs::path FileOf(const Library& library, const char* kind, const std::string& key) {
  return library.folder() / kind / (Digest(key) + ".h5");
}

void Write(const Library& library, const char* kind, const std::string& key,
           const Archive& archive) {
  MakeFolder(library.folder() / kind);
  WriteArchive(FileOf(library, kind, key), archive);
}

template <typename Record>
std::vector<Record> LoadAll(const Library& library, const char* kind,
                            std::vector<std::string>& faults, Record (*decode)(const Archive&)) {
  std::vector<Record> records;
  for (const fs::path& path : ArchivesIn(library.folder() / kind)) {
    try {
      records.push_back(ReadAndDecode(path, decode));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  return records;
}

Texts TextsIn(const Archive& archive, const char* table, const std::string& column) {
  Texts texts;
  for (const Row& row : RowsOf(archive, table)) texts.push_back(row.Get<std::string>(column));
  return texts;
}

void ReceiptColumns(auto& receipt, auto&& visit) {
  visit("path", receipt.path);
  visit("stamp", receipt.stamp);
  visit("fingerprint", receipt.fingerprint);
  visit("reading", receipt.reading);
}

Receipt DecodeReceipt(const Archive& archive) {
  Receipt receipt{.play_ids = TextsIn(archive, "plays", "play")};
  for (const Row& row : RowsOf(archive, "input")) ReceiptColumns(receipt, row);
  return receipt;
}

Sheet DecodeSheet(const Archive& archive) {
  Sheet sheet{.header = TextsIn(archive, "header", "name")};
  for (const Row& row : RowsOf(archive, "sheet")) row("path", sheet.path);
  for (const Row& row : RowsOf(archive, "rows")) {
    auto& cells = sheet.rows.emplace_back(sheet.header.size());
    for (size_t i = 0; i < cells.size(); ++i) row(std::to_string(i), cells[i]);
  }
  return sheet;
}

GameNotes DecodeNotes(const Archive& archive) {
  GameNotes notes;
  for (const Row& row : RowsOf(archive, "game")) {
    row("key", notes.key);
    row("flip_odk", notes.flip_odk);
    row("scouted", notes.scouted);
  }
  for (const Row& row : RowsOf(archive, "teams"))
    row("name", notes.names[row.Get<std::string>("colour")]);
  return notes;
}

}  // namespace

void Store(const Library& library, const Receipt& receipt) {
  Archive archive = {{"plays", {{"play", receipt.play_ids}}}};
  ReceiptColumns(receipt, Appender(archive["input"]));
  Write(library, kReceipts, receipt.path, archive);
}

void Store(const Library& library, const Sheet& sheet) {
  Archive archive = {{"sheet", {{"path", Texts{sheet.path}}}},
                     {"header", {{"name", sheet.header}}}};
  Appender append(archive["rows"]);
  for (const std::vector<std::string>& cells : sheet.rows) {
    for (size_t i = 0; i < cells.size(); ++i) append(std::to_string(i), cells[i]);
  }
  Write(library, kSheets, sheet.path, archive);
}

void Store(const Library& library, const GameNotes& notes) {
  Archive archive = {{"game",
                      {{"key", Texts{notes.key}},
                       {"flip_odk", Numbers{notes.flip_odk ? 1.0 : 0.0}},
                       {"scouted", Texts{notes.scouted}}}}};
  Appender append(archive["teams"]);
  for (const auto& [colour, name] : notes.names) {
    append("colour", colour);
    append("name", name);
  }
  Write(library, kGames, notes.key, archive);
}

void RemoveSheet(const Library& library, const std::string& path) {
  std::error_code error;
  fs::remove(FileOf(library, kSheets, path), error);
  if (error)
    throw InputError(FileOf(library, kSheets, path), "cannot be removed: " + error.message());
}

std::vector<Receipt> LoadReceipts(const Library& library) {
  std::vector<std::string> ignored;
  return LoadAll(library, kReceipts, ignored, DecodeReceipt);
}

std::vector<Sheet> LoadSheets(const Library& library, std::vector<std::string>& faults) {
  return LoadAll(library, kSheets, faults, DecodeSheet);
}

std::vector<GameNotes> LoadGameNotes(const Library& library, std::vector<std::string>& faults) {
  return LoadAll(library, kGames, faults, DecodeNotes);
}

}  // namespace filmroom::library
