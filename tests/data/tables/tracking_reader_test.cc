#include "data/tables/tracking_reader.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <numeric>
#include <regex>

#include "data/base/text.h"
#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

const std::string kHeader = "gameId,playId,nflId,frameId,club,position,x,y,event\n";
const std::string kRows =
    "2018091001,51,33131,1,OAK,QB,30.5,20.25,NA\n"
    "2018091001,51,33131,2,OAK,QB,31.5,20.75,ball_snap\n"
    "2018091001,51,40000,1,LA,CB,40.5,10.5,NA\n"
    "2018091001,51,40000,2,LA,CB,40.75,10.5,ball_snap\n"
    "2018091001,51,NA,1,football,NA,32.5,20.5,NA\n";

std::string Replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

class TrackingReaderTest : public testing::Test {
 protected:
  static std::vector<TablePlay> ReadFile(const std::filesystem::path& path,
                                         const TrackingReaderOptions& options = {}) {
    TrackingReader reader(path, *FindField("nfl"), options);
    std::vector<TablePlay> plays;
    while (auto play = reader.Next()) plays.push_back(*play);
    return plays;
  }

  std::vector<TablePlay> Read(const std::string& text) {
    return ReadFile(scratch.Write("t.csv", text));
  }
  std::string RefusalOf(const std::string& text) {
    return Refusal([&] { Read(text); });
  }

  void ExpectSameAsClean(const std::vector<TablePlay>& plays) {
    const Recording clean = Read(kHeader + kRows).at(0).recording;
    ASSERT_EQ(plays.size(), 1U);
    EXPECT_EQ(plays[0].id, "2018091001-51");
    EXPECT_TRUE(plays[0].recording.tracks == clean.tracks);
    EXPECT_TRUE(plays[0].recording.ball == clean.ball);
    EXPECT_TRUE(plays[0].recording.events == clean.events);
    EXPECT_EQ(plays[0].recording.roster_positions, clean.roster_positions);
  }

  Scratch scratch;
};

TEST_F(TrackingReaderTest, ReadsPlayersBallEventsAndRoster) {
  const Recording recording = Read(kHeader + kRows).at(0).recording;
  ASSERT_EQ(recording.tracks.size(), 2U);
  EXPECT_TRUE(
      (recording.tracks[0] == Track{"33131", 1, {{0, {30.5, 20.25}}, {0.1, {31.5, 20.75}}}}));
  EXPECT_EQ(recording.ball.value().At(0), (Vec2{32.5, 20.5}));
  EXPECT_TRUE((recording.events == std::vector<Event>{{0.1, EventKind::kSnap}}));
  EXPECT_EQ(recording.roster_positions.at("33131"), "QB");
}

TEST_F(TrackingReaderTest, ReadsEveryPublishedLayout) {
  // A header, and a row in which {0} is the player, {1} his team, {2} the frame and {3} his x.
  const std::vector<std::pair<std::string, std::string>> layouts = {
      {"time,x,y,s,dis,dir,event,nflId,displayName,jerseyNumber,team,frame.id,gameId,playId",
       "2017-09-08 00:41:59,{3},9,0,0,0,NA,{0},A B,1,{1},{2},7,8"},
      {"time,x,y,s,a,dis,o,dir,event,nflId,displayName,jerseyNumber,position,frameId,team,gameId,"
       "playId,playDirection,route",
       "2018-09-07T01:07:14.599Z,{3},9,0,0,0,0,0,None,{0}.0,A B,1,WR,{2},{1},7,8,left,GO"},
      {"gameId,playId,nflId,frameId,time,jerseyNumber,team,playDirection,x,y,s,a,dis,o,dir,event",
       "7,8,{0},{2},2021-09-10T00:26:31.100,1,{1},left,{3},9,0,0,0,0,0,None"},
      {"gameId,playId,nflId,displayName,frameId,frameType,time,jerseyNumber,club,playDirection,x,y,"
       "s,a,dis,o,dir,event",
       "7,8,{0},\"B, A\",{2},SNAP,2022-09-08 20:24:05.2,1,{1},left,{3},9,0,0,0,0,0,NA"},
      {"game_play,game_key,play_id,nfl_player_id,datetime,step,team,position,jersey_number,x_"
       "position,y_position,speed,distance,direction,orientation,acceleration,sa",
       "7_000008,7,8,{0},2021-10-10T21:08:20.900Z,-{2},{1},WR,1,{3},9,0,0,0,0,0,0"},
      {"game,play,player,time,team,x,y", "7,8,{0},2021-10-10T21:08:20.{2}00Z,{1},{3},9"}};
  for (const auto& [header, row] : layouts) {
    std::string text = header + "\n";
    for (const int frame : {4, 5}) {
      text += fmt::format(fmt::runtime(row + "\n"), 11, "home", frame, 30) +
              fmt::format(fmt::runtime(row + "\n"), 22, "away", frame, 40);
    }
    const TablePlay play = Read(text).at(0);
    EXPECT_EQ(play.id, "7-8") << header;
    EXPECT_TRUE((play.recording.tracks.at(0) == Track{"11", 1, {{0, {30, 9}}, {0.1, {30, 9}}}}))
        << header;
  }
}

