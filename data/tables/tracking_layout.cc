#include "data/tables/tracking_layout.h"

#include <algorithm>
#include <vector>

#include "data/base/error.h"
#include "data/base/text.h"
#include "data/tables/csv_parser.h"

namespace filmroom::tables {
namespace {

constexpr size_t kRowsSearched = 100;
// Every exported table starts with `play` and one of these.
constexpr std::array<std::string_view, 5> kSecondExportedColumns = {"source", "player", "times",
                                                                    "label", "run"};

// For each Column, its names in order of preference, with only their letters kept.
const std::vector<std::vector<std::string_view>>& Spellings() {
  static const std::vector<std::vector<std::string_view>> kSpellings = {
      {"gameid", "gamekey", "game"},
      {"playid", "play", "gameplay"},
      {"nflid", "nflplayerid", "playerid", "player"},
      {"displayname", "playername", "name"},
      {"frameid", "frame", "step"},
      {"times", "time", "datetime", "timestamp", "timems", "timestampms", "seconds"},
      {"club", "team", "teamabbr", "teamid", "side", "playerside"},
      {"x", "xposition"},
      {"y", "yposition"},
      {"event"},
      {"position", "playerposition"},
      {"playerrole"},
      {"jerseynumber", "jersey"},
      {"observed"}};
  return kSpellings;
}

}  // namespace

TrackingLayout::TrackingLayout(char separator, size_t row, std::span<const std::string> header)
    : separator_(separator), header_row_(row) {
  std::vector<std::string> names(header.size());
  std::ranges::transform(header, names.begin(), LowercaseAlphanumerics);
  for (size_t column = 0; column < places_.size(); ++column) {
    for (const std::string_view spelling : Spellings()[column]) {
      const auto found = std::ranges::find(names, spelling);
      if (found != names.end() && !places_[column]) places_[column] = found - names.begin();
    }
  }
}

std::string TrackingLayout::Missing() const {
  std::string missing;
  const auto need = [&](bool present, std::string_view words) {
    if (!present) missing.append(missing.empty() ? "" : ", ").append(words);
  };
  need(Has(Column::kPlay), "playId");
  need(Has(Column::kPlayer) || Has(Column::kName), "playerId");
  need(Has(Column::kFrame) || Has(Column::kTime), "frameId or time");
  need(Has(Column::kTeam), "team");
  need(Has(Column::kX), "x");
  need(Has(Column::kY), "y");
  return missing;
}

TrackingLayout TrackingLayout::Find(std::string_view opening, const std::string& file) {
  TrackingLayout best;
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvParser parser(file, separator, [&](size_t row, std::span<const std::string> cells) {
      if (row > kRowsSearched) return;
      const TrackingLayout layout(separator, row, cells);
      if (layout.Missing().size() < best.Missing().size()) best = layout;
    });
    parser.Feed(opening.substr(0, 1 << 16));
    parser.Finish();
  }
  if (best.header_row_ == 0) throw InputError(file, "not a video, a picture or a tracking table");
  if (!best.Missing().empty()) {
    throw InputError(file, "not a tracking table: it has no column for " + best.Missing());
  }
  return best;
}

std::string TrackingLayout::SideTableKind(std::string_view opening) {
  std::vector<std::string> names;
  for (const std::string_view name : Split(opening.substr(0, opening.find_first_of("\r\n")), ','))
    names.push_back(LowercaseAlphanumerics(name));
  const auto has = [&](std::string_view name) { return std::ranges::count(names, name) > 0; };
  const TrackingLayout layout(',', 1, names);
  if (names.size() < 2) return "";
  if (layout.Has(Column::kX)) {
    const bool of_2026 =
        opening.starts_with("game_id,play_id,nfl_id,frame_id,x,y") && names.size() == 6;
    return of_2026 ? "the Big Data Bowl's tracks after the throw" : "";
  }
  const bool exported = std::ranges::count(kSecondExportedColumns, names[1]) > 0;
  if (opening.starts_with("play,") && exported) return "a table that filmroom exported";
  const bool has_id = has("gameid") || has("nflid");
  return has_id && !layout.Has(Column::kFrame) && !has("down") ? "a list of games or players" : "";
}

std::string_view TrackingLayout::Cell(std::span<const std::string> cells, Column column) const {
  const std::optional<size_t> place = places_[static_cast<size_t>(column)];
  return place && *place < cells.size() ? std::string_view(cells[*place]) : "";
}

bool TrackingLayout::IsHeader(std::span<const std::string> cells) const {
  return TrackingLayout(separator_, header_row_, cells).places_ == places_;
}

}  // namespace filmroom::tables
