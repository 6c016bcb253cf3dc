#include "pipeline/catalog/filled_sheet.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_file.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

using tables::kSeriesColumn;
using tables::kStatusColumn;

size_t FindOrAddColumn(std::string_view name, Sheet& sheet) {
  if (const std::optional<size_t> column = tables::FindColumn(sheet, name)) return *column;
  sheet.header.emplace_back(name);
  for (size_t row = 0; row < sheet.rows.size(); ++row)
    sheet.rows[row].push_back(name == "PLAY #" ? std::to_string(row + 1) : "");
  return sheet.header.size() - 1;
}

// Returns a name that every file system accepts, and that no other game of the export has.
std::string FileStem(std::string name, std::set<std::string>& taken) {
  std::ranges::replace_if(
      name,
      [](unsigned char c) {
        return c < ' ' || std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
      },
      '_');
  name = (name.starts_with('.') ? "_" : "") + name.substr(0, 200);
  while (!taken.insert(Lowercase(name)).second) name += "_";
  return name;
}

// Empty unless the file is a sheet that filmroom has filled in.
std::string DigestOfFilledSheet(const fs::path& path) try {
  const std::optional<Sheet> sheet = tables::ReadSheet(path);
  return sheet && tables::FindColumn(*sheet, kStatusColumn) ? library::DigestOf(*sheet) : "";
} catch (const InputError&) {
  return "";
}

// Of another library's export, or an earlier release's, there is no record to compare with.
bool IsUneditedExport(const fs::path& path, std::span<const library::ExportedSheet> exported) {
  const std::string digest = DigestOfFilledSheet(path);
  const auto record =
      std::ranges::find(exported, InFull(path).string(), &library::ExportedSheet::path);
  return !digest.empty() && (record == exported.end() || record->digest == digest);
}

}  // namespace

Sheet FillSheet(const Game& game, const Selection& selection, Guesses guesses) {
  Sheet sheet = game.sheet.value_or(Sheet());
  std::map<std::string_view, size_t> columns;
  const auto column_of = [&](std::string_view name) {
    if (!columns.contains(name)) columns[name] = FindOrAddColumn(name, sheet);
    return columns[name];
  };
  std::ranges::for_each(tables::kHudlColumns, column_of);
  std::ranges::for_each(std::array{kStatusColumn, kSeriesColumn, kCheckColumn}, column_of);
  for (const size_t i : game.entries) {
    const Entry& entry = selection.catalog->entries[i];
    const Tags& tags = entry.play.tags;
    if (!std::ranges::binary_search(selection.chosen, i) || tags.row_only ||
        (!entry.row && entry.play.review.skipped()))
      continue;
    const size_t row = entry.row.value_or(sheet.rows.size());
    if (!entry.row) {
      sheet.rows.emplace_back(sheet.header.size());
      if (tags.number) sheet.rows[row][columns["PLAY #"]] = std::to_string(*tags.number);
    }
    for (const auto& [name, cell] : SheetCellsOf(*selection.catalog, entry, guesses)) {
      const size_t column = column_of(name);
      if (std::string& text = sheet.rows[row][column]; cell.replaces || text.empty())
        text = cell.text;
    }
  }
  return sheet;
}

std::vector<fs::path> WriteSheets(const Selection& selection, const fs::path& folder,
                                  Guesses guesses, const OutputGuard& guard) {
  MakeFolder(folder);
  const Catalog& catalog = *selection.catalog;
  std::set<size_t> games;
  for (const size_t i : selection.chosen) games.insert(catalog.entries[i].game);
  const std::vector<library::ExportedSheet> exported = LoadExportedSheets(selection.library);
  std::set<std::string> taken;
  std::vector<fs::path> paths;
  for (const size_t game : games) {
    const std::string stem = FileStem(catalog.games[game].name, taken);
    for (const char* extension : {".csv", ".xlsx"}) {
      const fs::path& path = paths.emplace_back(folder / (stem + extension));
      guard.Check(path,
                  [&](std::string_view /*opening*/) { return IsUneditedExport(path, exported); });
    }
  }
  auto path = paths.begin();
  for (const size_t game : games) {
    const Sheet sheet = FillSheet(catalog.games[game], selection, guesses);
    tables::WriteSheet(*path++, sheet);
    tables::WriteSheet(*path++, sheet);
  }
  return paths;
}

int ExportSheets(const Selection& selection, const fs::path& folder, Guesses guesses,
                 const OutputGuard& guard) {
  const std::vector<fs::path> paths = WriteSheets(selection, folder, guesses, guard);
  for (const fs::path& path : paths)
    Store(selection.library, library::ExportedSheet{InFull(path), DigestOfFilledSheet(path)});
  return Count(paths) / 2;
}

}  // namespace filmroom::pipeline
