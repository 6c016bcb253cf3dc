// Films each play of a tracking table with a simulated camera and detector, runs the real tracker
// on that, and stores the recordings in a library. They are not labeled. The table must have the
// ball.
//
//   film_plays TABLE LIB

#include <tbb/parallel_for.h>

#include <cstdio>
#include <opencv2/core/utility.hpp>

#include "data/base/random.h"
#include "data/base/statistics.h"
#include "data/tables/tracking_reader.h"
#include "pipeline/graph/stages.h"
#include "tracking/synthetic/camera_operator.h"
#include "tracking/synthetic/detector_model.h"

namespace filmroom::pipeline {
namespace {

void FilmPlay(const tables::TablePlay& table, const library::Library& library) {
  std::seed_seq seed(table.id.begin(), table.id.end());
  std::mt19937 rng(seed);
  const Recording& truth = table.recording;
  // Operators zoom out for a kick, some of them a long way.
  const bool kick = std::ranges::count(truth.events, EventKind::kKick, &Event::kind) > 0;
  const std::vector<Camera> cameras =
      synthetic::SimulateOperator(truth, kick ? Between(1, 2.2, rng) : 1, rng);
  const Input input;
  const StageOptions options;
  RecordedPlay recorded = TrackPlayers(
      ReadFormation(LinkAndFindSnap(
          {{&input, table.id}, {}, synthetic::SimulateShot(truth, cameras, rng)}, options)),
      options);
  recorded.play.field = truth.field.code;
  recorded.play.tracks = recorded.recording.tracks;
  library.Store({std::move(recorded.play), std::move(recorded.recording)});
}

}  // namespace
}  // namespace filmroom::pipeline

int main(int argc, char** argv) try {
  using namespace filmroom;
  if (argc != 3) throw std::invalid_argument("usage: film_plays TABLE LIB");
  cv::setNumThreads(0);
  const library::Library library = library::Library::OpenOrCreate(argv[2]);
  tables::TrackingReader reader(argv[1], KnownFields().front());
  std::vector<tables::TablePlay> plays;
  while (auto play = reader.Next()) {
    if (play->fault.empty() && !library.Has(play->id)) plays.push_back(std::move(*play));
  }
  tbb::parallel_for(0, Count(plays), [&](int i) { pipeline::FilmPlay(plays[i], library); });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
