// Film is tracked again from its cached detections and cameras.

#include <atomic>

#include "data/library/hdf5_file.h"
#include "pipeline/batch/ingest.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

class CachedFilm : public testing::Test, public Observer {
 protected:
  CachedFilm() {
    Recording brief = SimulatePlay(TossRight(), OwnThirtyFive());
    for (Track& track : brief.tracks) track.samples.resize(26);
    synthetic::FilmRenderer(brief, {.frames_per_s = 10}).WriteVideo(scratch / "play.mp4");
  }

  library::StoredPlay Read(IngestOptions options) {
    options.field = FindField("nfl");
    frames_detected = 0;
    const std::array film = {scratch / "play.mp4"};
    return library.LoadStored(
        Ingest(film, options, library, Resources(), *this).filmed_plays.at(0));
  }

  void Spent(std::string_view stage, double /*seconds*/) override {
    frames_detected += stage == "detect" ? 1 : 0;
  }

  std::vector<fs::path> CacheFiles() const {
    return library::ArchivesIn(scratch / "lib/cache/film");
  }

  Scratch scratch;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
  std::atomic<int> frames_detected = 0;
};

TEST_F(CachedFilm, GivesWhatDecodingGivesUnderANewSeed) {
  const library::StoredPlay first = Read({});
  const int when_decoded = frames_detected;
  const library::StoredPlay cached = Read({.tracker_seed = 2});
  EXPECT_LT(frames_detected, when_decoded - 20);
  EXPECT_FALSE(cached.play.tracks == first.play.tracks);
  EXPECT_TRUE(Read({.again = true, .tracker_seed = 2}) == cached);
  EXPECT_EQ(frames_detected, when_decoded);
}

TEST_F(CachedFilm, IsDecodedAgainIfItsCacheIsDamaged) {
  const library::StoredPlay first = Read({});
  for (const fs::path& file : CacheFiles()) {
    if (!file.native().ends_with(".segments.h5")) fs::resize_file(file, fs::file_size(file) / 2);
  }
  library.Remove(first.play.id);
  EXPECT_TRUE(Read({}) == first);
  EXPECT_GE(frames_detected, 26);
}

TEST_F(CachedFilm, StaysWithinItsSize) {
  const auto bytes = [&] {
    uintmax_t sum = 0;
    for (const fs::path& file : CacheFiles()) sum += fs::file_size(file);
    return sum;
  };
  Read({});
  ASSERT_GT(bytes(), 1'000'000U);
  Read({.tracker_seed = 1, .cache_mb = 1});
  EXPECT_LE(bytes(), 1'000'000U);
  Read({.tracker_seed = 2, .cache_mb = 0});
  EXPECT_THAT(CacheFiles(), IsEmpty());
}

}  // namespace
}  // namespace filmroom::pipeline
