#include "labeling/review/film_flags.h"

#include "data/tables/review_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

// The note for a toss whose clock runs `slowed` times as long from the snap on.
std::string NoteOfToss(double slowed, const Filming& filming) {
  Play play = Label(TossRight());
  const auto stretch = [&](double& time_s) {
    time_s = std::lerp(play.chart.snap_s.value(), time_s, slowed);
  };
  stretch(play.chart.end_s.value());
  for (Track& track : play.tracks) {
    for (auto& sample : track.samples) stretch(sample.time_s);
  }
  FlagFilm(filming, {}, play);
  return tables::NoteOf(play.review);
}

TEST(FilmFlags, NameSlowMotionByItsSpeedsOrItsRepeatedFramesButNotChildren) {
  const auto is_slow = HasSubstr("slow motion");
  EXPECT_THAT(NoteOfToss(1, {}), Not(is_slow));
  EXPECT_THAT(NoteOfToss(3, {}), is_slow);
  EXPECT_THAT(NoteOfToss(1, {.repeated_frames = 30}), is_slow);
  EXPECT_THAT(NoteOfToss(1.5, {.player_height_yd = 1.4}), Not(is_slow));
}

}  // namespace
}  // namespace filmroom::labeling
