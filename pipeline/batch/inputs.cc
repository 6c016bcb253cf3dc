#include "pipeline/batch/inputs.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/library.h"
#include "data/tables/calibration_reader.h"
#include "pipeline/batch/split_recordings.h"
#include "pipeline/catalog/clip_names.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

class Lister {
 public:
  void Add(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    // This also stops a link that leads back to a folder above it.
    if (!seen_.insert(error ? path : real).second) return;
    if (fs::is_directory(path, error)) return AddFolder(path);
    const uintmax_t bytes = fs::file_size(path, error);
    inputs_.push_back({path, error ? 0 : static_cast<double>(bytes)});
  }

  // For a path that the user named, finding nothing is a fault.
  void AddNamed(const fs::path& path) {
    const size_t inputs_before = inputs_.size();
    const size_t seen_before = seen_.size();
    Add(path);
    if (inputs_.size() == inputs_before && seen_.size() == seen_before + 1) {
      inputs_.push_back({path, 0, "this folder holds no film or tables"});
    }
  }

  std::vector<Input> Take() { return std::move(inputs_); }

 private:
  void AddFolder(const fs::path& folder) {
    if (library::Library::IsLibrary(folder)) return;
    std::error_code error;
    std::vector<fs::path> entries(fs::directory_iterator(folder, error), {});
    if (error) inputs_.push_back({folder, 0, "this folder cannot be read: " + error.message()});
    std::ranges::sort(entries, NaturallyBefore, &fs::path::native);
    for (const fs::path& entry : entries) {
      if (!IsSideFile(entry, entries)) Add(entry);
    }
  }

  std::set<fs::path> seen_;
  std::vector<Input> inputs_;
};

void PairAngles(std::vector<Input>& inputs) {
  std::map<std::string, Input*> wide_clips;
  for (Input& input : inputs) {
    const std::optional<Angle> angle = AngleOf(InFull(input.path));
    if (angle && angle->wide && input.bytes > 0) wide_clips.emplace(angle->play, &input);
  }
  for (Input& input : inputs) {
    const std::optional<Angle> angle = AngleOf(InFull(input.path));
    if (angle && !angle->wide && input.bytes > 0 && wide_clips.contains(angle->play))
      wide_clips[angle->play]->other_angles.push_back(std::exchange(input.path, {}));
  }
  std::erase_if(inputs, [](const Input& input) { return input.path.empty() && input.bytes > 0; });
}

std::map<fs::path, double> BytesByFolder(std::span<const Input> inputs) {
  std::map<fs::path, double> bytes;
  for (const Input& input : inputs) bytes[GameFolderOf(input.path)] += input.bytes + 1;
  return bytes;
}

}  // namespace

std::vector<Input> ListInputs(std::span<const fs::path> paths) {
  Lister lister;
  for (const fs::path& path : paths) lister.AddNamed(path);
  std::vector<Input> inputs = lister.Take();
  JoinSplitRecordings(inputs);
  PairAngles(inputs);
  return inputs;
}

int CountFolders(std::span<const Input> inputs) { return Count(BytesByFolder(inputs)); }

void KeepShard(const Shard& shard, std::vector<Input>& inputs) {
  const std::map<fs::path, double> bytes = BytesByFolder(inputs);
  std::vector<std::pair<fs::path, double>> folders(bytes.begin(), bytes.end());
  std::ranges::stable_sort(folders, std::greater(),
                           [](const auto& folder) { return folder.second; });
  std::vector<double> loads(shard.count);
  std::set<fs::path> ours;
  for (const auto& [folder, size] : folders) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += size;
    if (lightest - loads.begin() + 1 == shard.number) ours.insert(folder);
  }
  std::erase_if(inputs,
                [&](const Input& input) { return !ours.contains(GameFolderOf(input.path)); });
}

void AddCalibrations(const fs::path& file, std::span<Input> inputs) {
  for (const auto& [source, frames] : tables::ReadCalibrations(file)) {
    const std::string ending = (fs::path("/") / source).lexically_normal().string();
    bool used = false;
    for (Input& input : inputs) {
      if (!source.empty() && !InFull(input.path).string().ends_with(ending)) continue;
      input.calibrations.insert(input.calibrations.end(), frames.begin(), frames.end());
      used = true;
    }
    if (!used) throw InputError(file, "its source '" + source + "' is not among the inputs");
  }
}

}  // namespace filmroom::pipeline
