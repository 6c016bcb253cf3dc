// Tracking tables as their publishers lay them out.

#include <fmt/core.h>

#include "data/library/library.h"
#include "tests/support/command_line.h"

namespace filmroom {
namespace {

using TableForms = ProgramTest;

TEST_F(TableForms, ABigDataBowlFolderGivesItsDownsAndNoErrors) {
  const std::string tracking = "gameId,playId,nflId,frameId,club,x,y\n";
  const std::string rows = AsTable(SimulatePlay(TossRight(), OwnThirtyFive()), "2018,75");
  scratch.Write("in/week1.csv", tracking + rows.substr(rows.find('\n') + 1));
  scratch.Write("in/games.csv", "gameId,season,homeTeamAbbr\n2018,2018,OAK\n");
  scratch.Write("in/players.csv", "nflId,height,position\n1,6-2,QB\n");
  scratch.Write("in/plays.csv",
                "gameId,playId,playDescription,quarter,down,yardsToGo\n2017,75,x,1,1,10\n2018,75,"
                "\"a, b\",4,3,7\n2018,99,y,4,1,10\n");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0) << err;
  EXPECT_THAT(err, Not(HasSubstr("no clip")));
  ASSERT_EQ(Filmroom("list lib"), 0);
  EXPECT_THAT(out, HasSubstr("3&7"));
  for (int time = 0; time < 2; ++time) EXPECT_EQ(Filmroom("export lib --sheets sheets"), 0) << err;
}

TEST_F(TableForms, TheLayoutOf2026GivesAFormationAndRoutesButNoResult) {
  const Play whole = Label(synthetic::OutRoutePass());
  std::string table =
      "game_id,play_id,nfl_id,frame_id,player_position,player_side,player_role,x,y\n";
  for (const Track& track : whole.tracks) {
    const PlayerChart& player = ChartOf(whole, track.player);
    for (int frame = 1; frame < 25 && !player.on_offensive_line(); ++frame) {
      const Vec2 place = track.At(whole.chart.snap_s.value() + 0.1 * (frame - 1));
      table += fmt::format("1,2,{},{},{},{},role,{},{}\n", track.player, frame,
                           player.role == "QB" ? "QB" : "", Name(player.side), place.x, place.y);
    }
  }
  scratch.Write("in/input.csv", table);
  scratch.Write("in/output.csv", "game_id,play_id,nfl_id,frame_id,x,y\n1,2,3,1,50,20\n");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0) << err;
  const Play play = library::Library::Open(scratch / "lib").Load("1-2");
  EXPECT_EQ(play.chart.formation.name, whole.chart.formation.name);
  EXPECT_EQ(play.chart.call.type, PlayType::kPass);
  EXPECT_EQ(play.chart.outcome, Outcome::kUnknown);
  EXPECT_EQ(play.review.status, Status::kReview);
}

TEST_F(TableForms, ParquetIsRefusedByName) {
  scratch.Write("week1.parquet", "PAR1" + std::string(400, '\0'));
  EXPECT_EQ(Filmroom("ingest week1.parquet -o lib"), 1);
  EXPECT_THAT(err, HasSubstr("Parquet tables cannot be read; save it as CSV"));
}

TEST_F(TableForms, EightMayPlayOnAnyField) {
  Recording recording =
      SimulatePlay(TossRight(), {*FindField("nfhs100x40"), {{45, 20}, Direction::kRight}});
  const Play eleven = Label(TossRight());
  std::erase_if(recording.tracks, [&, defenders = 0](const Track& track) mutable {
    const PlayerChart& player = ChartOf(eleven, track.player);
    return player.side == Side::kDefense
               ? ++defenders > 8
               : player.role == "LT" || player.role == "RT" || player.role == "FB";
  });
  scratch.Write("t.csv", AsTable(recording, "1"));
  for (const char* options : {"--field nfhs100x40", "--field nfhs --players 8"}) {
    ASSERT_EQ(Filmroom(std::string("ingest t.csv -o lib ") + options), 0) << err;
    const Play play = library::Library::Open(scratch / "lib").Load("1");
    EXPECT_EQ(play.PlayedField().players_a_side, 8);
    EXPECT_FALSE(play.review.Has(ReviewReason::kPlayersMissing));
    EXPECT_NEAR(play.chart.yards_to_goal.value(), 65, 1);
  }
}

}  // namespace
}  // namespace filmroom
