#include "data/tables/row_store.h"

#include <cstdlib>
#include <filesystem>
#include <utility>

#include "data/base/error.h"
#include "data/base/platform.h"

namespace filmroom::tables {

RowStore::RowStore(std::string file, size_t max_rows_in_memory)
    : file_(std::move(file)),
      max_rows_in_memory_(max_rows_in_memory),
      spill_(nullptr, std::fclose) {}

void RowStore::Add(size_t play, const TrackingRow& row) {
  if (play >= plays_.size()) plays_.resize(play + 1);
  plays_[play].in_memory.push_back(row);
  ++plays_[play].count;
  if (++rows_in_memory_ >= max_rows_in_memory_) Spill();
}

void RowStore::Spill() {
  if (!spill_) {
    spill_.reset(OpenAnonymousFile());
    Check(spill_ != nullptr);
  }
  Check(fseeko(spill_.get(), 0, SEEK_END) == 0);
  for (StoredRows& play : plays_) {
    const std::vector<TrackingRow> rows = std::exchange(play.in_memory, {});
    if (rows.empty()) continue;
    play.on_disk.push_back({ftello(spill_.get()), rows.size()});
    Check(std::fwrite(rows.data(), sizeof(TrackingRow), rows.size(), spill_.get()) == rows.size());
  }
  Check(std::fflush(spill_.get()) == 0);
  rows_in_memory_ = 0;
}

std::vector<TrackingRow> RowStore::Take(size_t play) {
  if (play >= plays_.size()) return {};
  StoredRows taken = std::exchange(plays_[play], {});
  std::vector<TrackingRow>& rows = taken.in_memory;
  for (const Extent& extent : taken.on_disk) {
    rows.resize(rows.size() + extent.rows);
    Check(fseeko(spill_.get(), extent.offset, SEEK_SET) == 0 &&
          std::fread(&rows[rows.size() - extent.rows], sizeof(TrackingRow), extent.rows,
                     spill_.get()) == extent.rows);
  }
  return std::move(rows);
}

void RowStore::Check(bool succeeded) const {
  if (!succeeded) {
    throw InputError(
        file_, "no room to sort this table in the temporary folder; set TMPDIR to a larger disk");
  }
}

}  // namespace filmroom::tables
