#include "pipeline/catalog/pairing.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "data/tables/sheet_words.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/scouting/situation.h"
#include "labeling/scouting/teams.h"
#include "pipeline/catalog/row_facts.h"
#include "pipeline/catalog/row_numbers.h"
#include "pipeline/catalog/sheet_agreement.h"

namespace filmroom::pipeline {
namespace {

// Some staffs type a quarter only where it starts. For such a sheet this gives every row's, and for
// any other, nothing.
std::vector<std::string> QuartersFromStarts(const Game& game) {
  std::vector<std::string> quarters;
  std::set<std::string> typed;
  for (size_t row = 0; row < game.sheet.value().rows.size(); ++row) {
    const std::string quarter = tables::QuarterIn(game.Cell(row, "QTR").substr(0, 20));
    if (!quarter.empty() && !typed.insert(quarter).second) return {};
    if (quarter == "2" && typed.size() == 1) quarters.assign(row, "1");
    quarters.push_back(quarter.empty() && row > 0 ? quarters.back() : quarter);
  }
  return typed.size() > 1 ? quarters : std::vector<std::string>();
}

class SheetPairing {
 public:
  explicit SheetPairing(Game& game)
      : game_(game),
        sheet_(game.sheet.value()),
        facts_(game),
        quarters_(QuartersFromStarts(game)) {}

  // The rows of a sheet with no PLAY # are numbered from 1.
  std::optional<int> NumberOf(size_t row) const {
    const bool by_place = game_.source.in_clip_order || !game_.FindColumn("PLAY #");
    return by_place ? row + 1 : tables::WholeNumberIn(Cell(row, "PLAY #"));
  }

  std::map<int, size_t> RowsByNumber() {
    std::map<int, size_t> rows;
    for (size_t row = 0; row < sheet_.rows.size(); ++row) {
      const std::optional<int> number = NumberOf(row);
      if (!number) {
        if (!Cell(row, "ODK").empty())
          AddProblem("rows with no PLAY #, counted from the header", std::to_string(row + 1));
      } else if (!rows.emplace(*number, row).second) {
        AddProblem(game_.filmless ? "PLAY # used twice"
                                  : "PLAY # used twice, of which the first row is taken",
                   std::to_string(*number));
      }
    }
    return rows;
  }

  std::vector<NumberedRow> InOrder(const std::map<int, size_t>& rows) {
    std::vector<NumberedRow> in_order;
    in_order.reserve(rows.size());
    for (const auto& [number, row] : rows)
      in_order.push_back({number, Uppercase(Cell(row, "ODK")).starts_with('S')});
    std::ranges::sort(in_order, {}, [&](const NumberedRow& row) { return rows.at(row.number); });
    return in_order;
  }

  void Tag(size_t row, Entry& entry) {
    Tags& tags = entry.play.tags;
    const std::string number =
        tags.number ? std::to_string(*tags.number) : fmt::format("row {}", row + 1);
    entry.row = row;
    tags.odk = Initial(row, "ODK", "ODKS", number);
    if (game_.notes.flip_odk) tags.odk = labeling::FlipOdk(tags.odk);
    if ((tags.odk == "K" || tags.odk == "S") && labeling::IsFromScrimmage(tags.typed))
      tags.odk.clear();
    tags.quarter = quarters_.empty() ? tables::QuarterIn(Name(row, "QTR", number)) : quarters_[row];
    // A correction overrides the sheet.
    if (!tags.down) tags.down = Number(row, "DN", tables::DownIn, 0, 4, number);
    if (tags.down && tags.down_source == Source::kNone) tags.down_source = Source::kSheet;
    if (tags.staff_formation.empty()) tags.staff_formation = Name(row, "OFF FORM", number);
    if (tags.staff_play.empty()) tags.staff_play = Name(row, "OFF PLAY", number);
    const std::string hash = Initial(row, "HASH", "LMRC", number);
    if (!hash.empty())
      entry.hash = hash == "L" ? Flank::kLeft : hash == "R" ? Flank::kRight : Flank::kMiddle;

    const Field field = FieldOf(entry.play.field);
    const int length = static_cast<int>(field.goal_to_goal);
    if (const std::optional<int> line =
            Number(row, "YARD LN", tables::YardLineIn, -length / 2, length / 2, number);
        line.value_or(0) != 0)
      entry.yards_to_goal = labeling::YardsToGoal(*line, field);
    if (!tags.distance) tags.distance = Distance(row, entry, number);
    entry.gain = Number(row, "GN/LS", tables::GainIn, -length, length, number);
    const std::string result = Lowercase(Cell(row, "RESULT"));
    if (result.find("fumble") != std::string::npos) entry.sheet_mark = PlayMark::kFumble;
    if (result.starts_with("penalty")) entry.sheet_mark = PlayMark::kPenalty;
    if (tags.odk == "K" || tags.odk == "S")
      entry.sheet_mark = tags.odk == "K" ? PlayMark::kKick : PlayMark::kNoPlay;
    entry.row_facts = facts_.FactsOf(entry);
  }

