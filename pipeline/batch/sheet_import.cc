#include "pipeline/batch/sheet_import.h"

#include <algorithm>
#include <set>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_file.h"
#include "data/tables/text_source.h"
#include "data/tables/tracking_layout.h"
#include "pipeline/batch/input_identity.h"
#include "pipeline/catalog/sheet_games.h"

namespace filmroom::pipeline {
namespace {

// Many games start with the same kickoff, so a long sheet must have kept half its rows as well.
bool IsLaterCopy(const Sheet& sheet, const Sheet& old) {
  constexpr int kMaxRowsOfDraft = 12;
  if (old.rows == sheet.rows) return true;
  if (old.rows.empty() || sheet.rows.empty() || old.rows.front() != sheet.rows.front() ||
      FolderOf(old.path) != FolderOf(sheet.path))
    return false;
  const std::set rows(sheet.rows.begin(), sheet.rows.end());
  const auto kept =
      std::ranges::count_if(old.rows, [&](const auto& row) { return rows.contains(row); });
  return Count(old.rows) <= kMaxRowsOfDraft || 2 * kept >= Count(old.rows);
}

// Each game is compared with every other, whenever the library is listed.
void CheckNumberOfGames(const Sheet& sheet, const std::filesystem::path& path) {
  constexpr size_t kMaxGames = 200;
  if (!tables::ListsManyGames(sheet) && GamesInSheet(sheet, "").size() > kMaxGames) {
    throw InputError(
        path,
        "it has more than 200 games; check its GAME, OPP TEAM and PLAY # columns, or split it");
  }
}

}  // namespace

SheetImporter::SheetImporter(const library::Library& library, Observer& observer)
    : library_(library), observer_(observer), exported_(LoadExportedSheets(library)) {
  std::vector<std::string> reported_by_listing;
  stored_ = LoadSheets(library, reported_by_listing);
}

InputKind SheetImporter::Import(Input& input) const {
  std::optional<Sheet> sheet;
  std::string side_table;
  try {
    side_table = tables::TrackingLayout::SideTableKind(tables::TextSource(input.path).Next());
    if (side_table.empty()) sheet = tables::ReadSheet(input.path);
    if (sheet) CheckNumberOfGames(*sheet, input.path);
  } catch (const InputError& error) {
    sheet.reset();
    input.fault = error.cause();
  }
  if (!side_table.empty()) return PassOver(input, side_table);
  if (!sheet) return InputKind::kFilmOrTracks;
  sheet->path = InFull(input.path);
  // Saving an export over the game's sheet is how a staff adopts it.
  const bool replaces = std::ranges::count(stored_, sheet->path, &Sheet::path) > 0;
  if (!replaces && tables::FindColumn(*sheet, tables::kStatusColumn) &&
      std::ranges::count(exported_, library::DigestOf(*sheet), &library::ExportedSheet::digest) > 0)
    return PassOver(input, "a sheet that this library exported");
  Store(library_, *sheet);
  RemoveOlderCopies(*sheet);
  library_.Remove(UnreadId(input.path));
  return InputKind::kSheet;
}

InputKind SheetImporter::PassOver(const Input& input, const std::string& what) const {
  observer_.Notice(input.path.string() + ": passed over, as " + what);
  library_.Remove(UnreadId(input.path));
  return InputKind::kSideTable;
}

// A sheet that has been renamed or moved would otherwise compete with its own older copy.
void SheetImporter::RemoveOlderCopies(const Sheet& sheet) const {
  for (const Sheet& old : stored_) {
    if (!FileStamp(old.path).empty() || !IsLaterCopy(sheet, old)) continue;
    MoveNotes(old.path, sheet.path);
    RemoveSheet(library_, old.path);
  }
}

// The notes of a game with no film are kept under its sheet's path.
void SheetImporter::MoveNotes(const std::string& from, const std::string& to) const {
  WithGameNotesLocked(library_, [&] {
    std::vector<std::string> reported_by_listing;
    for (GameNotes& notes : LoadGameNotes(library_, reported_by_listing)) {
      if (notes.key != from && !notes.key.starts_with(from + "#")) continue;
      notes.key.replace(0, from.size(), to);
      notes.inputs.clear();
      Store(library_, notes);
    }
  });
}

}  // namespace filmroom::pipeline
