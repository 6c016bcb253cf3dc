#include <fmt/core.h>

#include "data/library/corrections.h"
#include "data/library/records.h"
#include "data/tables/review_text.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/scouting/tendencies.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/fact_sources.h"
#include "pipeline/catalog/fact_values.h"
#include "pipeline/catalog/track_corrections.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/registration/projection.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::pipeline {
namespace {

class LastWord : public testing::Test {
 protected:
  using enum CorrectionKind;

  void AddClip(Play play) {
    play.id = "a";
    play.origin.path = "/game/Wide - Clip 001.mp4";
    library.Store({play});
  }

  void AddRow(const std::map<std::string, std::string>& cells) {
    Sheet sheet{"/game/sheet.csv", {"PLAY #"}, {{"1"}}};
    for (const auto& [column, cell] : cells) {
      sheet.header.push_back(column);
      sheet.rows[0].push_back(cell);
    }
    Store(library, sheet);
  }

  // The play as its page shows it, which the library's listing must agree with.
  Play Shown() {
    const Catalog catalog = ReadCatalog(library, Resources());
    const Entry& entry = catalog.PlayCalled("a");
    Play play = catalog.Load(entry);
    EXPECT_EQ(labeling::FactsOf(play.chart, play.tags),
              labeling::FactsOf(entry.play.chart, entry.play.tags));
    EXPECT_EQ(play.review.status, entry.play.review.status);
    return play;
  }

  Play After(const Edit& edit) {
    Correct(ReadCatalog(library, Resources()), "a", {edit});
    return Shown();
  }
  Play Typed(CorrectionKind fix, const std::string& value) {
    return After({.fix = fix, .value = value});
  }

  SourcedFact Sourced(CorrectionKind fix) {
    const Catalog catalog = ReadCatalog(library, Resources());
    const auto facts = FactsWithSources(catalog.PlayCalled("a"), Shown(), library.Load("a").chart);
    const auto found = std::ranges::find(facts, fix, &SourcedFact::fact);
    return found == facts.end() ? SourcedFact() : *found;
  }

  static Vec2 PlaceAt(const Play& play, const std::string& player, double time_s) {
    return play.chart.scrimmage.OffenseFromField(
        std::ranges::find(play.tracks, player, &Track::player)->At(time_s));
  }
  static std::string Spot(Vec2 place) { return fmt::format("field {},{}", place.x, place.y); }