  // A row's number is its id's end, unless it has none or an earlier row has the same.
  Entry EntryOfRow(size_t row, const std::map<int, size_t>& rows, const std::string& field) {
    Entry entry;
    Play& play = entry.play;
    const std::optional<int> number = NumberOf(row);
    play.id = number && rows.at(*number) == row
                  ? game_.source.IdOfRow(*number)
                  : fmt::format("{}-r{}", game_.source.id_prefix, row + 1);
    play.field = field;
    play.source = sheet_.path;
    play.tags = {.number = number, .row_only = true};
    Tag(row, entry);
    // A staff leaves these rows with the last play's down, and types 0 to start a series.
    const tables::TypedPlayType type = tables::PlayTypeIn(Cell(row, "PLAY TYPE"));
    const bool has_no_down = type.kick == Kick::kKickoff || type.kick == Kick::kTry ||
                             type.two_point_try || (play.tags.odk == "K" && play.tags.down == 0);
    if (has_no_down) {
      play.tags.down = play.tags.distance = std::nullopt;
      play.tags.down_source = Source::kNone;
    }
    if (play.tags.down == 0) play.tags.down = 1;
    return entry;
  }

  void NoteWhatIsNotRead() {
    for (const std::string& name : tables::UnknownColumns(sheet_)) {
      // Without film there is no chart for a column to miss, and each can be a filter.
      if (!game_.filmless)
        AddProblem("columns that are kept but not understood", fmt::format("{:.40}", name));
    }
    for (const std::string& name : sheet_.unread_tabs)
      AddProblem("worksheets that are not read, because an earlier one is",
                 fmt::format("{:.40}", name));
  }

  // The yards to the goal of each row that has them, whether or not it has a clip.
  std::map<int, double> YardLines(const std::map<int, size_t>& rows, const Field& field) {
    std::map<int, double> lines;
    for (const auto& [number, row] : rows) {
      if (const std::optional<int> line = tables::YardLineIn(Cell(row, "YARD LN")))
        lines[number] = labeling::YardsToGoal(*line, field);
    }
    return lines;
  }

  void AddProblem(const std::string& kind, const std::string& item) {
    problems_[kind].push_back(item);
  }

  void StoreProblems() const {
    constexpr size_t kMaxListed = 40;
    for (const auto& [kind, items] : problems_) {
      const auto listed = std::span(items).first(std::min(items.size(), kMaxListed));
      const size_t more = items.size() - listed.size();
      game_.problems.push_back(fmt::format("{}: {}{}", kind, fmt::join(listed, ", "),
                                           more > 0 ? fmt::format(" and {} more", more) : ""));
    }
  }

  std::string Cell(size_t row, std::string_view name) const {
    const std::optional<size_t> column = game_.FindColumn(name);
    return column && !tables::IsNull(sheet_.rows[row][*column]) ? sheet_.rows[row][*column] : "";
  }

 private:
  void AddUnreadableCell(size_t row, std::string_view name, const std::string& play) {
    AddProblem(fmt::format("plays whose {} cannot be read", name),
               fmt::format("{} ('{:.20}')", play, Cell(row, name)));
  }

