#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "pipeline/graph/input.h"

namespace filmroom::pipeline {

// Replaces each folder with the files below it, in natural order, apart from libraries and stray
// files. A file that is named twice is taken once, a play's tight clip goes with its wide one, and
// a recording's later parts go with its first.
std::vector<Input> ListInputs(std::span<const std::filesystem::path> paths);

// One of `count` parts of a batch, from 1.
struct Shard {
  int number = 1;
  int count = 1;
};

// Keeps one shard's inputs. Each game goes whole to one shard, and the shards get about equal
// bytes.
void KeepShard(const Shard& shard, std::vector<Input>& inputs);
int CountFolders(std::span<const Input> inputs);

// Gives each input the frames of a calibration file whose source is its path, or the end of its
// path, or blank. Throws InputError if the file cannot be read or names a source that is no input.
void AddCalibrations(const std::filesystem::path& file, std::span<Input> inputs);

}  // namespace filmroom::pipeline
