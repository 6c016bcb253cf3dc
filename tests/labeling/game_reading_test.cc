#include <algorithm>
#include <random>

#include "data/base/statistics.h"
#include "labeling/game/priors.h"
#include "labeling/game/read_game.h"
#include "tests/support/fixtures.h"

namespace filmroom::labeling {
namespace {

using Plays = std::vector<PlayEvidence>;

// Team 0 goes right. With no `gain_yd`, the clip stops before the play does.
PlayEvidence RunFrom(int team, double yards_to_goal, std::optional<double> gain_yd) {
  PlayEvidence play{.direction = team == 0 ? Direction::kRight : Direction::kLeft,
                    .yards_to_goal = yards_to_goal,
                    .line_error_yd = 0.5,
                    .team = team};
  play.chances.kinds.values = {0.996, 0.001, 0.001, 0.001, 0.001};
  play.chances.outcomes.values = {0, 0.99, 0.004, 0.004, 0, 0, 0.002};
  play.chances.direction = 0.998;
  if (gain_yd) play.chances.gain = GainChances::Around(*gain_yd, 1);
  return play;
}

PlayEvidence PassFrom(int team, double yards_to_goal, double depth_yd, double chance_caught) {
  PlayEvidence play = RunFrom(team, yards_to_goal, depth_yd);
  play.chances.outcomes.values = {0, 0, chance_caught, 0.98 - chance_caught, 0, 0, 0.02};
  return play;
}

PlayEvidence KickBy(PlayKind kind) {
  PlayEvidence play;
  play.chances.kinds.values.fill(0.001);
  play.chances.kinds[kind] = 0.996;
  return play;
}

std::vector<std::string> DownsOf(const std::vector<PlayReading>& readings) {
  std::vector<std::string> downs;
  downs.reserve(readings.size());
  for (const PlayReading& reading : readings)
    downs.push_back(reading.down ? std::to_string(*reading.down) + "&" +
                                       std::to_string(reading.distance.value())
                                 : "");
  return downs;
}

// A kickoff and the first two plays of team 0, which leave it 3rd and 3 with 68 yards to go.
Plays Opening(std::initializer_list<PlayEvidence> rest) {
  Plays plays = {KickBy(PlayKind::kKickoff), RunFrom(0, 75, 4), RunFrom(0, 71, 3)};
  plays.insert(plays.end(), rest);
  return plays;
}

std::vector<PlayReading> ReadNfl(const Plays& plays) { return ReadGame(plays, FieldOf("nfl")); }

TEST(Rules, GiveFirstDownsRunOutOfDownsAndStopAtHalfTheDistance) {
  const Field field = FieldOf("nfl");
  const Situation third{{SnapType::kDown, 0, true, 12}, 3, 4};
  EXPECT_EQ(AfterGain(third, 5, field), (Situation{{SnapType::kDown, 0, true, 7}, 1, 7}));
  EXPECT_EQ(AfterGain(third, -2, field), (Situation{{SnapType::kDown, 0, true, 14}, 4, 6}));
  EXPECT_FALSE(AfterGain(third, -2, FieldOf("cfl")));
  EXPECT_FALSE(AfterGain(third, 12, field));
  EXPECT_EQ(EnforcedYards(12, 15, field), 6);
  EXPECT_EQ(EnforcedYards(94, -10, field), -3);
  EXPECT_EQ(AfterPenalty(third, -5, false).down, 3);
  EXPECT_EQ(AfterPenalty(third, 1, true).down, 1);
}

TEST(ReadGame, WorksOutDownsSeriesAndResults) {
  const auto readings = ReadNfl(
      Opening({RunFrom(0, 68, 1), KickBy(PlayKind::kPunt), RunFrom(1, 70, 62), RunFrom(1, 8, 8),
               KickBy(PlayKind::kPlaceKick), KickBy(PlayKind::kKickoff), RunFrom(0, 75, 2)}));
  EXPECT_THAT(DownsOf(readings),
              ElementsAre("", "1&10", "2&6", "3&3", "4&2", "1&10", "1&8", "", "", "1&10"));
  EXPECT_EQ(readings[4].result, PlayResult::kPunt);
  EXPECT_EQ(readings[5].result, PlayResult::kFirstDown);
  EXPECT_EQ(readings[6].result, PlayResult::kTouchdown);
  EXPECT_EQ(readings[7].type, SnapType::kTry);
  EXPECT_EQ(readings[4].series, 1);
  EXPECT_EQ(readings[6].series, 1);
  EXPECT_EQ(readings[9].series, 2);
}

TEST(ReadGame, TakesTheGainOfAClipThatStopsEarlyFromTheNextSpot) {
  const auto readings =
      ReadNfl(Opening({RunFrom(0, 68, {}), RunFrom(0, 54, 2), RunFrom(0, 52, 0)}));
  EXPECT_NEAR(readings.at(3).chances.gain.Likeliest().value(), 14, 0.7);
  EXPECT_GT(readings[3].chances.gain.Near(14), 0.8);
}

TEST(ReadGame, TellsACatchFromAnIncompletionByTheNextSpot) {
  const auto outcome = [](double chance_caught, double next_yards_to_goal) {
    const Plays plays = Opening(
        {RunFrom(0, 68, 8), PassFrom(0, 60, 18, chance_caught), RunFrom(0, next_yards_to_goal, 2)});
    return ReadNfl(plays).at(4).chances.outcomes.Likeliest();
  };
  EXPECT_EQ(outcome(0.8, 60), Outcome::kIncomplete);
  EXPECT_EQ(outcome(0.2, 42), Outcome::kComplete);
}

TEST(ReadGame, DoesNotTakeAPenaltyForAGain) {
  const auto readings =
      ReadNfl(Opening({RunFrom(0, 68, 22), RunFrom(0, 78, 1), KickBy(PlayKind::kPunt)}));
  EXPECT_EQ(readings.at(3).result, PlayResult::kPenalty);
  EXPECT_NEAR(readings[3].chances.gain.Likeliest().value(), 22, 1);
  EXPECT_EQ(DownsOf(readings)[4], "3&13");
}

TEST(ReadGame, CountsTheDownOfAMissingClip) {
  Plays plays =
      Opening({RunFrom(0, 68, 8), RunFrom(0, 60, 1), RunFrom(0, 53, 1), KickBy(PlayKind::kPunt)});
  const auto readings = ReadNfl(plays);
  EXPECT_EQ(DownsOf(readings).at(5), "3&3");
  EXPECT_NEAR(readings[4].chances.gain.Likeliest().value(), 1, 1);
}

TEST(ReadGame, CarriesASeriesThroughAChangeOfEnds) {
  Plays plays = Opening({RunFrom(0, 68, 5), RunFrom(0, 63, 5), RunFrom(0, 58, 5)});
  for (size_t i = 3; i < plays.size(); ++i) plays[i].direction = Direction::kLeft;
  const auto readings = ReadNfl(plays);
  EXPECT_THAT(DownsOf(readings), ElementsAre("", "1&10", "2&6", "3&3", "1&10", "2&5"));
  EXPECT_EQ(readings[5].series, 1);
}

TEST(ReadGame, GivesCanadaThreeDowns) {
  const Plays plays = Opening({RunFrom(0, 68, 1), RunFrom(1, 43, 4), RunFrom(1, 39, 4)});
  const auto readings = ReadGame(plays, FieldOf("cfl"));
  EXPECT_EQ(readings.at(3).result, PlayResult::kDowns);
  EXPECT_EQ(DownsOf(readings)[5], "2&6");
}

TEST(ReadGame, TurnsAPlayThatWasReadBackwardAndPlacesOneWithNoNumerals) {
  Plays plays =
      Opening({RunFrom(1, 32, {}), RunFrom(0, 62, 3), RunFrom(0, 24, 4), RunFrom(0, 55, 1)});
  plays[3].chances.direction = 0.9;
  plays[5].line_is_absolute = false;
  const auto readings = ReadNfl(plays);
  EXPECT_LT(readings.at(3).chances.direction, 0.1);
  EXPECT_EQ(readings[5].yards_to_goal, 59);
}

TEST(ReadGame, FollowsATypedDown) {
  Plays plays = {RunFrom(0, 40, 2), RunFrom(0, 38, 1), RunFrom(0, 37, 1)};
  plays[0].typed = {.down = 2, .distance = 7};
  EXPECT_THAT(DownsOf(ReadNfl(plays)), ElementsAre("2&7", "3&5", "4&4"));
}

TEST(ReadGame, LeavesAloneADrillThatStartsEachPlayFromOneSpot) {
  EXPECT_THAT(ReadNfl({PassFrom(0, 40, 12, 0.7), RunFrom(0, 40, 6), PassFrom(0, 40, 9, 0.7),
                       RunFrom(0, 40, 9)}),
              IsEmpty());
}

// A lawful game, of which a third of the clips stop early.
Plays RandomGame(std::mt19937& rng, std::vector<Situation>& truth) {
  const Field field = FieldOf("nfl");
  Plays plays;
  Situation now = FirstDown({SnapType::kDown, 0, true, 75});
  while (plays.size() < 60) {
    truth.push_back(now);
    const Placement ball = now.ball;
    const int gain_yd = std::min(Round(Between(-3, 9, rng)), ball.yards_to_goal - 1);
    const std::optional<Situation> next =
        now.down < 4 ? AfterGain(now, gain_yd, field) : std::nullopt;
    plays.push_back(
        next ? RunFrom(ball.team, ball.yards_to_goal + Noise(0.3, rng),
                       rng() % 3 == 0 ? std::nullopt : std::optional(gain_yd + Noise(1, rng)))
             : KickBy(PlayKind::kPunt));
    now = next.value_or(FirstDown(
        {SnapType::kDown, 1 - ball.team, !ball.rightward, std::min(135 - ball.yards_to_goal, 80)}));
  }
  return plays;
}

TEST(ReadGame, FindsTheDownsOfRandomGamesAndLeavesThemAloneWhenShuffled) {
  std::mt19937 rng(16);
  for (int trial = 0; trial < 5; ++trial) {
    std::vector<Situation> truth;
    Plays plays = RandomGame(rng, truth);
    const auto readings = ReadNfl(plays);
    ASSERT_EQ(readings.size(), plays.size());
    int right = 0;
    for (size_t i = 0; i < truth.size(); ++i) {
      right += readings[i].down == truth[i].down ? 1 : 0;
      EXPECT_NEAR(readings[i].chances.kinds.total(), 1, 1e-6);
    }
    EXPECT_GE(right, 52);
    std::ranges::shuffle(plays, rng);
    EXPECT_TRUE(ReadNfl(plays).empty());
  }
}

TEST(Priors, OfGainsAndOfSituationsAddUpToOne) {
  const Field field = FieldOf("nfl");
  double gains = 0;
  for (int yards = -40; yards <= 110; ++yards) gains += UsualGain(yards);
  EXPECT_NEAR(gains, 1, 0.01);
  double situations = 0;
  for (int down = 1; down <= 4; ++down) {
    for (int distance = 1; distance <= 40; ++distance)
      situations +=
          400 / 0.9 * UsualSituation({{SnapType::kDown, 0, true, 50}, down, distance}, field);
  }
  EXPECT_NEAR(situations, 1, 0.05);
}

}  // namespace
}  // namespace filmroom::labeling
