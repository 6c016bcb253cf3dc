#include "data/tables/tracking_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/cells.h"
#include "data/tables/csv_parser.h"
#include "data/tables/drop_back_layout.h"
#include "data/tables/text_source.h"

namespace filmroom::tables {
namespace {

constexpr double kAbsent = std::numeric_limits<double>::quiet_NaN();
// No position, frame or clock reading is larger; the limit keeps later arithmetic finite.
constexpr double kMaxPosition = 1e4;
constexpr double kMaxTime = 1e19;

bool IsTotal(std::span<const std::string> cells, std::string_view team) {
  const auto says_total = [](std::string_view cell) {
    return cell.size() < 12 && Lowercase(cell).ends_with("total");
  };
  return says_total(team) || (IsNull(team) && std::ranges::any_of(cells, says_total));
}

std::string_view Excerpt(std::string_view cell) {
  return cell.substr(0, std::min<size_t>(cell.find('\n'), 40));
}

}  // namespace

bool LooksLikeTable(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  const std::string opening = TextSource(path).Next();
  if (opening.starts_with("PAR1") || opening.starts_with("ARROW1")) {
    throw InputError(path, std::string(opening.starts_with('P') ? "Parquet" : "Arrow") +
                               " tables cannot be read; save it as CSV");
  }
  const auto is_binary = [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); };
  // Film's headers are full of such bytes. A table may have a stray one.
  const std::string sample = opening.substr(0, 4096);
  return !sample.empty() && 200 * std::ranges::count_if(sample, is_binary) <= std::ssize(sample);
}

TrackingReader::TrackingReader(const std::filesystem::path& path, const Field& field,
                               const TrackingReaderOptions& options)
    : file_(path), field_(field), rows_(file_, options.max_rows_in_memory) {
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
  InferUnitsFromSample(options.units);
}

// The sample goes by the plays' ids, so that the order of the rows does not matter.
void TrackingReader::InferUnitsFromSample(const StatedUnits& stated) {
  constexpr size_t kMaxSampledPlays = 40;
  constexpr size_t kMaxSampledRows = 300'000;
  std::vector<size_t> numbers;
  for (const auto& [id, number] : plays_) numbers.push_back(number);
  numbers = EvenSample(numbers, kMaxSampledPlays);
  std::vector<PlayRows> sample;
  for (size_t rows = 0; sample.size() < numbers.size() && rows < kMaxSampledRows;)
    rows += sample.emplace_back(rows_.Take(numbers[sample.size()])).size();
  units_ = InferUnits(sample, stated, field_, file_);
  for (size_t i = 0; i < sample.size(); ++i) sampled_[numbers[i]] = std::move(sample[i]);
}

std::optional<TablePlay> TrackingReader::Next() {
  if (next_ == plays_.end()) return std::nullopt;
  TablePlay play{next_->first, layout_->Has(Column::kGame), {field_}};
  auto sampled = sampled_.extract(next_->second);
  PlayRows rows = sampled ? std::move(sampled.mapped()) : rows_.Take(next_->second);
  Assemble(InYardsAndSeconds(std::move(rows), units_, field_), texts_, play);
  if (layout_->Has(Column::kRole) && play.fault.empty()) CompleteDropBack(play);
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
        Intern(row, IsNull(position) ? "" : Uppercase(position.substr(0, kMaxIdBytes)));
    ListPlayer(row, cells, parsed.player);
  }
  rows_.Add(PlayNumber(row, cells), parsed);
}

void TrackingReader::ListPlayer(size_t row, Cells cells, uint32_t player) {
  const std::string_view name = layout_->Cell(cells, Column::kName);
  const std::string_view jersey = layout_->Cell(cells, Column::kJersey);
  if ((IsNull(name) && IsNull(jersey)) || players_.size() == kMaxNames) return;
  const std::string game = layout_->Has(Column::kGame) ? Id(row, cells, Column::kGame, "game") : "";
  if (!listed_.insert(uint64_t{Intern(row, game)} << 32 | player).second) return;
  const double number = NumberIn(jersey).value_or(-1);
  players_.push_back({game, texts_[player],
                      number >= 0 && number <= 99 ? std::to_string(Round(number)) : "",
                      IsNull(name) ? "" : AsUtf8(name.substr(0, kMaxIdBytes))});
}

double TrackingReader::Measure(size_t row, Cells cells, Column column,
                               std::string_view name) const {
  const std::string_view cell = layout_->Cell(cells, column);
  const std::optional<double> value = column == Column::kTime ? SecondsIn(cell) : NumberIn(cell);
  if (!value) Fail(row, fmt::format("{} is '{}', which is not a number", name, Excerpt(cell)));
  const bool position = column == Column::kX || column == Column::kY;
  if (std::abs(*value) > (position ? kMaxPosition : kMaxTime)) {
    Fail(row, fmt::format("{} is '{}', which is far too large", name, Excerpt(cell)));
  }
  return *value;
}

std::string TrackingReader::Id(size_t row, Cells cells, Column column,
                               std::string_view name) const {
  const std::string_view cell = layout_->Cell(cells, column);
  if (IsNull(cell)) Fail(row, fmt::format("it has a position but no {}", name));
  if (cell.size() > kMaxIdBytes)
    Fail(row, fmt::format("the {} is longer than the limit of {} bytes", name, kMaxIdBytes));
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
  if (plays_.size() > kMaxPlays)
    Fail(row, fmt::format("over the limit of {} plays; split the file", kMaxPlays));
  if (rows_.RowsOf(number) >= kMaxRowsInPlay) {
    Fail(row, fmt::format("play {} is over the limit of {} rows", id, kMaxRowsInPlay));
  }
  return number;
}

uint32_t TrackingReader::Intern(size_t row, const std::string& text) {
  const auto [entry, added] = text_numbers_.try_emplace(text, texts_.size());
  if (added) texts_.push_back(text);
  if (texts_.size() > kMaxNames)
    Fail(row, fmt::format("over the limit of {} players; split the file", kMaxNames));
  return entry->second;
}

void TrackingReader::Fail(size_t row, const std::string& cause) const {
  throw InputError(file_, fmt::format("row {}: {}", row, cause));
}

}  // namespace filmroom::tables
