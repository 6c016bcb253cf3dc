#include "pipeline/catalog/pairing.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "data/model/field.h"
#include "data/model/text.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_file.h"

namespace filmroom::pipeline {
namespace {

// Film is within 1.5 yd, and a coach within one. More than this, and the row may be another clip's.
constexpr double kSameLineYd = 4;

class Pairer {
 public:
  explicit Pairer(Game& game) : game_(game), sheet_(*game.sheet) {
    for (const std::string_view name : tables::kHudlColumns)
      columns_[name] = tables::FindColumn(sheet_, name);
  }

  // A sheet with no PLAY # counts its rows.
  std::map<int, size_t> RowsByNumber() {
    std::map<int, size_t> rows;
    for (size_t row = 0; row < sheet_.rows.size(); ++row) {
      const std::optional<int> number =
          columns_["PLAY #"] ? tables::WholeNumberIn(Cell(row, "PLAY #")) : row + 1;
      if (!number) {
        if (!Cell(row, "ODK").empty())
          Note("rows with no PLAY #, counted from the header", std::to_string(row + 1));
      } else if (!rows.emplace(*number, row).second) {
        Note("PLAY # used twice, of which the first row is taken", std::to_string(*number));
      }
    }
    return rows;
  }

  void Tag(size_t row, Entry& entry) {
    Tags& tags = entry.play.tags;
    const std::string number = std::to_string(tags.number.value());
    entry.row = row;
    tags.odk = Initial(row, "ODK", "ODKS", number);
    if (game_.notes.flip_odk && (tags.odk == "O" || tags.odk == "D"))
      tags.odk = tags.odk == "O" ? "D" : "O";
    tags.quarter = Cell(row, "QTR");
    // A correction stands over the sheet.
    if (!tags.down) tags.down = Number(row, "DN", 0, 4, number);
    if (!tags.distance) tags.distance = Number(row, "DIST", 0, 110, number);
    if (tags.staff_formation.empty()) tags.staff_formation = Cell(row, "OFF FORM");
    if (tags.staff_play.empty()) tags.staff_play = Cell(row, "OFF PLAY");
    const std::string hash = Initial(row, "HASH", "LMRC", number);
    if (!hash.empty())
      entry.hash = hash == "L" ? Flank::kLeft : hash == "R" ? Flank::kRight : Flank::kMiddle;

    const double length = FieldOf(entry.play.field).goal_to_goal;
    const int half = static_cast<int>(length / 2);
    if (const std::optional<int> line = Number(row, "YARD LN", -half, half, number);
        line.value_or(0) != 0)
      entry.yards_to_goal = *line < 0 ? length + *line : *line;
    const std::optional<double> filmed = entry.play.chart.yards_to_goal;
    if (filmed && entry.yards_to_goal && std::abs(*filmed - *entry.yards_to_goal) > kSameLineYd)
      Note("plays whose film and YARD LN disagree, so the rows may be out of step", number);
  }

  void Note(const std::string& kind, const std::string& item) { notes_[kind].push_back(item); }

  void Report() const {
    for (const auto& [kind, items] : notes_)
      game_.problems.push_back(fmt::format("{}: {}", kind, fmt::join(items, ", ")));
  }

  std::string Cell(size_t row, std::string_view name) {
    const std::optional<size_t> column = columns_[name];
    return column && !tables::IsNull(sheet_.rows[row][*column]) ? sheet_.rows[row][*column] : "";
  }

 private:
  void NoteUnreadable(size_t row, std::string_view name, const std::string& play) {
    Note(fmt::format("plays whose {} cannot be read", name),
         fmt::format("{} ('{:.20}')", play, Cell(row, name)));
  }

  std::string Initial(size_t row, std::string_view name, std::string_view letters,
                      const std::string& play) {
    std::string initial = Uppercase(Cell(row, name).substr(0, 1));
    if (letters.find(initial) != std::string_view::npos) return initial;
    NoteUnreadable(row, name, play);
    return "";
  }

  std::optional<int> Number(size_t row, std::string_view name, int least, int most,
                            const std::string& play) {
    const std::string cell = Cell(row, name);
    const std::optional<int> number = tables::WholeNumberIn(cell);
    if (cell.empty() || (number && *number >= least && *number <= most)) return number;
    NoteUnreadable(row, name, play);
    return std::nullopt;
  }

  Game& game_;
  const Sheet& sheet_;
  std::map<std::string_view, std::optional<size_t>> columns_;
  std::map<std::string, std::vector<std::string>> notes_;
};

}  // namespace

void PairWithSheet(Game& game, std::span<Entry> entries) {
  Pairer pairer(game);
  std::map<int, size_t> rows = pairer.RowsByNumber();
  // Where two clips have one number, the row goes to one that shows a play.
  std::vector<size_t> order = game.entries;
  std::ranges::stable_sort(order, {},
                           [&](size_t i) { return entries[i].play.status == Status::kSkipped; });
  for (const size_t i : order) {
    const Play& play = entries[i].play;
    if (const auto row = rows.extract(play.tags.number.value_or(-1))) {
      pairer.Tag(row.mapped(), entries[i]);
    } else if (play.status != Status::kSkipped) {
      pairer.Note("clips with no row",
                  play.tags.number ? std::to_string(*play.tags.number) : play.source);
    }
  }
  for (const auto& [number, row] : rows) pairer.Note("rows with no clip", std::to_string(number));
  pairer.Report();
}

}  // namespace filmroom::pipeline
