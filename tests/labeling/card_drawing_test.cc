#include <set>

#include "data/base/statistics.h"
#include "labeling/cards/blocking.h"
#include "labeling/cards/card_spacing.h"
#include "labeling/cards/diagram_model.h"
#include "labeling/cards/drawn_coverages.h"
#include "labeling/cards/fronts.h"
#include "labeling/cards/stock_formations.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

const DrawnPlayer& Lettered(const Drawing& drawing, const std::string& letter) {
  return drawing.offense.at(std::ranges::find(drawing.offense, letter, &DrawnPlayer::letter) -
                            drawing.offense.begin());
}

int CountDrawn(std::span<const DrawnPlayer> side, DrawnJob job) {
  return static_cast<int>(std::ranges::count(side, job, &DrawnPlayer::job));
}

void ExpectNobodyOverlaps(std::span<const DrawnPlayer> side) {
  for (size_t i = 0; i < side.size(); ++i) {
    for (size_t j = 0; j < i; ++j)
      EXPECT_GT(Distance(side[i].place, side[j].place), 1.25) << side[i].role << side[j].role;
  }
}

void ExpectRunnableCard(const Drawing& drawing, int players) {
  EXPECT_EQ(FaultInDrawing(drawing), "");
  EXPECT_EQ(Count(drawing.offense), players);
  EXPECT_EQ(Count(drawing.defense), players);
  ExpectNobodyOverlaps(drawing.offense);
  ExpectNobodyOverlaps(drawing.defense);
  int on_line = 0;
  std::set<std::string> letters;
  for (const DrawnPlayer& player : drawing.offense) {
    on_line += player.place.y == kCardOnLineYd ? 1 : 0;
    EXPECT_EQ(player.place.x, Inbounds(player.place.x, drawing, 1));
    EXPECT_TRUE(player.motion.empty() || player.place.y < kCardOnLineYd);
    EXPECT_EQ(IsBlock(player.job), !player.target.empty());
    if (!player.is_lineman()) letters.insert(player.letter);
  }
  EXPECT_EQ(on_line, players > 9 ? 7 : 5);
  EXPECT_EQ(Count(letters), players - (players > 9 ? 5 : 3));
  EXPECT_THAT(letters, Not(Contains("")));
}

// The faults of amateur film: men who are missed, counted twice, misplaced, or on the wrong side.
ChartedPlay BadlyTracked(ChartedPlay play, std::mt19937& rng) {
  const double missed = Between(0, 1, rng) < 0.3 ? Between(0, 1, rng) : 0.1;
  const double noise_yd = std::pow(Between(0, 3, rng), 2);
  const std::vector<PlayerChart> players = std::exchange(play.chart.players, {});
  const std::vector<Track> tracks = std::exchange(play.tracks, {});
  for (size_t i = 0; i < players.size(); ++i) {
    const int copies = Between(0, 1, rng) < missed ? 0 : Between(0, 1, rng) < 0.15 ? 2 : 1;
    for (int copy = 0; copy < copies; ++copy) {
      PlayerChart& player = play.chart.players.emplace_back(players[i]);
      if (Between(0, 1, rng) < 0.05)
        player.side = player.side == Side::kOffense ? Side::kDefense : Side::kOffense;
      if (Between(0, 1, rng) < 0.1) play.chart.formation.motion = player.player;
      const Vec2 error = {Noise(noise_yd, rng), Noise(noise_yd, rng)};
      const Vec2 drift = {Noise(noise_yd, rng), Noise(noise_yd, rng)};
      for (TrackSample& sample : play.tracks.emplace_back(tracks[i]).samples)
        sample.position += error + (sample.time_s - play.chart.snap_s.value()) * drift;
    }
  }
  return play;
}

TEST(CardDrawing, HasTheRightMenInALegalFormationWhateverWasTracked) {
  const std::array<ChartedPlay, 5> plays = {Label(TossRight()), Label(BuckSweep()),
                                            Label(UnbalancedPower()), Label(Punt()),
                                            LabelPass(PassAgainstCover1(), 2.2, 3)};
  const std::vector<std::string> fronts = FrontNames();
  std::mt19937 rng(20);
  for (int trial = 0; trial < 10 * Trials() && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    ChartedPlay play = BadlyTracked(plays.at(trial % plays.size()), rng);
    const int players = kSupportedPlayersASide.at(rng() % kSupportedPlayersASide.size());
    play.field = players == 12 ? "cfl" : players == 8 ? "nfhs8" : "nfhs";
    play.players_a_side = players;
    const std::string& front = fronts[rng() % fronts.size()];
    ExpectRunnableCard(DiagramModelOf(play), players);
    if (front != "none") ExpectRunnableCard(DiagramModelOf(play, front), players);
  }
}

TEST(CardDrawing, EveryStockFormationMeetsEveryFrontWithAnyNumberOfMen) {
  for (const int players : kSupportedPlayersASide) {
    for (const std::string& formation : StockFormationNames()) {
      for (const std::string& front : FrontNames()) {
        if (front == "none") continue;
        SCOPED_TRACE(testing::Message() << formation << " against " << front);
        Drawing drawing = StockFormation(formation, WithPlayers(FieldOf("nfhs"), players));
        drawing.defense = LineUpFront(front, drawing);
        BlockByCall(LineCall::kZoneLeft, drawing);
        ExpectRunnableCard(drawing, players);
      }
    }
  }
  EXPECT_EQ(StockFormationLike("Gun Trips Lt"), "Trips");
  EXPECT_EQ(StockFormationLike("Trips Wing"), "Trips");
  for (const char* name : {"Gun Trips Lt", "Trips Liz", "Trips-Lt"})
    EXPECT_LT(Lettered(StockFormation(name, FieldOf("nfl")), "Z").place.x, -10) << name;
}

