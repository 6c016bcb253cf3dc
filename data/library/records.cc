#include "data/library/records.h"

#include <algorithm>
#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/text.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReceipts = "inputs";
constexpr const char* kSheets = "breakdowns";
constexpr const char* kGames = "games";
constexpr const char* kExports = "exports";
constexpr const char* kRosters = "rosters";
constexpr const char* kSettings = "settings.h5";

fs::path RecordFile(const Library& library, const char* kind, const std::string& key) {
  return library.folder() / kind / (Digest(key) + ".h5");
}

void RemoveRecord(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error) throw InputError(file, "cannot be removed: " + error.message());
}

void Write(const Library& library, const char* kind, const std::string& path,
           const Archive& archive) {
  const std::string relative = library.paths().Relative(path);
  MakeFolder(library.folder() / kind);
  WriteArchive(RecordFile(library, kind, relative), archive);
  // Format 1 named a record's file by its full path, even inside the library.
  if (relative != path) RemoveRecord(RecordFile(library, kind, path));
}

template <typename Record>
std::vector<Record> LoadAll(const Library& library, const char* kind,
                            std::vector<std::string>& faults, Record (*decode)(const Archive&),
                            std::string Record::*own_path) {
  std::vector<Record> records;
  for (const fs::path& path : ArchivesIn(library.folder() / kind)) {
    try {
      Record& record = records.emplace_back(ReadAndDecode(path, decode));
      record.*own_path = library.paths().Full(record.*own_path);
      // After a move, a record of format 1 gives way to one that has been stored since.
      const fs::path latest = RecordFile(library, kind, library.paths().Relative(record.*own_path));
      if (latest != path && !FileStamp(latest).empty()) records.pop_back();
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
  sheet.unread_tabs = TextsIn(archive, "unread_tabs", "name");
  if (archive.contains("cells")) {
    const Bytes& bytes = BytesIn(archive, "cells", "text");
    const std::string text(bytes.begin(), bytes.end());
    const std::vector<std::string_view> cells = Split(text, '\0');
    const size_t width = sheet.header.size();
    if (width == 0 || (cells.size() - 1) % width != 0) throw DamagedArchive("its rows are ragged");
    for (size_t first = 0; first + 1 < cells.size(); first += width)
      sheet.rows.emplace_back(&cells[first], &cells[first + width]);
  }
  // Format 1 has a column for each of the sheet's.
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
    row("name", notes.name);
  }
  for (const Row& row : RowsOf(archive, "teams"))
    row("name", notes.names[row.Get<std::string>("colour")]);
  notes.inputs = TextsIn(archive, "inputs", "name");
  return notes;
}

ExportedSheet DecodeExport(const Archive& archive) {
  ExportedSheet sheet;
  for (const Row& row : RowsOf(archive, "export")) {
    row("path", sheet.path);
    row("digest", sheet.digest);
  }
  return sheet;
}

void TablePlayerColumns(auto& player, auto&& visit) {
  visit("game", player.game);
  visit("player", player.id);
  visit("jersey", player.jersey);
  visit("name", player.name);
}

TableRoster DecodeRoster(const Archive& archive) {
  TableRoster roster;
  for (const Row& row : RowsOf(archive, "table")) row("path", roster.path);
  for (const Row& row : RowsOf(archive, "players"))
    TablePlayerColumns(roster.players.emplace_back(), row);
  return roster;
}

// Each cell with a zero after it. A column of texts would pad every one to the length of the
// longest.
std::string PackedCells(const Sheet& sheet) {
  std::string text;
  for (const std::vector<std::string>& row : sheet.rows) {
    for (const std::string& cell : row) {
      std::ranges::remove_copy(cell, std::back_inserter(text), '\0');
      text += '\0';
    }
  }
  return text;
}

}  // namespace

std::string DigestOf(const Sheet& sheet) { return Digest(PackedCells(sheet)); }

