#include "data/tables/table_units.h"

#include <fmt/core.h>

#include "data/tables/tracking_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::tables {
namespace {

// How a table spells its positions and times.
struct Spelling {
  double units_per_yard = 1;
  Vec2 origin;
  int frames_per_s = 10;
  double clock_units_per_s = 0;  // 0 for no clock
  bool has_frames = true;
};

class UnitsOfTable : public testing::Test {
 protected:
  // Six plays, from each hash mark in turn.
  static Recording Truth(int play) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    setup.scrimmage.spot.y = play % 2 == 0 ? 23.6 : 29.7;
    return SimulatePlay(synthetic::OutRoutePass(), setup);
  }

  static std::string TableIn(const Spelling& spelling) {
    std::string table =
        fmt::format("play,player,team,x,y,{},{}\n", spelling.has_frames ? "frame" : "unused",
                    spelling.clock_units_per_s > 0 ? "timestamp" : "spare");
    for (int play = 0; play < 6; ++play) {
      for (const Track& track : Truth(play).tracks) {
        for (int frame = 0; frame <= 5 * spelling.frames_per_s; ++frame) {
          const double time_s = 1.0 * frame / spelling.frames_per_s;
          const Vec2 place = spelling.units_per_yard * (track.At(time_s) - spelling.origin);
          table +=
              fmt::format("{},{},{},{:.4f},{:.4f},{},{:.0f}\n", play, track.player, track.team,
                          place.x, place.y, frame, (1.7e9 + time_s) * spelling.clock_units_per_s);
        }
      }
    }
    return table;
  }

  Recording FirstPlay(const std::string& table, const StatedUnits& stated = {}) {
    return TrackingReader(scratch.Write("t.csv", table), FieldOf("nfl"), {stated})
        .Next()
        .value()
        .recording;
  }

  void ExpectTruth(const Spelling& spelling, const StatedUnits& stated = {}) {
    const Recording read = FirstPlay(TableIn(spelling), stated);
    for (const Track& track : Truth(0).tracks) {
      const Track& same = *std::ranges::find(read.tracks, track.player, &Track::player);
      EXPECT_LT(Distance(same.At(4), track.At(4)), 0.05) << track.player;
    }
  }

  std::string RefusalOf(const Spelling& spelling) {
    return Refusal([&] { FirstPlay(TableIn(spelling)); });
  }

  Scratch scratch;
};

TEST_F(UnitsOfTable, AreConvertedWhereTheyAreCertain) {
  ExpectTruth({.units_per_yard = 0.9144});
  ExpectTruth({.units_per_yard = 3});
  ExpectTruth({.frames_per_s = 30, .clock_units_per_s = 1e3});
  ExpectTruth({.frames_per_s = 12, .clock_units_per_s = 1e6});
  ExpectTruth({.clock_units_per_s = 1e3, .has_frames = false});
}

TEST_F(UnitsOfTable, AreOtherwiseRefusedWithAnOptionThatReadsThem) {
  EXPECT_THAT(RefusalOf({.units_per_yard = 1.0 / 120}), HasSubstr("must be yards"));
  const Spelling centered{.origin = {60, 80.0 / 3}};
  EXPECT_THAT(RefusalOf(centered), HasSubstr("--origin"));
  ExpectTruth(centered, {.origin = TableOrigin::kCenter});
  EXPECT_THAT(RefusalOf({.frames_per_s = 25}), HasSubstr("--frame-rate"));
  ExpectTruth({.frames_per_s = 25}, {.frames_per_s = 25});
}

TEST_F(UnitsOfTable, AreNotSwayedByOneImpossibleSampleWhichIsLeftOut) {
  const Recording clean = FirstPlay(TableIn({}));
  const Track& track = clean.tracks.front();
  const Recording spiked =
      FirstPlay(TableIn({}) + fmt::format("0,{},{},0,0,51,0\n", track.player, track.team));
  EXPECT_TRUE(spiked.tracks == clean.tracks);
}

}  // namespace
}  // namespace filmroom::tables