TEST(CardDrawing, LettersTheIFormationAndPitchesToTheTailback) {
  Drawing drawing = DiagramModelOf(Label(TossRight()));
  EXPECT_LT(Lettered(drawing, "X").place.x, -8);
  EXPECT_GT(Lettered(drawing, "Z").place.x, 8);
  EXPECT_EQ(Lettered(drawing, "Y").place, (Vec2{3 * kCardSplitYd, kCardOnLineYd}));
  EXPECT_LT(Lettered(drawing, "H").place.y, Lettered(drawing, "F").place.y);
  EXPECT_EQ(drawing.ball_to, Lettered(drawing, "H").role);
  EXPECT_EQ(drawing.delivery, Delivery::kPitch);
  EXPECT_GT(Lettered(drawing, "H").path.back().x, 5);
  Flip(drawing);
  EXPECT_LT(Lettered(drawing, "H").path.back().x, -5);
}

TEST(CardDrawing, BlocksEndOnADefenderOfAnyFrontAndLeaveNoInsideLinemanFree) {
  const Play play = Label(FlexboneDive());
  for (const std::string& front : FrontNames()) {
    Drawing drawing = DiagramModelOf(play, front);
    Flip(drawing);
    std::set<std::string> blocked;
    for (const DrawnPlayer& player : drawing.offense) {
      const DrawnPlayer* defender = FindDrawn(drawing.defense, player.target);
      if (!IsBlock(player.job) || front == "none") continue;
      ASSERT_NE(defender, nullptr) << front;
      EXPECT_EQ(DrawnCourse(player, drawing.defense).back(), defender->place);
      blocked.insert(defender->role);
    }
    for (const DrawnPlayer& defender : drawing.defense) {
      if (defender.job != DrawnJob::kRush || std::abs(defender.place.x) > 2.5) continue;
      EXPECT_THAT(blocked, Contains(defender.role)) << front;
    }
  }
}

TEST(CardDrawing, PullsBothGuardsBehindTheLineOnTheBuckSweep) {
  const Drawing drawing = DiagramModelOf(Label(BuckSweep()));
  for (const char* role : {"LG", "RG"}) {
    const DrawnPlayer& guard = *FindDrawn(drawing.offense, role);
    ASSERT_EQ(guard.job, DrawnJob::kPull) << role;
    EXPECT_LT(guard.path.front().y, kCardOnLineYd - 1);
    EXPECT_GT(DrawnCourse(guard, drawing.defense).back().x, 3);
  }
}

TEST(CardDrawing, StartsAManInMotionWhereHeLinedUp) {
  const Play play = Label(WildcatKeeper());
  const Drawing drawing = DiagramModelOf(play);
  const auto moving = std::ranges::find_if(
      drawing.offense, [](const DrawnPlayer& player) { return !player.motion.empty(); });
  ASSERT_NE(moving, drawing.offense.end());
  EXPECT_GT(std::abs(moving->place.x), std::abs(moving->at_snap().x) + 2);
  EXPECT_EQ(moving->place.y, kCardOffLineYd);
}

TEST(CardDrawing, DrawsAScreenWithItsLinemenOutInFront) {
  Play play = LabelPass(PapersPass(), 3.2, 3.9);
  for (PlayerChart& player : play.chart.players) {
    if (player.player == BallPlayerOf(play.chart)) player.route = "screen";
    if (player.role == "RG") player.goal.name = "screen-blocked";
  }
  const Drawing drawing = DiagramModelOf(play);
  EXPECT_EQ(drawing.delivery, Delivery::kScreen);
  EXPECT_LT(ExchangeIn(drawing).value().to.y, 0);
  const DrawnPlayer& guard = *FindDrawn(drawing.offense, "RG");
  EXPECT_EQ(guard.job, DrawnJob::kScreenBlock);
  EXPECT_GT(DrawnCourse(guard, drawing.defense).back().y, kCardDefensiveLineYd);
}

TEST(CardDrawing, GivesTheScoutDefenseItsRushesMenAndZones) {
  const Drawing man = DiagramModelOf(LabelPass(PassAgainstCover1(), 2.2, 3));
  EXPECT_GE(CountDrawn(man.defense, DrawnJob::kMan), 4);
  EXPECT_GE(CountDrawn(man.defense, DrawnJob::kRush), 4);
  Drawing zone = DiagramModelOf(LabelPass(PassAgainstCover3(), 2.2, 3));
  EXPECT_GE(CountDrawn(zone.defense, DrawnJob::kZone), 6);

  zone.defense = LineUpFront("4-3", zone);
  CoverByCall(Coverage::kCover3, zone);
  std::vector<std::string> deep;
  for (const DrawnPlayer& defender : zone.defense) {
    if (defender.path.back().y > 13) deep.push_back(defender.letter);
  }
  EXPECT_EQ(deep.size(), 3U);
  EXPECT_EQ(std::ranges::count(deep, "C"), 2);
  CoverByCall(Coverage::kCover0, zone);
  EXPECT_EQ(CountDrawn(zone.defense, DrawnJob::kMan), 5);
  EXPECT_EQ(CountDrawn(zone.defense, DrawnJob::kRush), 6);
}

}  // namespace
}  // namespace filmroom::labeling
