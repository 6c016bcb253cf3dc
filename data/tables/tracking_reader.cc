#include "data/tables/tracking_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/cells.h"
#include "data/tables/csv_parser.h"
#include "data/tables/text_source.h"

namespace filmroom::tables {
namespace {

constexpr double kAbsent = std::numeric_limits<double>::quiet_NaN();
// No position, frame or clock reading is larger; the limit keeps later arithmetic finite.
constexpr double kLargestPosition = 1e4;
constexpr double kLargestTime = 1e13;

bool IsTotal(std::span<const std::string> cells, std::string_view team) {
  const auto says_total = [](std::string_view cell) {
    return cell.size() < 12 && Lowercase(cell).ends_with("total");
  };
  return says_total(team) || (IsNull(team) && std::ranges::any_of(cells, says_total));
}

std::string_view Shown(std::string_view cell) {
  return cell.substr(0, std::min<size_t>(cell.find('\n'), 40));
}

}  // namespace

bool LooksLikeTable(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  const std::string opening = TextSource(path).Next();
  const auto is_binary = [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); };
  // Film's headers are full of such bytes. A table may have a stray one.
  const std::string sample = opening.substr(0, 4096);
  return !sample.empty() && 200 * std::ranges::count_if(sample, is_binary) <= std::ssize(sample);
}

TrackingReader::TrackingReader(const std::filesystem::path& path, const Field& field,
                               const TrackingReaderOptions& options)
    : file_(path), field_(field), rows_(file_, options.most_rows_in_memory) {
  TextSource source(path);
  std::string text = source.Next();
  layout_ = TrackingLayout::Find(text, file_);
  CsvParser parser(file_, layout_->separator(), [&](size_t row, Cells cells) {
    if (row > layout_->header_row()) ReadRow(row, cells);
  });
  for (; !text.empty(); text = source.Next()) {
    parser.Feed(text);
    options.on_progress(source.progress());
  }
  parser.Finish();
  if (plays_.empty()) throw InputError(file_, "the table has a header but no positions");
  next_ = plays_.begin();
}

std::optional<TablePlay> TrackingReader::Next() {
  if (next_ == plays_.end()) return std::nullopt;
  TablePlay play{next_->first, layout_->Has(Column::kGame), {field_}};
  Assemble(rows_.Take(next_->second), texts_, play);
  ++next_;
  return play;
}

void TrackingReader::ReadRow(size_t row, Cells cells) {
  const auto cell = [&](Column column) { return layout_->Cell(cells, column); };
  TrackingRow parsed;
  if (const auto event = EventIn(cell(Column::kEvent))) parsed.event = static_cast<int8_t>(*event);
  // A row with no position is a gap in a track or a note, unless it marks an event.
  if (IsNull(cell(Column::kX)) || IsNull(cell(Column::kY))) {
    if (parsed.event < 0) return;
    parsed.x = parsed.y = kAbsent;
  } else if ((!NumberIn(cell(Column::kX)) && layout_->IsHeader(cells)) ||
             IsTotal(cells, cell(Column::kTeam))) {
    return;
  } else {
    parsed.x = Measure(row, cells, Column::kX, "x");
    parsed.y = Measure(row, cells, Column::kY, "y");
  }
  const bool framed = layout_->Has(Column::kFrame);
  parsed.frame = framed ? Measure(row, cells, Column::kFrame, "the frame") : kAbsent;
  parsed.clock_s = framed ? SecondsIn(cell(Column::kTime)).value_or(kAbsent)
                          : Measure(row, cells, Column::kTime, "the time");
  parsed.clock_is_time_of_day = cell(Column::kTime).find(':') != std::string_view::npos;
  parsed.observed =
      NumberIn(cell(Column::kObserved)) != 0 && Lowercase(cell(Column::kObserved)) != "false";

  const bool numbered = !IsNull(cell(Column::kPlayer));
  parsed.is_ball = NamesTheBall(cell(Column::kTeam)) || NamesTheBall(cell(Column::kPlayer)) ||
                   (!numbered && NamesTheBall(cell(Column::kName)));
  if (!parsed.is_ball && !std::isnan(parsed.x)) {
    parsed.player =
        Intern(row, Id(row, cells, numbered ? Column::kPlayer : Column::kName, "player"));
    parsed.team = Intern(row, Lowercase(Id(row, cells, Column::kTeam, "team")));
    const std::string_view position = cell(Column::kPosition);
    parsed.position =
        Intern(row, IsNull(position) ? "" : Uppercase(position.substr(0, kMostIdBytes)));
  }
  rows_.Add(PlayNumber(row, cells), parsed);
}

double TrackingReader::Measure(size_t row, Cells cells, Column column,
                               std::string_view name) const {
  const std::string_view cell = layout_->Cell(cells, column);
  const std::optional<double> value = column == Column::kTime ? SecondsIn(cell) : NumberIn(cell);
  if (!value) Fail(row, fmt::format("{} is '{}', which is not a number", name, Shown(cell)));
  const bool position = column == Column::kX || column == Column::kY;
  if (std::abs(*value) > (position ? kLargestPosition : kLargestTime)) {
    Fail(row, fmt::format("{} is '{}', which is far too large", name, Shown(cell)));
  }
  return *value;
}

std::string TrackingReader::Id(size_t row, Cells cells, Column column,
                               std::string_view name) const {
  const std::string_view cell = layout_->Cell(cells, column);
  if (IsNull(cell)) Fail(row, fmt::format("it has a position but no {}", name));
  if (cell.size() > kMostIdBytes)
    Fail(row, fmt::format("the {} is longer than the limit of {} bytes", name, kMostIdBytes));
  const std::optional<std::string> id = IdIn(cell);
  if (!id) {
    Fail(row, fmt::format("a spreadsheet has rounded the {} to {}; save that column as text", name,
                          cell));
  }
  return *id;
}

size_t TrackingReader::PlayNumber(size_t row, Cells cells) {
  std::string id = Id(row, cells, Column::kPlay, "play");
  if (layout_->Has(Column::kGame)) id = Id(row, cells, Column::kGame, "game") + "-" + id;
  const size_t number = plays_.try_emplace(id, plays_.size()).first->second;
  if (plays_.size() > kMostPlays)
    Fail(row, fmt::format("over the limit of {} plays; split the file", kMostPlays));
  if (rows_.RowsOf(number) >= kMostRowsInPlay) {
    Fail(row, fmt::format("play {} is over the limit of {} rows", id, kMostRowsInPlay));
  }
  return number;
}

uint32_t TrackingReader::Intern(size_t row, const std::string& text) {
  const auto [entry, added] = text_numbers_.try_emplace(text, texts_.size());
  if (added) texts_.push_back(text);
  if (texts_.size() > kMostNames)
    Fail(row, fmt::format("over the limit of {} players; split the file", kMostNames));
  return entry->second;
}

void TrackingReader::Fail(size_t row, const std::string& cause) const {
  throw InputError(file_, fmt::format("row {}: {}", row, cause));
}

}  // namespace filmroom::tables