void Store(const Library& library, const Receipt& receipt) {
  Archive archive = {{"plays", {{"play", receipt.play_ids}}}};
  Receipt stored = receipt;
  stored.path = library.paths().Relative(receipt.path);
  ReceiptColumns(stored, Appender(archive["input"]));
  Write(library, kReceipts, receipt.path, archive);
}

void Store(const Library& library, const Sheet& sheet) {
  const std::string cells = PackedCells(sheet);
  const Archive archive = {{"sheet", {{"path", Texts{library.paths().Relative(sheet.path)}}}},
                           {"header", {{"name", sheet.header}}},
                           {"unread_tabs", {{"name", sheet.unread_tabs}}},
                           {"cells", {{"text", Bytes(cells.begin(), cells.end())}}}};
  Write(library, kSheets, sheet.path, archive);
}

void Store(const Library& library, const GameNotes& notes) {
  Archive archive = {{"game",
                      {{"key", Texts{library.paths().Relative(notes.key)}},
                       {"flip_odk", Numbers{notes.flip_odk ? 1.0 : 0.0}},
                       {"scouted", Texts{notes.scouted}},
                       {"name", Texts{notes.name}}}}};
  archive["inputs"]["name"] = notes.inputs;
  Appender append(archive["teams"]);
  for (const auto& [color, name] : notes.names) {
    append("colour", color);
    append("name", name);
  }
  Write(library, kGames, notes.key, archive);
}

void Store(const Library& library, const ExportedSheet& sheet) {
  Write(
      library, kExports, sheet.path,
      {{"export",
        {{"path", Texts{library.paths().Relative(sheet.path)}}, {"digest", Texts{sheet.digest}}}}});
}

void Store(const Library& library, const TableRoster& roster) {
  if (roster.players.empty())
    return RemoveRecord(RecordFile(library, kRosters, library.paths().Relative(roster.path)));
  Archive archive = {{"table", {{"path", Texts{library.paths().Relative(roster.path)}}}}};
  for (const TablePlayer& player : roster.players)
    TablePlayerColumns(player, Appender(archive["players"]));
  Write(library, kRosters, roster.path, archive);
}

void WithGameNotesLocked(const Library& library, const std::function<void()>& change) {
  MakeFolder(library.folder() / kGames);
  const FolderLock lock(library.folder() / kGames);
  change();
}

void StoreResourceFolder(const Library& library, const std::string& folder) {
  if (folder.empty()) return RemoveRecord(library.folder() / kSettings);
  WriteArchive(library.folder() / kSettings,
               {{"settings", {{"resources", Texts{library.paths().Relative(folder)}}}}});
}

std::string LoadResourceFolder(const Library& library) {
  if (FileStamp(library.folder() / kSettings).empty()) return "";
  const Texts folders = ReadAndDecode(library.folder() / kSettings, [](const Archive& archive) {
    return TextsIn(archive, "settings", "resources");
  });
  return folders.empty() ? "" : library.paths().Full(folders.front());
}

void RemoveSheet(const Library& library, const std::string& path) {
  for (const std::string& key : {path, library.paths().Relative(path)})
    RemoveRecord(RecordFile(library, kSheets, key));
}

std::vector<Receipt> LoadReceipts(const Library& library) {
  std::vector<std::string> ignored;
  return LoadAll(library, kReceipts, ignored, DecodeReceipt, &Receipt::path);
}

std::vector<ExportedSheet> LoadExportedSheets(const Library& library) {
  std::vector<std::string> ignored;
  return LoadAll(library, kExports, ignored, DecodeExport, &ExportedSheet::path);
}

std::vector<Sheet> LoadSheets(const Library& library, std::vector<std::string>& faults) {
  return LoadAll(library, kSheets, faults, DecodeSheet, &Sheet::path);
}

std::vector<GameNotes> LoadGameNotes(const Library& library, std::vector<std::string>& faults) {
  return LoadAll(library, kGames, faults, DecodeNotes, &GameNotes::key);
}

std::vector<TableRoster> LoadTableRosters(const Library& library,
                                          std::vector<std::string>& faults) {
  return LoadAll(library, kRosters, faults, DecodeRoster, &TableRoster::path);
}

}  // namespace filmroom::library
