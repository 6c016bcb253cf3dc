#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "data/model/camera.h"

namespace filmroom::pipeline {

struct Input {
  std::filesystem::path path;
  double bytes = 0;
  std::string fault;                      // why it cannot be read, if that is known already
  std::vector<Calibration> calibrations;  // in the source's own pixels
};

// Replaces each folder with the files below it, in order of name, apart from hidden files and
// libraries. A file that is named twice is taken once.
std::vector<Input> ListInputs(std::span<const std::filesystem::path> paths);

// Gives each input the frames of a calibration file whose source is its path, or the end of its
// path, or blank. Throws InputError if the file cannot be read or names a source that is no input.
void AddCalibrations(const std::filesystem::path& file, std::span<Input> inputs);

// The folder that a source is in, spelled in one way.
std::filesystem::path FolderOf(const std::filesystem::path& source);

// Twelve hexadecimal digits of the file's SHA-256, which name its plays wherever it is moved.
std::string Fingerprint(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
