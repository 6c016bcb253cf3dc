#include "data/tables/csv_export.h"

#include "data/tables/tracking_reader.h"
#include "tests/data/library/sample.h"
#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

using testing::StartsWith;

TEST(CsvExport, WritesThePromisedHeadersEvenWithNoPlays) {
  const Scratch scratch;
  CsvExport(scratch / "").Close();
  EXPECT_THAT(
      Slurp(scratch / "plays.csv"),
      StartsWith("play,source,status,note,field,snap_s,end_s,direction,yards_to_goal,backfield,"
                 "receivers,formation,play_type,play_side,outcome,gain,carrier,"));
  EXPECT_THAT(Slurp(scratch / "players.csv"), StartsWith("play,player,side,role,route,"));
  EXPECT_EQ(Slurp(scratch / "tracks.csv"), "play,player,side,time_s,x,y,observed,team\n");
  EXPECT_THAT(Slurp(scratch / "rollouts.csv"), StartsWith("play,run,defense,outcome,gain,"));
  EXPECT_THAT(Slurp(scratch / "rollout_tracks.csv"),
              StartsWith("play,run,player,time_s,lateral,downfield,"));
}

TEST(CsvExport, LeavesUnknownsBlankAndQuotesCommas) {
  const Scratch scratch;
  Play play = SamplePlay();
  play.chart.end_s.reset();
  CsvExport tables(scratch / "");
  tables.Add(play, SampleRollouts());
  tables.Close();
  EXPECT_THAT(Slurp(scratch / "plays.csv"),
              HasSubstr("ncaa,1.5,,left,35,shotgun,3x1,\"gun trips left, 3x1\",pass"));
  EXPECT_THAT(Slurp(scratch / "rollout_tracks.csv"),
              AllOf(HasSubstr("Sample/1,0,p1,0.1,1,-6,RB"), Not(HasSubstr("DL1"))));
}

TEST(CsvExport, KeepsFormulasAsText) {
  EXPECT_EQ(TextCell("=1+1"), "'=1+1");
  EXPECT_EQ(TextCell("@a \"b\""), "\"'@a \"\"b\"\"\"");
}

TEST(CsvExport, WritesTracksThatAreReadBackTheSame) {
  const Scratch scratch;
  Play play = SamplePlay();
  play.tracks[0].player = "=p1";
  play.tracks[1].samples[0].time_s = 7.25;
  CsvExport tables(scratch / "");
  tables.Add(play, {});
  tables.Close();
  const auto read = TrackingReader(scratch / "tracks.csv", *FindField("nfl")).Next().value();
  EXPECT_EQ(read.id, play.id);
  EXPECT_TRUE(read.recording.tracks == play.tracks);
}

}  // namespace
}  // namespace filmroom::tables
