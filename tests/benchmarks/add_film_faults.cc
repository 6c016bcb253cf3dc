// Copies a tracking table with film's faults added, for label_faults.py.
//
//   add_film_faults TABLE COPY DRIFT_YD PLAYERS_LOST LINEMEN_SWAPPED

#include <cstdio>
#include <span>
#include <stdexcept>

#include "data/tables/columns.h"
#include "data/tables/csv_writer.h"
#include "data/tables/tracking_reader.h"
#include "labeling/training/film_faults.h"

namespace filmroom {
namespace {

void Copy(std::span<char*> arguments) {
  if (arguments.size() != 6)
    throw std::invalid_argument(
        "usage: add_film_faults TABLE COPY DRIFT_YD PLAYERS_LOST LINEMEN_SWAPPED");
  const labeling::FilmFaults faults{0, std::stod(arguments[3]), std::stoi(arguments[4]),
                                    std::stoi(arguments[5]) != 0};
  tables::TrackingReader reader(arguments[1], KnownFields().front());
  const OutputGuard guard(/*force=*/true);
  tables::CsvWriter copy(arguments[2], guard);
  const auto write = [&](const std::string& play, const Track& track, const TrackSample& sample) {
    copy("play", play);
    copy("player", track.player);
    copy("team", track.team);
    tables::SampleColumns(sample, copy);
    copy.EndRow();
  };
  write("", {}, {});
  std::mt19937 rng(2);
  while (const auto play = reader.Next()) {
    for (const Track& track : AsFilmed(play->recording, faults, rng).tracks) {
      for (const TrackSample& sample : track.samples) write(play->id, track, sample);
    }
  }
  copy.Close();
}

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  filmroom::Copy(std::span(argv, argc));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
