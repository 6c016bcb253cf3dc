#pragma once

#include <filesystem>
#include <span>

#include "data/model/play.h"
#include "data/model/rollout.h"
#include "data/tables/csv_writer.h"

namespace filmroom::tables {

// Writes the tables of docs/tables.md into a folder, a play at a time.
class CsvExport {
 public:
  // The folder must exist.
  explicit CsvExport(const std::filesystem::path& folder);

  void Add(const Play& play, std::span<const Rollout> rollouts);

  // Throws InputError if anything could not be written.
  void Close();

 private:
  void AddRollouts(const std::string& id, std::span<const Rollout> rollouts);

  CsvWriter plays_;
  CsvWriter players_;
  CsvWriter tracks_;
  CsvWriter events_;
  CsvWriter activities_;
  CsvWriter confidences_;
  CsvWriter percepts_;
  CsvWriter rollouts_;
  CsvWriter rollout_tracks_;
};

}  // namespace filmroom::tables