TEST_F(TrackingReaderTest, GivesTheSameAfterASpreadsheet) {
  const std::string clean = kHeader + kRows;
  const std::string european = Replaced(Replaced(clean, ",", ";"), "\\.", ",");
  std::string utf16 = "\xFF\xFE";
  for (const char c : Replaced(clean, ",", "\t")) utf16 += {c, '\0'};
  for (const std::string& variant :
       {european, utf16, Uppercase(clean), "\xEF\xBB\xBF" + Replaced(clean, "\n", "\r\n"),
        Replaced(clean, "\n", "\r"), "sep=;\nWeek 1;;;\n\n" + european + ";;;\nTotal;;\n",
        Replaced(clean, "([0-9]+)\\.([0-9]+)", "\"$1,$2\""), Replaced(clean, "33131", "33131.0"),
        Replaced(clean, "2018091001", "\"2,018,091,001\""), Replaced(clean, ",", " , "),
        clean + clean, clean + "Total,,,,,,286957.5,90000,\n",
        clean + kRows + Replaced(kRows, "OAK", "OAK.")}) {
    SCOPED_TRACE(variant);
    ExpectSameAsClean(Read(variant));
  }
}

TEST_F(TrackingReaderTest, ReadsGzipAndRefusesItCutOff) {
  const std::filesystem::path path = scratch / "t.gz";
  gzFile file = gzopen(path.c_str(), "wb");
  gzputs(file, (kHeader + kRows).c_str());
  gzclose(file);
  ExpectSameAsClean(ReadFile(path));
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 4);
  EXPECT_THAT(Refusal([&] { ReadFile(path); }), HasSubstr("cut off"));
}

TEST_F(TrackingReaderTest, GivesTheSameForScatteredRowsThatSpillToDisk) {
  std::vector<std::string> rows;
  rows.reserve(1200);
  for (int i = 0; i < 1200; ++i)
    rows.push_back(
        fmt::format("1,{},{},{},{},,{},5,\n", i % 6, i / 6 % 4, i / 24, i / 6 % 2, i / 200));
  const auto joined = [&] { return std::accumulate(rows.begin(), rows.end(), kHeader); };
  const std::vector<TablePlay> in_memory = Read(joined());
  std::ranges::shuffle(rows, std::mt19937(3));
  const std::vector<TablePlay> spilled =
      ReadFile(scratch.Write("s.csv", joined()), {.max_rows_in_memory = 50});
  ASSERT_EQ(spilled.size(), 6U);
  for (size_t i = 0; i < spilled.size(); ++i) {
    EXPECT_EQ(spilled[i].recording.tracks.at(0).samples.size(), 50U);
    EXPECT_TRUE(spilled[i].recording.tracks == in_memory[i].recording.tracks);
  }
}

TEST_F(TrackingReaderTest, KeepsPlaysOfDifferentGamesApart) {
  EXPECT_EQ(Read(kHeader + kRows + Replaced(kRows, "2018091001", "2018091300")).size(), 2U);
}

TEST_F(TrackingReaderTest, TakesTheFrameRateFromAClockThatClearlyDiffers) {
  const auto plays =
      Read("play,player,frame,time,team,x,y\n1,a,0,0,h,9,9\n1,a,150,5,h,9,9\n1,b,0,0,v,9,9\n");
  EXPECT_NEAR(plays.at(0).recording.tracks.at(0).samples.back().time_s, 5, 1e-9);
}

TEST_F(TrackingReaderTest, NamesTheRowAndCauseOfABadValue) {
  EXPECT_THAT(RefusalOf(kHeader + Replaced(kRows, "40.75", "far")),
              HasSubstr("t.csv: row 5: x is 'far'"));
  EXPECT_THAT(RefusalOf(kHeader + Replaced(kRows, "2018091001", "2.01809E+09")),
              HasSubstr("rounded the game"));
  EXPECT_THAT(RefusalOf(Replaced(kHeader, "club", "kit") + kRows), HasSubstr("no column for team"));
  EXPECT_THAT(RefusalOf(kHeader), HasSubstr("no positions"));
  EXPECT_THAT(RefusalOf(kHeader + "\"" + std::string(3 << 20, 'x')), HasSubstr("limit of 1 MB"));
}

TEST_F(TrackingReaderTest, SetsAsideAPlayThatMakesNoSense) {
  EXPECT_THAT(Read(kHeader + Replaced(kRows, "LA", "OAK")).at(0).fault,
              HasSubstr("two teams, and has: oak"));
  EXPECT_THAT(RefusalOf(kHeader + Replaced(kRows, "([0-9]+)\\.", "$010.")),
              HasSubstr("must be yards"));
  EXPECT_THAT(Read(kHeader + Replaced(kRows, ",2,", ",99999,")).at(0).fault,
              HasSubstr("10 minutes"));
}

TEST_F(TrackingReaderTest, EitherRefusesDamagedTextOrGivesOrderedTracks) {
  std::mt19937 rng(4);
  int read = 0;
  for (int trial = 0; trial < Trials(); ++trial) {
    Refusal([&] {
      for (const TablePlay& play : Read(Mutated(kHeader + kRows, ",;\"\n\r.-:e09\xFF", rng))) {
        for (const Track& track : play.recording.tracks) {
          EXPECT_TRUE(!track.samples.empty() &&
                      std::ranges::is_sorted(track.samples, {}, &TrackSample::time_s));
        }
      }
      ++read;
    });
  }
  EXPECT_GT(read, 0);
}

}  // namespace
}  // namespace filmroom::tables
