#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "data/model/camera.h"

namespace filmroom::tables {

// The calibrated frames of each source, in time order. Those under "" are for every source.
using Calibrations = std::map<std::string, std::vector<Calibration>>;

// Reads a table with the columns picture_x, picture_y, x and y, and perhaps source and time_s.
// Throws InputError if it is not one, or if a frame has too few points.
Calibrations ReadCalibrations(const std::filesystem::path& path);

}  // namespace filmroom::tables
