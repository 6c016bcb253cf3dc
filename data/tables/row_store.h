#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

namespace filmroom::tables {

// One row of a tracking table. Its strings are stored as indexes that the reader interns.
struct TrackingRow {
  double frame = 0;    // NaN if the table has none
  double clock_s = 0;  // likewise
  double x = 0;        // NaN, with y, for a row that only marks an event
  double y = 0;
  uint32_t player = 0;
  uint32_t team = 0;
  uint32_t position = 0;
  int8_t event = -1;  // an EventKind, or -1
  bool observed = true;
  bool is_ball = false;
  bool clock_is_time_of_day = false;
};

// Groups rows by play in bounded memory, by moving them to a temporary file as they pile up.
class RowStore {
 public:
  // `file` is the table's name, for messages.
  RowStore(std::string file, size_t max_rows_in_memory);

  // Plays are numbered from 0, in the order in which they first appear.
  void Add(size_t play, const TrackingRow& row);

  size_t RowsOf(size_t play) const { return play < plays_.size() ? plays_[play].count : 0; }

  // Hands over a play's rows, and forgets them.
  std::vector<TrackingRow> Take(size_t play);

 private:
  struct Extent {
    off_t offset;
    size_t rows;
  };
  struct StoredRows {
    std::vector<TrackingRow> in_memory;
    std::vector<Extent> on_disk;
    size_t count = 0;
  };

  void Spill();
  void Check(bool succeeded) const;

  std::string file_;
  size_t max_rows_in_memory_;
  size_t rows_in_memory_ = 0;
  std::vector<StoredRows> plays_;
  std::unique_ptr<FILE, int (*)(FILE*)> spill_;
};

}  // namespace filmroom::tables
