#include "pipeline/catalog/filled_sheet.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/model/error.h"
#include "data/model/field.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "data/tables/sheet_file.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOurColumn = "FILMROOM";

std::string Initial(Flank flank) { return Uppercase(Name(flank).substr(0, 1)); }

std::string Capitalised(std::string_view word) {
  return word.empty() ? "" : Uppercase(word.substr(0, 1)).append(word.substr(1));
}

// Negative in the offense's own half.
std::string YardLine(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  const int length = Round(FieldOf(play.field).goal_to_goal);
  const int yards = std::clamp(Round(*play.chart.yards_to_goal), 1, length - 1);
  return std::to_string(2 * yards > length ? yards - length : yards);
}

std::map<std::string_view, std::string> CellsOf(const Play& play, bool flipped) {
  const Chart& chart = play.chart;
  const Tags& tags = play.tags;
  std::map<std::string_view, std::string> cells = {
      {kOurColumn, std::string(Name(play.status)) + (play.note.empty() ? "" : ": " + play.note)}};
  // The sheet stays from the side of whoever typed it.
  cells["ODK"] = flipped && tags.odk == "O" ? "D" : flipped && tags.odk == "D" ? "O" : tags.odk;
  if (tags.odk.empty() && chart.call.type == PlayType::kKick) cells["ODK"] = "K";
  if (tags.down) cells["DN"] = std::to_string(*tags.down);
  if (tags.distance) cells["DIST"] = std::to_string(*tags.distance);
  if (tags.odk == "K" || tags.odk == "S" || chart.call.type == PlayType::kKick) return cells;
  cells.insert(
      {{"HASH", Initial(chart.hash)},
       {"YARD LN", YardLine(play)},
       {"PLAY TYPE", Capitalised(Name(chart.call.type))},
       {"RESULT", Capitalised(tags.mark == Mark::kNone ? Name(chart.outcome) : Name(tags.mark))},
       {"GN/LS", chart.gain ? std::to_string(Round(*chart.gain)) : ""},
       {"OFF FORM",
        tags.staff_formation.empty() ? Uppercase(chart.formation.name) : tags.staff_formation},
       {"OFF PLAY", tags.staff_play.empty() ? Uppercase(chart.call.scheme) : tags.staff_play},
       {"OFF STR",
        chart.formation.strength == Flank::kMiddle ? "BAL" : Initial(chart.formation.strength)},
       {"PLAY DIR", Initial(chart.call.side)},
       {"GAP", chart.call.gap},
       {"PASS ZONE", Uppercase(chart.call.pass_zone)},
       {"DEF FRONT", chart.front.name}});
  return cells;
}

size_t ColumnFor(std::string_view name, Sheet& sheet) {
  if (const std::optional<size_t> column = tables::FindColumn(sheet, name)) return *column;
  sheet.header.emplace_back(name);
  for (size_t row = 0; row < sheet.rows.size(); ++row)
    sheet.rows[row].push_back(name == "PLAY #" ? std::to_string(row + 1) : "");
  return sheet.header.size() - 1;
}

// A name that any disk takes, and that no other game of the export has.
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

}  // namespace

Sheet FillSheet(const Game& game, const Selection& selection) {
  Sheet sheet = game.sheet.value_or(Sheet());
  std::map<std::string_view, size_t> columns;
  for (const std::string_view name : tables::kHudlColumns) columns[name] = ColumnFor(name, sheet);
  columns[kOurColumn] = ColumnFor(kOurColumn, sheet);
  for (const size_t i : game.entries) {
    const Entry& entry = selection.catalog->entries[i];
    const std::optional<int> number = entry.play.tags.number;
    if (!std::ranges::binary_search(selection.chosen, i) ||
        (!entry.row && entry.play.status == Status::kSkipped))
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

int ExportSheets(const Selection& selection, const fs::path& folder) {
  MakeFolder(folder);
  const Catalog& catalog = *selection.catalog;
  std::set<size_t> games;
  for (const size_t i : selection.chosen) games.insert(catalog.entries[i].game);
  std::set<std::string> taken;
  for (const size_t game : games) {
    const Sheet sheet = FillSheet(catalog.games[game], selection);
    const std::string stem = FileStem(catalog.games[game].name, taken);
    for (const char* extension : {".csv", ".xlsx"}) {
      const fs::path path = folder / (stem + extension);
      if (std::error_code absent; fs::equivalent(path, sheet.path, absent))
        throw InputError(path, "this is the staff's own sheet; export to another folder");
      tables::WriteSheet(path, sheet);
    }
  }
  return Count(games);
}

}  // namespace filmroom::pipeline
