#include "pipeline/batch/play_writer.h"

#include "data/tables/review_text.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/catalog/clip_names.h"
#include "tests/support/detections.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::pipeline {
namespace {

struct Listener : Observer {
  void Notice(const std::string& message) override { notices.push_back(message); }
  std::vector<std::string> notices;
};

TEST(PlayWriter, KeepsABroadcastsPlayAndSaysWhatBecameOfItsCloseUpAndItsReplay) {
  const Scratch scratch;
  const auto library = library::Library::OpenOrCreate(scratch / "lib");
  Listener listener;
  PlayWriter writer(library, listener);
  Play play = ChartDetections(
      SimulateDetections(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()).tracks));
  play.id = "clip-2";
  const Input input{.path = "tv.mp4", .fingerprint = "clip"};
  const auto file = [&](Play shot, double from_s, double to_s) {
    shot.origin = {.from_s = from_s, .to_s = to_s};
    writer.Add({&input, FinishedPlay{.stored = {shot}, .shows_start = !shot.review.skipped()}});
  };
  file({{.id = "clip-1", .review = Review::Skipped(ReviewReason::kNoField)}, "tv.mp4"}, 0, 0.4);
  file(play, 0.5, 8);
  file({{.id = "clip-3", .review = Review::Skipped(ReviewReason::kTightView)}, "tv.mp4"}, 8.1, 12);
  play.id = "clip-4";
  file(play, 12.1, 20);
  writer.Add({&input, InputEnd()});

  const std::vector<Play> plays = library.List().plays;
  ASSERT_EQ(plays.size(), 2U);
  EXPECT_EQ(plays[0].id, "clip-2");
  EXPECT_EQ(plays[1].review.status, Status::kSkipped);
  EXPECT_EQ(tables::NoteOf(plays[1].review), "a replay of clip-2");
  EXPECT_THAT(listener.notices,
              ElementsAre(testing::StartsWith("tv.mp4: left out 8.1 to 12.0 s: a tight view")));
}

TEST(PlayWriter, NumbersAWholeGamesPlaysSoThatRemovingOneRenumbersNoOther) {
  const Scratch scratch;
  const auto library = library::Library::OpenOrCreate(scratch / "lib");
  Observer observer;
  PlayWriter writer(library, observer);
  const Input input{.path = "game.mp4", .fingerprint = "game"};
  for (int i = 1; i <= kMinPlaysInWholeGame; ++i) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    setup.scrimmage.spot.x += 4 * i;
    Play play = Label(i % 2 == 0 ? TossRight() : BuckSweep(), setup);
    play.id = "game-" + std::to_string(i);
    play.origin = {.path = "/film/game.mp4", .from_s = 30.0 * i, .to_s = 30.0 * i + 9};
    writer.Add({&input, FinishedPlay{.stored = {play}, .shows_start = true}});
  }
  writer.Add({&input, InputEnd()});
  library.Remove("game-1");
  EXPECT_EQ(ReadCatalog(library, Resources()).entries.at(0).play.tags.number, 2);
}

}  // namespace
}  // namespace filmroom::pipeline
