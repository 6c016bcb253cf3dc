#include "pipeline/batch/slurm.h"

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <span>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

// Each word in single quotes, inside which the shell reads nothing.
std::string Quoted(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) {
    line += " '";
    for (const char c : word) line += c == '\'' ? R"('\'')" : std::string(1, c);
    line += "'";
  }
  return line;
}

// Returns the job's id. The log's name is relative, because Slurm would read a % in a folder's
// name.
std::string Sbatch(const fs::path& folder, int cpus, const std::string& name,
                   const std::string& command, std::vector<std::string> options) {
  const fs::path script = folder / (name + ".sh");
  WriteFile(script, fmt::format("#!/bin/sh\ncd{} || exit\nexec{}\n",
                                Quoted(std::array{fs::current_path().string()}), command));
  options.insert(options.begin(), {"sbatch", "--parsable", "--requeue", "--open-mode=append",
                                   "--job-name=filmroom-" + name, "--chdir=" + folder.string()});
  if (cpus > 0) options.push_back(fmt::format("--cpus-per-task={}", cpus));
  options.push_back(script);
  const auto [status, id] = RunShellCommand(Quoted(options));
  if (status == ShellResult::kNotFound)
    throw InputError(
        "sbatch",
        "not found; --slurm is for a cluster, and one machine needs only the command without it");
  if (status != 0 || id.empty()) throw InputError("sbatch", "it refused " + script.string());
  return id.substr(0, id.find_first_of(";\n"));
}

}  // namespace

SlurmJobs Submit(const SlurmBatch& batch) {
  const fs::path folder = fs::absolute(batch.folder);
  MakeFolder(folder);
  // The shard goes after the program and its command, ahead of any `--`.
  const std::span<const std::string> words = batch.each_task;
  const std::string task =
      fmt::format(R"({} --shard "$SLURM_ARRAY_TASK_ID/{}"{})", Quoted(words.first(2)), batch.tasks,
                  Quoted(words.subspan(2)));
  const std::string array =
      Sbatch(folder, batch.cpus, "ingest", task,
             {fmt::format("--array=1-{}", batch.tasks), "--output=ingest-%A_%a.log"});
  // After any ending, because one unreadable clip fails its task, and the rest are still worth a
  // report.
  return {array, Sbatch(folder, batch.cpus, "finish", Quoted(batch.afterwards),
                        {"--dependency=afterany:" + array, "--output=finish-%j.log"})};
}

}  // namespace filmroom::pipeline
