#include "pipeline/catalog/filled_sheet.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "data/model/field.h"
#include "data/tables/review_text.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_file.h"
#include "labeling/scouting/situation.h"
#include "labeling/scouting/teams.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

using tables::kSeriesColumn;
using tables::kStatusColumn;

std::string Initial(Flank flank) { return Uppercase(Name(flank).substr(0, 1)); }

std::string Capitalized(std::string_view word) {
  return word.empty() ? "" : Uppercase(word.substr(0, 1)).append(word.substr(1));
}

std::string YardLineCell(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  return std::to_string(labeling::HudlYardLine(*play.chart.yards_to_goal, FieldOf(play.field)));
}

std::string HudlName(Kick kick) {
  return std::array{"", "KO", "Punt", "FG", "Extra Pt."}.at(static_cast<size_t>(kick));
}

std::string ResultCell(const Play& play) {
  const Tags& tags = play.tags;
  if (tags.mark == PlayMark::kPenalty || tags.result == PlayResult::kPenalty) return "Penalty";
  if (tags.mark == PlayMark::kFumble || tags.result == PlayResult::kFumble) {
    const Outcome outcome = play.chart.outcome;
    const bool of_pass = outcome == Outcome::kSack || outcome == Outcome::kComplete;
    return (of_pass ? Capitalized(Name(outcome)) + ", " : "") + "Fumble";
  }
  if (tags.mark != PlayMark::kNone) return "";
  return Capitalized(Name(play.chart.outcome)) +
         (tags.result == PlayResult::kTouchdown ? ", TD" : "");
}

std::map<std::string_view, std::string> CellsOf(const Play& play, bool flipped) {
  const Chart& chart = play.chart;
  const Tags& tags = play.tags;
  std::map<std::string_view, std::string> cells = {
      {kStatusColumn, std::string(Name(play.review.status)) +
                          (play.review.flags.empty() ? "" : ": " + tables::NoteOf(play.review))}};
  // The sheet keeps ODK from the side of whoever typed it.
  cells["ODK"] = flipped ? labeling::FlipOdk(tags.odk) : tags.odk;
  if (tags.odk.empty() && chart.call.type == PlayType::kKick) cells["ODK"] = "K";
  if (tags.down) cells["DN"] = std::to_string(*tags.down);
  if (tags.distance) cells["DIST"] = std::to_string(*tags.distance);
  if (tags.series) cells[kSeriesColumn] = std::to_string(*tags.series);
  if (chart.call.kick != Kick::kUnknown) cells["PLAY TYPE"] = HudlName(chart.call.kick);
  if (tags.odk == "K" || tags.odk == "S" || chart.call.type == PlayType::kKick) return cells;
  cells.insert(
      {{"HASH", Initial(chart.hash)},
       {"YARD LN", YardLineCell(play)},
       {"PLAY TYPE", Capitalized(Name(chart.call.type))},
       {"RESULT", ResultCell(play)},
       {"GN/LS", chart.gain && tags.result != PlayResult::kPenalty
                     ? std::to_string(Round(*chart.gain))
                     : ""},
       {"OFF FORM",
        tags.staff_formation.empty() ? Uppercase(chart.formation.name) : tags.staff_formation},
       {"OFF PLAY", tags.staff_play.empty() ? Uppercase(chart.call.scheme) : tags.staff_play},
       {"OFF STR",
        chart.formation.strength == Flank::kMiddle ? "BAL" : Initial(chart.formation.strength)},
       {"PLAY DIR",
        chart.call.side == Flank::kMiddle ? "" : Initial(chart.call.side)},  // Hudl has no M
       {"GAP", chart.call.gap},
       {"PASS ZONE", Uppercase(chart.call.pass_zone)},
       {"DEF FRONT", chart.front.name}});
  return cells;
}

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

Sheet FillSheet(const Game& game, const Selection& selection) {
  Sheet sheet = game.sheet.value_or(Sheet());
  std::map<std::string_view, size_t> columns;
  for (const std::string_view name : tables::kHudlColumns)
    columns[name] = FindOrAddColumn(name, sheet);
  for (const std::string_view name : {kStatusColumn, kSeriesColumn})
    columns[name] = FindOrAddColumn(name, sheet);
  for (const size_t i : game.entries) {
    const Entry& entry = selection.catalog->entries[i];
    const std::optional<int> number = entry.play.tags.number;
    if (!std::ranges::binary_search(selection.chosen, i) ||
        (!entry.row && entry.play.review.skipped()))
      continue;
    std::vector<std::string>& row =
        entry.row ? sheet.rows[*entry.row] : sheet.rows.emplace_back(sheet.header.size());
    if (!entry.row && number) row[columns["PLAY #"]] = std::to_string(*number);
    for (const auto& [name, text] : CellsOf(entry.play, game.notes.flip_odk)) {
      if (std::string& cell = row[columns[name]]; cell.empty()) cell = text;
    }
  }
  return sheet;
}

std::vector<fs::path> WriteSheets(const Selection& selection, const fs::path& folder,
                                  const OutputGuard& guard) {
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
    const Sheet sheet = FillSheet(catalog.games[game], selection);
    tables::WriteSheet(*path++, sheet);
    tables::WriteSheet(*path++, sheet);
  }
  return paths;
}

int ExportSheets(const Selection& selection, const fs::path& folder, const OutputGuard& guard) {
  const std::vector<fs::path> paths = WriteSheets(selection, folder, guard);
  for (const fs::path& path : paths)
    Store(selection.library, library::ExportedSheet{InFull(path), DigestOfFilledSheet(path)});
  return Count(paths) / 2;
}

}  // namespace filmroom::pipeline