  Scratch scratch;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(LastWord, ASheetStandsEvenWhereTheFilmHasAnotherSpot) {
  AddClip(Label(TossRight()));
  const double filmed_gain = Shown().chart.gain.value();
  AddRow({{"ODK", "O"}, {"GN/LS", "31"}, {"YARD LN", "-20"}, {"HASH", "L"}});
  const Play play = Shown();
  EXPECT_EQ(play.chart.gain, 31);
  EXPECT_EQ(play.chart.yards_to_goal, 80);
  EXPECT_EQ(play.chart.hash, Flank::kLeft);
  EXPECT_EQ(play.review.status, Status::kReview);
  EXPECT_THAT(tables::NoteOf(play.review), AllOf(HasSubstr("own 20"), HasSubstr("+31")));
  EXPECT_EQ(Sourced(kGain).source, Source::kSheet);
  EXPECT_EQ(Sourced(kGain).on_film, std::to_string(Round(filmed_gain)));
  EXPECT_EQ(Sourced(kBackfield).source, Source::kClip);
  EXPECT_EQ(Typed(kConfirm, "").review.status, Status::kOk);
  EXPECT_EQ(Shown().chart.gain, 31);
}

TEST_F(LastWord, ASheetsResultIsLabeledAndTheCoachOverrulesIt) {
  AddClip(Label(PapersPass()));
  AddRow({{"ODK", "O"}, {"PLAY TYPE", "Pass"}, {"RESULT", "Incomplete"}, {"GN/LS", "0"}});
  Play play = Shown();
  EXPECT_EQ(play.chart.events.back().kind, EventKind::kIncompletion);
  EXPECT_EQ(play.tags.outcome_source, Source::kSheet);
  play = Typed(kGain, "+12");
  EXPECT_EQ(play.chart.outcome, Outcome::kComplete);
  EXPECT_EQ(play.chart.gain, 12);
  EXPECT_EQ(Sourced(kGain).source, Source::kCoach);
  EXPECT_EQ(Sourced(kGain).on_sheet, "0");
  EXPECT_EQ(Typed(kGain, "").chart.outcome, Outcome::kIncomplete);
}

TEST_F(LastWord, ARouteLeavesTheResultToTheSheet) {
  AddClip(Label(PapersPass()));
  AddRow({{"ODK", "O"}, {"RESULT", "Incomplete"}});
  After({kRoute, "flanker", "", {}, "slant"});
  AddRow({{"ODK", "O"}, {"RESULT", "Complete"}, {"GN/LS", "9"}});
  EXPECT_EQ(Shown().chart.gain, 9);
}

TEST_F(LastWord, TheCoachMakesAKicksRowARunThatCounts) {
  AddClip(Label(TossRight()));
  AddRow({{"ODK", "K"}});
  EXPECT_EQ(Shown().chart.call.type, PlayType::kKick);
  EXPECT_EQ(Shown().review.status, Status::kReview);
  EXPECT_TRUE(labeling::CountsInTendencies(Typed(kGain, "7")));
}

TEST_F(LastWord, TakingOffTheSheetsMarkMakesARunCount) {
  AddClip(Label(TossRight()));
  AddRow({{"ODK", "K"}});
  EXPECT_FALSE(labeling::CountsInTendencies(Shown()));
  EXPECT_TRUE(labeling::CountsInTendencies(Typed(kMark, "none")));
  EXPECT_FALSE(labeling::CountsInTendencies(Typed(kMark, "kick")));
}

TEST_F(LastWord, ATouchdownGainsTheRestOfTheField) {
  AddClip(Label(TossRight()));
  Play play = Typed(kTouchdown, "yes");
  EXPECT_EQ(play.tags.result, PlayResult::kTouchdown);
  EXPECT_EQ(play.chart.gain, play.chart.yards_to_goal);
  EXPECT_EQ(play.chart.events.back().kind, EventKind::kTouchdown);
  EXPECT_EQ(Typed(kLine, "opp 40").chart.gain, 40);
  EXPECT_NE(Typed(kGain, "39").tags.result, PlayResult::kTouchdown);
  EXPECT_EQ(Typed(kGain, "40").tags.result, PlayResult::kTouchdown);
}

TEST_F(LastWord, EveryFactReadsBackAsItWasTyped) {
  AddClip(Label(TossRight()));
  const TypedFacts typed = {{kHash, "right"},        {kQuarter, "3"},      {kPersonnel, "12"},
                            {kBackfield, "pistol"},  {kReceivers, "3x1"},  {kMotion, "Jet"},
                            {kPlayAction, "yes"},    {kSide, "left"},      {kGap, "B"},
                            {kCarrierJersey, "22"},  {kFrontCall, "Okie"}, {kCoverageCall, "Sky"},
                            {kBlitzCall, "Sam Dog"}, {kGain, "-3"},        {kLine, "12"}};
  for (const auto& [fact, value] : typed) Typed(fact, value);
  const Play play = Shown();
  EXPECT_THAT(labeling::FactsOf(play.chart, play.tags), testing::IsSupersetOf(typed));
  EXPECT_EQ(play.chart.formation.name, "pistol trips left, 3x1");
  EXPECT_EQ(play.chart.call.to_strength, "strong");
  EXPECT_EQ(play.chart.call.to_field, "field");
}

TEST_F(LastWord, AClipThatCouldNotBeReadCanBeChartedByHand) {
  Play unread;
  unread.review = Review::Skipped(ReviewReason::kEndZoneView);
  AddClip(unread);
  EXPECT_TRUE(Typed(kHash, "left").review.skipped());
  Typed(kOutcome, "complete");
  Typed(kGain, "12");
  EXPECT_EQ(Typed(kTouchdown, "yes").chart.gain, 12);
  Typed(kLine, "own 25");
  Typed(kGain, "9");
  const Play play = Typed(kConfirm, "");
  EXPECT_EQ(play.review.status, Status::kOk);
  EXPECT_EQ(play.chart.call.type, PlayType::kPass);
  EXPECT_EQ(play.chart.gain, 9);
  EXPECT_EQ(play.chart.yards_to_goal, 75);
}

TEST_F(LastWord, AResultUndoesAMarkOfKickOrNoPlay) {
  AddClip(Label(TossRight()));
  EXPECT_EQ(Typed(kKick, "punt").chart.call.kick, Kick::kPunt);
  EXPECT_EQ(Typed(kOutcome, "rush").chart.call.type, PlayType::kRun);
  EXPECT_TRUE(Typed(kMark, "no-play").review.skipped());
  EXPECT_EQ(Typed(kGain, "4").chart.gain, 4);
}

TEST_F(LastWord, TurningAPlayAroundNeverMakesItAKickOrLosesItsGain) {
  for (const auto& script : {TossRight(), PapersPass(), FlexboneDive(), Bootleg()}) {
    AddClip(Label(script));
    Typed(kGain, "7");
    Typed(kGain, "");
    EXPECT_NE(Typed(kDirection, "left").chart.call.type, PlayType::kKick);
    Typed(kGain, "7");
    EXPECT_EQ(Typed(kDirection, "right").chart.gain, 7);
    while (Undo(library, "a")) continue;
  }
}

TEST_F(LastWord, APlayerIsRemovedAndAddedAndTheFormationFollows) {
  AddClip(LabelPass(PapersPass(), 3.2, 3.9));
  const Play filmed = Shown();
  const double snap_s = filmed.chart.snap_s.value();
  const std::string role = ChartOf(filmed, "flanker").role;
  Play play = After({kNotAPlayer, "flanker"});
  EXPECT_EQ(play.tracks.size(), filmed.tracks.size() - 1);
  EXPECT_NE(play.chart.formation.receivers, filmed.chart.formation.receivers);

  play = After({kAddPlayer, "offense", "", snap_s, Spot(PlaceAt(filmed, "flanker", snap_s))});
  EXPECT_EQ(play.chart.formation.receivers, filmed.chart.formation.receivers);
  EXPECT_EQ(ChartOf(play, "added-1").role, role);
  const Vec2 deep = PlaceAt(play, "added-1", snap_s) + Vec2{0, 18};
  play = After({kMovePlayer, role, "", snap_s + 3, Spot(deep)});
  EXPECT_LT(Distance(PlaceAt(play, "added-1", snap_s + 3), deep), 0.2);
  EXPECT_GT(ChartOf(play, "added-1").route_depth_yd, 12);
  EXPECT_NE(ChartOf(play, "added-1").goal.name, "");
}

TEST_F(LastWord, AClickOnThePictureFindsItsSpotUnderACorrectedLine) {
  Play filmed = Label(TossRight());
  const synthetic::FilmRenderer film(SimulatePlay(TossRight(), OwnThirtyFive()), {});
  const double snap_s = filmed.chart.snap_s.value();
  const Camera camera = film.CameraAt(snap_s);
  filmed.footage = {camera.rig, {{0, camera.aim}}};
  AddClip(filmed);
  Typed(kLine, "40");
  const Vec2 wanted{-3, -9};
  const Vec2 pixel = tracking::Projection(camera)
                         .ImageFromField(filmed.chart.scrimmage.FieldFromOffense(wanted))
                         .value();
  const std::string click = fmt::format("picture {},{}", (pixel.x + 0.5) / camera.rig.width_px,
                                        (pixel.y + 0.5) / camera.rig.height_px);
  const Play play = After({kMovePlayer, "TB", "", snap_s, click});
  EXPECT_LT(Distance(PlaceAt(play, "TB", snap_s), wanted), 0.3);
}

TEST_F(LastWord, WhereThePlayEndedGivesItsGainItsEndAndItsCarriersPath) {
  AddClip(Label(TossRight()));
  const Play filmed = Shown();
  const double end_s = filmed.chart.end_s.value() - 0.3;
  const Vec2 down = {PlaceAt(filmed, "TB", end_s).x, 24};
  const Play play = After({kEnd, "", "", end_s, Spot(down)});
  EXPECT_EQ(play.chart.gain, 24);
  EXPECT_NEAR(play.chart.end_s.value(), end_s, kTickS);
  EXPECT_EQ(play.chart.carrier, "TB");
  EXPECT_LT(Distance(PlaceAt(play, "TB", end_s), down), 0.3);
}

TEST_F(LastWord, WhereThePlayEndedNeverChangesItsResult) {
  for (const auto& script : {TossRight(), PapersPass()}) {
    AddClip(Label(script));
    const Play filmed = Shown();
    const double end_s = filmed.chart.snap_s.value() + 4.5;
    for (const std::string& clicked : {std::string("QB"), BallPlayerOf(filmed.chart)}) {
      const Play play = After({kEnd, "", "", end_s, Spot(PlaceAt(filmed, clicked, end_s))});
      EXPECT_EQ(play.chart.outcome, filmed.chart.outcome) << clicked;
      Undo(library, "a");
    }
  }
}

TEST_F(LastWord, AConfirmedFalseStartStaysNoPlay) {
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  recording.overrides.kind = PlayKind::kNoPlay;
  Play false_start{LabelPlay(recording, ShippedModels())};
  false_start.chart.chances.kinds[PlayKind::kScrimmage] = 0.2;
  false_start.chart.chances.kinds[PlayKind::kNoPlay] = 0.8;
  false_start.review.status = Status::kReview;
  AddClip(false_start);
  EXPECT_EQ(Sourced(kMark).value, "no-play");
  EXPECT_TRUE(Typed(kConfirm, "").review.skipped());
}

TEST_F(LastWord, WhereThePassWentNamesItsReceiverAndItsZone) {
  AddClip(Label(PapersPass()));
  const Play filmed = Shown();
  const double time_s = filmed.chart.snap_s.value() + 3.5;
  const Vec2 spot = PlaceAt(filmed, "flanker", time_s);
  ASSERT_NE(BallPlayerOf(filmed.chart), "flanker");
  const Play play = After({kBall, "", "", time_s, Spot(spot)});
  EXPECT_EQ(BallPlayerOf(play.chart), "flanker");
  EXPECT_NE(play.chart.call.pass_zone, filmed.chart.call.pass_zone);
  EXPECT_EQ(Typed(kOutcome, "rush").chart.call.type, PlayType::kRun);
}

TEST_F(LastWord, RefusesWhatMakesNoSenseAndStoresNothing) {
  AddClip(Label(TossRight()));
  for (const Edit& edit :
       {Edit{kMovePlayer, "TB", "", 3, "field 500,2"}, Edit{kMovePlayer, "TB", "", 99, "field 1,2"},
        Edit{kAddPlayer, "offense", "", 3, "picture 0.5,0.5"}, Edit{kEnd, "", "", 0, "field 1,2"},
        Edit{.fix = kReceivers, .value = "4x4"}, Edit{.fix = kLine, .value = "own 60"},
        Edit{.fix = kOffense, .value = "Nobody"}, Edit{.fix = kMotion, .value = "a\nb"}}) {
    EXPECT_THAT(Refusal([&] { After(edit); }), HasSubstr(fmt::format("{}: ", Name(edit.fix))));
  }
  EXPECT_THAT(LoadCorrections(library, "a"), IsEmpty());
}

TEST(FilmedLineup, OutlastsASmallChangeOfTheSnapAndARulingThatAgreesWithIt) {
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  const double snap_s = Label(TossRight()).chart.snap_s.value();
  const Scrimmage filmed{{1, 1}, Direction::kRight};
  recording.filming = {
      .snap_s = snap_s,
      .lineup = {{.scrimmage = filmed, .players = {{.role = "C"}, {.role = "QB"}}}}};
  const auto holds_under = [&](const Overrides& overrides) {
    recording.overrides = overrides;
    return labeling::FindLine(recording, overrides.snap_s.value_or(snap_s)).value().scrimmage ==
           filmed;
  };
  EXPECT_TRUE(holds_under({snap_s - 0.3, Direction::kRight}));
  EXPECT_FALSE(holds_under({snap_s - 1}));
  EXPECT_FALSE(holds_under({.direction = Direction::kLeft}));
}

TEST(StatedFacts, AlwaysLeaveSomeOutcomeAndTheLatestStands) {
  using enum CorrectionKind;
  const std::vector<std::pair<CorrectionKind, std::string>> facts = {
      {kGain, "7"},           {kGain, "-2"},      {kGain, "0"},       {kTouchdown, "yes"},
      {kTouchdown, "no"},     {kType, "run"},     {kType, "pass"},    {kOutcome, "incomplete"},
      {kOutcome, "complete"}, {kOutcome, "sack"}, {kOutcome, "rush"}, {kMark, "kick"},
      {kMark, "no-play"},     {kMark, "penalty"}, {kBall, "3"},       {kEnd, "5"}};
  std::mt19937 rng(1);
  TypedFacts typed;
  for (int trial = 0; trial < 10 * Trials(); ++trial) {
    const auto& [fact, value] = facts[rng() % facts.size()];
    labeling::AddFact(fact, value, typed);
    ASSERT_EQ(typed.at(fact), value);
    const Outcome outcome = labeling::IsFromScrimmage(typed) ? labeling::LikeliestOutcome(typed, {})
                                                             : Outcome::kUnknown;
    ASSERT_TRUE(labeling::AllowOutcome(typed, outcome)) << trial;
  }
}

TEST(TypedValues, ReadTheSameOnceStored) {
  using enum CorrectionKind;
  std::mt19937 rng(2);
  for (int trial = 0; trial < Trials(); ++trial) {
    for (const auto& [fact, text] :
         TypedFacts{{kLine, "own 32"}, {kGain, "+12"}, {kReceivers, "2X3"}}) {
      const ParsedValue parsed =
          ParseValue(fact, Mutated(text, "0123456789x-+. e", rng), FieldOf("cfl"));
      EXPECT_EQ(ParseValue(fact, parsed.value, FieldOf("cfl")).value, parsed.value);
    }
  }
  EXPECT_EQ(ParseValue(kLine, "own 32", FieldOf("cfl")).value, "78");
}

TEST(DraggedTracks, PassThroughEveryPlaceThatWasGiven) {
  std::mt19937 rng(3);
  std::uniform_real_distribution<double> yards(-15, 15);
  for (int trial = 0; trial < Trials(); ++trial) {
    Track track;
    for (int tick = 0; tick <= 80; ++tick)
      track.samples.push_back({tick * kTickS, {0.3 * tick, 0}});
    std::array ticks = {20, 25, 35, 50, 70};
    std::ranges::shuffle(ticks, rng);
    std::set<double> placed_s;
    std::vector<TrackSample> places;
    for (const int tick : ticks) {
      DragTrack(places.emplace_back(TrackSample{tick * kTickS, {yards(rng), yards(rng)}}), 2,
                placed_s, track);
      placed_s.insert(tick * kTickS);
    }
    for (const TrackSample& place : places)
      ASSERT_LT(Distance(track.At(place.time_s), place.position), 1e-6);
  }
}

}  // namespace
}  // namespace filmroom::pipeline
