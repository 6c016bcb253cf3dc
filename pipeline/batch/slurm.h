#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace filmroom::pipeline {

struct SlurmBatch {
  std::vector<std::string> each_task;  // a command, which is given `--shard I/N`
  int tasks = 1;
  std::vector<std::string> afterwards;  // a command, run once every task has ended
  std::filesystem::path folder;         // for the scripts and the logs
  int cpus = 0;                         // for each job; with 0, as many as Slurm gives
};

struct SlurmJobs {
  std::string array;
  std::string afterwards;
};

// Submits the two jobs with `sbatch`, which takes its settings from SBATCH_ variables as usual.
// Throws InputError if it is absent or refuses.
SlurmJobs Submit(const SlurmBatch& batch);

}  // namespace filmroom::pipeline
