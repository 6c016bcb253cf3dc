#include "data/tables/review_text.h"

#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

TEST(ReviewText, RecoversEveryReasonAndItsDetailsFromANote) {
  for (int code = 0; code < static_cast<int>(ReviewReason::kUnreadable); ++code) {
    const std::vector<ReviewFlag> flags = {
        {ReviewReason::kUnclearSnap},
        {static_cast<ReviewReason>(code), {"2", "offense", "11"}},
        {ReviewReason::kFumble}};
    const std::vector<ReviewFlag> recovered = FlagsOfNote(NoteOf(flags));
    ASSERT_EQ(recovered.size(), 3U) << NoteOf(flags);
    EXPECT_EQ(recovered[1].reason, flags[1].reason) << NoteOf(flags);
    EXPECT_EQ(NoteOf(recovered), NoteOf(flags));
  }
  EXPECT_THAT(FlagsOfNote("2 of the offense's 11 players missing").at(0).details,
              ElementsAre("2", "offense", "11"));
}

TEST(ReviewText, LosesNoCharacterOfAnyNote) {
  std::mt19937 rng(8);
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string note = Mutated(
        "no C is seen; the defense has 12 players, not 11; a replay of a; b", "; {}no,", rng);
    EXPECT_EQ(NoteOf(FlagsOfNote(note)), note);
  }
}

}  // namespace
}  // namespace filmroom::tables
