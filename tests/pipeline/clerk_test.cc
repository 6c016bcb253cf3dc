#include "pipeline/ingest/clerk.h"

#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tests/support/sightings.h"

namespace filmroom::pipeline {
namespace {

struct Listener : Observer {
  void Notice(const std::string& message) override { notices.push_back(message); }
  std::vector<std::string> notices;
};

TEST(Clerk, KeepsABroadcastsPlayAndSaysWhatBecameOfItsCloseUpAndItsReplay) {
  const Scratch scratch;
  const auto library = library::Library::OpenOrCreate(scratch / "lib");
  Listener listener;
  Clerk clerk(library, listener);
  Play play = ChartSightings(Sight(Perform(synthetic::OutRoutePass(), OwnThirtyFive()).tracks));
  play.id = "clip-2";
  const Input input{.path = "tv.mp4", .fingerprint = "clip"};
  const auto file = [&](Play shot, double from_s, double to_s) {
    shot.origin = {.from_s = from_s, .to_s = to_s};
    clerk.FileShot(input, {shot, shot.status != Status::kSkipped});
  };
  file({"clip-1", "tv.mp4", Status::kSkipped, "grey"}, 0, 0.4);
  file(play, 0.5, 8);
  file({"clip-3", "tv.mp4", Status::kSkipped, "a tight view"}, 8.1, 12);
  play.id = "clip-4";
  file(play, 12.1, 20);
  clerk.CloseInput(input, {});

  const std::vector<Play> plays = library.List().plays;
  ASSERT_EQ(plays.size(), 2U);
  EXPECT_EQ(plays[0].id, "clip-2");
  EXPECT_EQ(plays[1].status, Status::kSkipped);
  EXPECT_EQ(plays[1].note, "a replay of clip-2");
  EXPECT_THAT(listener.notices, ElementsAre("tv.mp4: left out 8.1 to 12.0 s: a tight view"));
}

}  // namespace
}  // namespace filmroom::pipeline
