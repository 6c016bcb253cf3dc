#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "data/model/play.h"
#include "data/model/rollout.h"
#include "data/tables/csv_writer.h"

namespace filmroom::tables {

// Writes rollouts.csv and the tables of their tracks into a folder that exists, a play at a time.
class RolloutExport {
 public:
  explicit RolloutExport(const std::filesystem::path& folder, const OutputGuard& guard = {});

  void Add(const std::string& play_id, std::span<const Rollout> rollouts);

  std::vector<CsvWriter*> Writers();

  // Throws InputError if anything could not be written.
  void Close();

 private:
  CsvWriter rollouts_;
  CsvWriter rollout_tracks_;
  CsvWriter rollout_defense_;
  CsvWriter rollout_ball_;
};

// Writes all the tables of docs/tables.md into a folder, a play at a time.
class CsvExport {
 public:
  // The folder must exist.
  explicit CsvExport(const std::filesystem::path& folder, const OutputGuard& guard = {});

  void Add(const Play& play, std::span<const Rollout> rollouts);

  // One for each table, always in the same order.
  std::vector<CsvWriter*> Writers();

  // Throws InputError if anything could not be written.
  void Close();

 private:
  CsvWriter plays_;
  CsvWriter players_;
  CsvWriter tracks_;
  CsvWriter events_;
  CsvWriter activities_;
  CsvWriter confidences_;
  CsvWriter percepts_;
  RolloutExport rollouts_;
};

}  // namespace filmroom::tables
