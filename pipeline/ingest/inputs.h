#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"

namespace filmroom::pipeline {

struct Input {
  std::filesystem::path path;
  double bytes = 0;
  std::string fault;                      // why it cannot be read, if that is known already
  std::vector<Calibration> calibrations;  // in the source's own pixels
  std::vector<std::filesystem::path> other_angles;  // clips of the same play, which are not read

  // Filled in by the ledger.
  std::optional<Field> field;  // that a person's clicked points are on, which overrides the job's
  std::string stamp;
  std::string fingerprint;
  std::string reading;
  std::string same_as;  // another input with the same content, which is read in its place
  // What an interrupted run has stored of it: those plays, and the time that the last one ends.
  std::set<std::string> stored_ids;
  double stored_to_s = -1;
};

// Replaces each folder with the files below it, in natural order, apart from libraries and stray
// files. A file that is named twice is taken once, and a play's tight clip goes with its wide one.
std::vector<Input> ListInputs(std::span<const std::filesystem::path> paths);

// One of `count` parts of a batch, from 1.
struct Shard {
  int number = 1;
  int count = 1;
};

// Keeps one shard's inputs. Each folder goes whole to one shard, and the shards get about equal
// bytes.
void KeepShard(const Shard& shard, std::vector<Input>& inputs);
int CountFolders(std::span<const Input> inputs);

// Gives each input the frames of a calibration file whose source is its path, or the end of its
// path, or blank. Throws InputError if the file cannot be read or names a source that is no input.
void AddCalibrations(const std::filesystem::path& file, std::span<Input> inputs);

// A path, and the folder that it is in, spelled in one way.
std::filesystem::path InFull(const std::filesystem::path& path);
std::filesystem::path FolderOf(const std::filesystem::path& source);

// Twelve hexadecimal digits of the file's SHA-256, which name its plays wherever it is moved.
std::string Fingerprint(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
