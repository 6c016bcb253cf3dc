#include "data/tables/calibration_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <string_view>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/cells.h"
#include "data/tables/csv_parser.h"
#include "data/tables/text_source.h"

namespace filmroom::tables {
namespace {

constexpr size_t kMaxMb = 1;
constexpr int kMaxLandmarks = 100;  // in one frame
constexpr double kMaxNumber = 1e5;

using Cells = std::span<const std::string>;

class Reader {
 public:
  // Spreadsheets that separate cells with semicolons mark thousands with a point.
  Reader(std::string file, char separator)
      : file_(std::move(file)), thousands_mark_(separator == ';' ? '.' : ',') {}

  // Rows above the header, such as a title, are passed over.
  void AddRow(size_t row, Cells cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), ColumnName);
    if (std::ranges::count(names, "picture_x") > 0) {
      header_ = std::move(names);
    } else if (!header_.empty()) {
      const double time_s = CellOf("time_s", cells).empty() ? 0 : Number("time_s", row, cells);
      frames_[{CellOf("source", cells), time_s}].push_back(
          {{Pixel("picture_x", row, cells), Pixel("picture_y", row, cells)},
           {Number("x", row, cells), Number("y", row, cells)}});
    }
  }

  Calibrations Finish() const {
    Calibrations calibrations;
    for (const auto& [frame, landmarks] : frames_) {
      const auto& [source, time_s] = frame;
      if (Count(landmarks) < kMinLandmarks || Count(landmarks) > kMaxLandmarks) {
        throw InputError(
            file_, fmt::format("the frame at {} s{}{} has {} of the {} to {} points needed", time_s,
                               source.empty() ? "" : " of ", source, landmarks.size(),
                               kMinLandmarks, kMaxLandmarks));
      }
      calibrations[source].push_back({time_s, landmarks});
    }
    return calibrations;
  }

 private:
  static std::string ColumnName(const std::string& cell) {
    std::string name = Lowercase(cell);
    std::ranges::replace(name, ' ', '_');
    return name;
  }

  std::string CellOf(std::string_view column, Cells cells) const {
    const size_t index = std::ranges::find(header_, column) - header_.begin();
    return index < std::min(header_.size(), cells.size()) ? cells[index] : "";
  }

  double Number(std::string_view column, size_t row, Cells cells) const {
    if (std::ranges::count(header_, column) != 1) {
      throw InputError(file_, fmt::format("a calibration needs one column named {}", column));
    }
    const std::optional<double> number = NumberIn(CellOf(column, cells));
    if (!number || std::abs(*number) > kMaxNumber) {
      throw InputError(file_, fmt::format("row {}: {} must be a number, not '{}'", row, column,
                                          CellOf(column, cells).substr(0, 40)));
    }
    return *number;
  }

  // A cell such as 1,790 could mean a pixel far across the picture or one at its edge.
  double Pixel(std::string_view column, size_t row, Cells cells) const {
    const double pixel = Number(column, row, cells);
    const std::string cell = CellOf(column, cells);
    if (pixel >= 1 && cell.size() == 5 && cell[1] == thousands_mark_) {
      throw InputError(file_, fmt::format("row {}: {} '{}' could be {} or {}; write whole pixels, "
                                          "with no mark for thousands",
                                          row, column, cell, std::lround(1000 * pixel), pixel));
    }
    return pixel;
  }

  std::string file_;
  char thousands_mark_;
  std::vector<std::string> header_;
  std::map<std::pair<std::string, double>, std::vector<Landmark>> frames_;
};

}  // namespace

Calibrations ReadCalibrations(const std::filesystem::path& path) {
  const std::string text = TextSource(path).Rest(kMaxMb);
  for (const char separator : {',', ';', '\t', '|'}) {
    Reader reader(path, separator);
    CsvParser parser(path, separator, [&](size_t row, Cells cells) {
      if (!std::ranges::all_of(cells, &std::string::empty)) reader.AddRow(row, cells);
    });
    parser.Feed(text);
    parser.Finish();
    if (Calibrations calibrations = reader.Finish(); !calibrations.empty()) return calibrations;
  }
  throw InputError(path,
                   "no points; a calibration is a table with the header picture_x,picture_y,x,y");
}

}  // namespace filmroom::tables
