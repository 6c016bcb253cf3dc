#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "data/tables/table_units.h"
#include "tracking/association/game_prior.h"

namespace filmroom::pipeline {

// Asks for one stored play of an input to be read again, with what its game's other clips know.
struct SecondReading {
  std::string id;
  double from_s = 0;
  double to_s = 0;
  tracking::GamePrior prior;
};

// One file for the ingest graph to read.
struct Input {
  std::filesystem::path path;
  double bytes = 0;
  std::string fault;                      // why it cannot be read, if that is known already
  std::vector<Calibration> calibrations;  // in the source's own pixels
  std::vector<std::filesystem::path> other_angles;  // clips of the same play, which are not read
  std::vector<std::filesystem::path> later_parts;   // in which the camera went on recording

  // Planning fills in the rest.
  std::optional<Field> field;  // the job's, unless a person has clicked points on another
  std::optional<int> players_a_side;
  tables::StatedUnits units;
  int tracker_seed = 0;
  std::string stamp;
  std::string fingerprint;
  std::string reading;
  std::string same_as;  // another input with the same content, which is read in its place
  // An interrupted run has stored these plays of it, of which the last ends at this time.
  std::set<std::string> stored_ids;
  double stored_to_s = -1;
  // If there are any of these, nothing else of the input is read. They are in order of time.
  std::vector<SecondReading> second_readings;

  // The fingerprint is the first part's, so that plays keep their ids when the next part arrives.
  // This names the rest. It is empty if there are none.
  std::string LaterPartsKey() const {
    std::string key;
    std::error_code gone;
    for (const std::filesystem::path& part : later_parts)
      key += "+" + std::to_string(file_size(part, gone));
    return key;
  }
};

}  // namespace filmroom::pipeline