  std::string Initial(size_t row, std::string_view name, std::string_view letters,
                      const std::string& play) {
    std::string initial = Uppercase(Cell(row, name).substr(0, 1));
    if (letters.find(initial) != std::string_view::npos) return initial;
    AddUnreadableCell(row, name, play);
    return "";
  }

  std::string Name(size_t row, std::string_view name, const std::string& play) {
    std::string cell = Cell(row, name);
    if (cell.size() <= kMaxStaffNameBytes && !tables::IsSpreadsheetError(cell)) return cell;
    AddUnreadableCell(row, name, play);
    return "";
  }

  std::optional<int> Distance(size_t row, const Entry& entry, const std::string& play) {
    if (!tables::IsGoalToGo(Cell(row, "DIST")))
      return Number(row, "DIST", tables::DistanceIn, 0, 110, play);
    const std::optional<double> yards =
        entry.yards_to_goal ? entry.yards_to_goal : entry.play.chart.yards_to_goal;
    return yards ? std::optional(std::max(Round(*yards), 1)) : std::nullopt;
  }

  std::optional<int> Number(size_t row, std::string_view name,
                            std::optional<int> (*read)(std::string_view), int min, int max,
                            const std::string& play) {
    const std::string cell = Cell(row, name);
    const std::optional<int> number = read(cell);
    if (cell.empty() || (number && *number >= min && *number <= max)) return number;
    AddUnreadableCell(row, name, play);
    return std::nullopt;
  }

  Game& game_;
  const Sheet& sheet_;
  const RowFactReader facts_;
  const std::vector<std::string> quarters_;
  std::map<std::string, std::vector<std::string>> problems_;
};

// The field is the film's, or else the one that the sheet's yard lines suggest.
std::string FieldOfGame(const Game& game, std::span<const Entry> entries) {
  for (const size_t i : game.entries) {
    if (!entries[i].play.field.empty()) return entries[i].play.field;
  }
  return game.source.field;
}

void PairClips(std::map<int, size_t> rows, const Game& game, std::span<Entry> entries,
               SheetPairing& pairing) {
  // Where two clips have one number, the row goes to one that shows a play.
  std::vector<size_t> order = game.entries;
  std::ranges::stable_sort(order, {}, [&](size_t i) { return entries[i].play.review.skipped(); });
  for (const size_t i : order) {
    const Play& play = entries[i].play;
    if (const auto row = rows.extract(play.tags.number.value_or(-1))) {
      pairing.Tag(row.mapped(), entries[i]);
    } else if (!play.review.skipped()) {
      pairing.AddProblem("clips with no row",
                         play.tags.number ? std::to_string(*play.tags.number) : play.source);
    }
  }
  for (const NumberedRow& row : pairing.InOrder(rows)) {
    if (!row.is_scoreboard || !game.is_one_file)
      pairing.AddProblem("rows with no clip", std::to_string(row.number));
  }
}

}  // namespace

std::vector<Entry> PairWithSheet(Game& game, std::span<Entry> entries) {
  SheetPairing pairing(game);
  const std::map<int, size_t> rows = pairing.RowsByNumber();
  const std::string field = FieldOfGame(game, entries);
  pairing.NoteWhatIsNotRead();
  if (!game.filmless) {
    NumberByRows(pairing.InOrder(rows), game, entries);
    PairClips(rows, game, entries, pairing);
  }
  std::set<std::optional<size_t>> paired;
  for (const size_t i : game.entries) paired.insert(entries[i].row);
  std::vector<Entry> unpaired;
  for (const size_t row : PlayRows(game)) {
    if (!paired.contains(row)) unpaired.push_back(pairing.EntryOfRow(row, rows, field));
  }
  pairing.StoreProblems();
  if (!game.filmless && !unpaired.empty() && paired == decltype(paired){std::nullopt}) {
    game.problems.emplace_back(
        "no clip has a row's number, so a play may count as a clip and again as a row, and the "
        "rows "
        "have no team; number the clips as the sheet does");
  }
  CompareYardLines(pairing.YardLines(rows, FieldOf(field)), game, entries);
  return unpaired;
}

}  // namespace filmroom::pipeline
