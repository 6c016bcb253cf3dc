// Playbooks in a host game: the snap, returns, velocities, time steps, mirroring and the
// interfaces.

#include <filmroom/playbook.h>
#include <filmroom/playbook_c.h>

#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>

#include "sim_bridge/rollout/line_protocol.h"
#include "tests/support/bare_host.h"
#include "tests/support/fixtures.h"

namespace filmroom::game {
namespace {

using Json = nlohmann::json;

// It has one pass and one defense, both called "man". The first read is RTE, on a 10-yd out.
constexpr const char* kManPath =
    FILMROOM_SOURCE "/tests/sim_bridge/samples/playbook_1_with_defense";

const Playbook& ManPlaybook() {
  static const Playbook kPlaybook(kManPath);
  return kPlaybook;
}

BareHost DefendedHost(const PlayOptions& options = {}) {
  BareHost host(ManPlaybook(), "man", options);
  host.AddDefense(ManPlaybook(), "man");
  return host;
}

void RunFor(double seconds, BareHost& host, double step_s = 0.1) {
  for (const double end_s = host.time_s + seconds; host.time_s < end_s - 1e-6;) host.Step(step_s);
}

// Returns the action that gives up the ball, or an empty one if none does.
Action RunToRelease(BareHost& host, double step_s = 0.1) {
  while (!host.release && host.time_s < 6) host.Step(step_s);
  return host.release.value_or(Action());
}

template <typename EitherAction>
EitherAction ActionFor(const std::vector<EitherAction>& actions, const std::string& role) {
  return actions.at(std::ranges::find(actions, role, &EitherAction::role) - actions.begin());
}

Vec2 TargetIn(const Motion& motion) { return {motion.target_x, motion.target_y}; }

TEST(Host, RunsThePlayWhereverTheSnapStarts) {
  using Holders = std::vector<std::string>;
  for (const Holders& holders : {Holders{"C"}, Holders{"", "", ""}, Holders{"C", "C", "", ""}}) {
    BareHost usual = DefendedHost();
    BareHost host = DefendedHost();
    for (const std::string& holder : holders) {
      host.ball = {holder, 0, -1};
      host.Step(0.1);
      EXPECT_EQ(host.actions[0].verb, "dropBack");
      EXPECT_EQ(ActionFor(host.defensive_actions, "CB1").verb, "coverMan");
    }
    host.ball.holder = "QB";
    EXPECT_EQ(RunToRelease(host).verb, "throwTo");
    EXPECT_EQ(RunToRelease(usual).partner, RunToRelease(host).partner);
    EXPECT_EQ(host.time_s, usual.time_s);
  }
}

TEST(Host, SendsTheQuarterbackAfterASnapThatMissesHim) {
  BareHost host(ManPlaybook(), "man");
  host.ball = {"", 4, -12};
  RunFor(7, host);
  EXPECT_FALSE(host.release);
  EXPECT_EQ(host.actions[0].verb, "takeBall");
  EXPECT_LT(Distance(host.PlaceOf("QB"), {4, -12}), 1);
}

TEST(Host, TurnsBothSidesAroundAfterAnInterception) {
  BareHost host = DefendedHost();
  RunToRelease(host);
  host.ball.holder = "S1";
  const double caught_y = host.Find("S1").y;
  const double gap_yd = Distance(host.PlaceOf("C"), host.PlaceOf("S1"));
  host.Step(0.1);
  for (const Action& action : host.actions) {
    EXPECT_EQ(action.verb, "stride");
    EXPECT_EQ(action.partner, "S1");
    EXPECT_EQ(action.motion.target_role, "S1");
    EXPECT_NE(action.direction, "STOP");
  }
  for (const DefensiveAction& action : host.defensive_actions)
    EXPECT_EQ(action.verb, action.role == "S1" ? "runWithBall" : "blockFor");
  RunFor(3, host);
  EXPECT_LT(host.Find("S1").y, caught_y - 3);
  EXPECT_LT(Distance(host.PlaceOf("C"), host.PlaceOf("S1")), gap_yd - 5);

  host.ball.dead = true;
  RunFor(3, host);
  for (const Player& player : host.players) EXPECT_LT(std::hypot(player.vx, player.vy), 0.1);
}

TEST(Host, GetsThePlayByIntegratingVelocitiesAtAnyRate) {
  BareHost at_ticks(ManPlaybook(), "man");
  RunFor(2, at_ticks);
  for (const double step_s : {0.25, 0.1, 0.04, 1.0 / 30, 1.0 / 60}) {
    BareHost host(ManPlaybook(), "man");
    RunFor(2, host, step_s);
    for (const Player& player : host.players)
      EXPECT_LT(Distance(host.PlaceOf(player.role), at_ticks.PlaceOf(player.role)), 0.8) << step_s;
    EXPECT_EQ(RunToRelease(host, step_s).motion.target_role, "RTE") << step_s;
    RunFor(3, host, step_s);
    EXPECT_EQ(host.ball.holder, "RTE") << step_s;
    EXPECT_EQ(ActionFor(host.actions, "RTE").verb, "runWithBall") << step_s;
  }
}

TEST(Host, KeepsTheSkillsTimeThroughUnevenStepsAndPauses) {
  BareHost even(ManPlaybook(), "man");
  RunToRelease(even, 1.0 / 60);
  BareHost uneven(ManPlaybook(), "man");
  const std::array steps_s = {0.007, 0.0, 0.031, 0.016, 0.052};
  for (size_t i = 0; !uneven.release && uneven.time_s < 6; ++i)
    uneven.Step(steps_s.at(i % steps_s.size()));
  EXPECT_NEAR(uneven.time_s, even.time_s, 0.15);
}

TEST(Host, NeedNotReportVelocities) {
  BareHost usual(ManPlaybook(), "man");
  BareHost silent(ManPlaybook(), "man");
  for (int tick = 0; tick < 15; ++tick) {
    usual.Step(0.1);
    silent.Step(0.1);
    for (Player& player : silent.players) player.vx = player.vy = 0;
  }
  EXPECT_LT(Distance(silent.PlaceOf("RWR"), usual.PlaceOf("RWR")), 1e-6);
}

TEST(Host, IsRefusedAnImpossibleStepOrGoalLine) {
  BareHost host(ManPlaybook(), "man");
  EXPECT_THAT(Refusal([&] { host.Step(16); }), HasSubstr("step_s: it is 16"));
  EXPECT_THAT(Refusal([&] { host.Step(-0.1); }), HasSubstr("step_s"));
  EXPECT_THAT(Refusal([&] { host.Step(std::nan("")); }), HasSubstr("step_s"));
  EXPECT_THAT(Refusal([] { BareHost(ManPlaybook(), "man", {.yards_to_goal = 0}); }),
              HasSubstr("yards_to_goal"));
}

TEST(Host, KeepsReceiversInsideItsEndLine) {
  BareHost host(ManPlaybook(), "man", {.yards_to_goal = 2});
  RunFor(3.5, host);
  EXPECT_LT(host.Find("RWR").y, 12.5);
}

TEST(Host, IsToldWhomEachPlayerGoesFor) {
  BareHost host = DefendedHost();
  RunFor(0.5, host);
  for (const auto& [blocker, rusher] : {std::pair("LG", "DL1"), std::pair("RG", "DL2")}) {
    const Motion motion = ActionFor(host.actions, blocker).motion;
    EXPECT_EQ(motion.target_role, rusher);
    EXPECT_LT(Distance(TargetIn(motion), host.PlaceOf(rusher)), 0.5);
  }
  EXPECT_EQ(ActionFor(host.defensive_actions, "DL1").motion.target_role, "QB");
  EXPECT_EQ(ActionFor(host.defensive_actions, "CB2").motion.target_role, "RWR");
  const Motion route = ActionFor(host.actions, "RWR").motion;
  EXPECT_EQ(route.target_role, "");
  EXPECT_GT(route.target_y, host.Find("RWR").y + 5);
  EXPECT_EQ(route.steer_vy, 9);
  EXPECT_LT(route.vy, 4);
}

TEST(Host, WithNoContactStillGetsAPocketAndCoverage) {
  BareHost host = DefendedHost();
  RunFor(2, host, 1.0 / 60);
  for (const char* rusher : {"DL1", "DL2"})
    EXPECT_GT(Distance(host.PlaceOf(rusher), host.PlaceOf("QB")), 2.3);
  EXPECT_LT(Distance(host.PlaceOf("CB2"), host.PlaceOf("RWR")), 2);
}

TEST(Host, IsToldToAimWhereTheReceiverWillBe) {
  BareHost host(ManPlaybook(), "man");
  const Action pass = RunToRelease(host, 1.0 / 60);
  EXPECT_GT(Distance(TargetIn(pass.motion), host.PlaceOf("RTE")), 4);
  host.Step(1.0 / 60);
  EXPECT_EQ(host.actions[0].verb, "stand");
  RunFor(pass.flight_s - 2.0 / 60, host, 1.0 / 60);
  EXPECT_LT(Distance(TargetIn(pass.motion), host.PlaceOf("RTE")), 0.5);
}

TEST(Host, HasTheReceiverAdjustToAThrowThatIsOffItsAim) {
  BareHost host(ManPlaybook(), "man");
  Action pass = RunToRelease(host, 1.0 / 60);
  pass.motion.target_x -= 3;
  host.release = pass;
  RunFor(pass.flight_s, host, 1.0 / 60);
  EXPECT_EQ(host.ball.holder, "RTE");
}

TEST(Host, RunsTheMirrorImageOfAPlay) {
  BareHost plain = DefendedHost();
  BareHost mirrored = DefendedHost({.mirror = true});
  EXPECT_LT(mirrored.Find("LG").x, 0);
  RunFor(1.5, plain);
  RunFor(1.5, mirrored);
  for (const Player& player : Mirrored(plain.players))
    EXPECT_LT(Distance(mirrored.PlaceOf(player.role), {player.x, player.y}), 0.01) << player.role;
  EXPECT_EQ(ActionFor(plain.actions, "RB").direction, "NW");
  EXPECT_EQ(ActionFor(mirrored.actions, "RB").direction, "NE");
  const Action pass = RunToRelease(plain);
  const Action mirrored_pass = RunToRelease(mirrored);
  EXPECT_NEAR(mirrored_pass.motion.target_x, -pass.motion.target_x, 0.01);
  EXPECT_EQ(mirrored_pass.partner, Mirrored({{pass.partner}})[0].role);
  mirrored.Find("LWR").role = "X";
  mirrored.ball.holder.clear();
  EXPECT_THAT(Refusal([&] { mirrored.Step(0.1); }), HasSubstr("the offense has no LWR"));
}

TEST(Host, GetsFiniteVelocitiesForAnyFrame) {
  std::mt19937 rng(4);
  const std::array values = {0.0, 1.0, -3.0, 12.0, 40.0, -1e6, 1e-300};
  const auto any = [&] { return values.at(rng() % values.size()); };
  for (int trial = 0; trial < Trials() / 20; ++trial) {
    BareHost host = DefendedHost();
    for (int frame = 0; frame < 40; ++frame) {
      Player& moved = host.players[rng() % host.players.size()];
      moved = {moved.role, moved.offense, any(), any(), any(), any()};
      if (rng() % 10 == 0) host.ball = {rng() % 3 == 0 ? "" : moved.role, any(), any()};
      std::ranges::shuffle(host.players, rng);
      host.Step(0.07 * (rng() % 4));
      for (const Player& player : host.players) ASSERT_LE(std::hypot(player.vx, player.vy), 10);
    }
  }
}

std::vector<Json> Replies(const std::vector<Json>& requests,
                          const Playbook& playbook = ManPlaybook()) {
  std::stringstream in;
  std::stringstream out;
  for (const Json& request : requests) in << request << '\n';
  sim_bridge::ServeLines(playbook, in, out);
  std::vector<Json> replies;
  for (std::string line; std::getline(out, line);) replies.push_back(Json::parse(line));
  return replies;
}

Json FrameAtSnap(const Json& start) {
  return {{"players", Replies({start}).back()["players"]},
          {"ball", {{"holder", "QB"}, {"x", 0}, {"y", -5}}}};
}

TEST(Protocol, WarnsOfUnknownKeysAndRefusesThemWhenStrict) {
  EXPECT_FALSE(Replies({{{"play", "man"}}}).back().contains("warnings"));
  const Json warned = Replies({{{"play", "man"}, {"miror", true}, {"seed", 3}}}).back();
  EXPECT_EQ(warned["players"].size(), 8U);
  EXPECT_THAT(warned["warnings"].get<std::vector<std::string>>(),
              ElementsAre(HasSubstr("'miror'"), HasSubstr("'seed'")));

  Json frame = FrameAtSnap({{"play", "man"}});
  frame["dt"] = 0.02;
  const std::vector<Json> strict = Replies({{{"play", "man"}, {"miror", true}, {"strict", true}},
                                            frame,
                                            {{"play", "man"}, {"strict", true}},
                                            frame});
  EXPECT_THAT(strict[1].value("error", ""), HasSubstr("'miror'"));
  EXPECT_THAT(strict[2].value("error", ""), HasSubstr("no play has been started"));
  EXPECT_TRUE(strict[3].contains("players"));
  EXPECT_THAT(strict[4].value("error", ""), HasSubstr("'dt'"));
  EXPECT_TRUE(Replies({{{"play", "man"}}, frame}).back().contains("actions"));
}

TEST(Protocol, TakesAStepAndAMirrorAndGivesEachActionAMotion) {
  const Json start = {{"play", "man"}, {"defense", "man"}, {"mirror", true}, {"step_s", 0.5}};
  Json frame = FrameAtSnap(start);
  EXPECT_EQ(frame["players"][7]["role"], "LWR");
  EXPECT_EQ(frame["players"][7]["x"], -16);
  const Json actions = Replies({start, frame}).back()["actions"];
  ASSERT_EQ(actions.size(), 16U);
  for (const Json& action : actions) {
    for (const char* key : {"vx", "vy", "steer_vx", "steer_vy", "target_x", "target_y"})
      EXPECT_TRUE(action.at(key).is_number());
  }
  EXPECT_GT(actions[7]["vy"], 0);
  // A step of its own is too short for him to have reacted to the snap.
  frame["step_s"] = 0.02;
  EXPECT_EQ(Replies({start, frame}).back()["actions"][7]["vy"], 0);
  EXPECT_THAT(Replies({{{"play", "man"}, {"step_s", 20}}}).back().dump(), HasSubstr("step_s"));
}

using CPlaybook = std::unique_ptr<FilmroomPlaybook, decltype(&filmroom_playbook_close)>;
using CTeam = std::unique_ptr<FilmroomTeam, decltype(&filmroom_team_close)>;

CPlaybook OpenInC(const char* path) {
  return {filmroom_playbook_open(path), filmroom_playbook_close};
}

TEST(CInterface, GivesBothSidesTheActionsOfTheCppOne) {
  CPlaybook playbook = OpenInC(kManPath);
  EXPECT_EQ(filmroom_playbook_count(playbook.get(), FILMROOM_PLAYS), 1);
  EXPECT_STREQ(filmroom_playbook_name(playbook.get(), FILMROOM_DEFENSES, 0), "man");
  std::array<FilmroomPlayer, 16> players{};
  const CTeam offense(filmroom_offense_start(playbook.get(), "man", 1, 100), filmroom_team_close);
  ASSERT_EQ(filmroom_team_players(offense.get(), players.data(), 16), 8);
  const CTeam defense(filmroom_defense_start(playbook.get(), "man", players.data(), 8, 100),
                      filmroom_team_close);
  ASSERT_EQ(filmroom_team_players(defense.get(), &players[8], 8), 8);
  playbook.reset();

  BareHost host = DefendedHost({.mirror = true});
  std::array<FilmroomAction, 16> actions{};
  while (!host.release && host.time_s < 6) {
    const FilmroomBall ball{"QB", 0, players[0].x, players[0].y};
    ASSERT_EQ(filmroom_team_step(offense.get(), players.data(), 16, &ball, 0.05, actions.data(), 8),
              8);
    ASSERT_EQ(filmroom_team_step(defense.get(), players.data(), 16, &ball, 0.05, &actions[8], 8),
              8);
    host.Step(0.05);
    for (size_t i = 0; i < players.size(); ++i) {
      players[i].x += 0.05 * (players[i].vx = actions[i].vx);
      players[i].y += 0.05 * (players[i].vy = actions[i].vy);
      ASSERT_LT(Distance(host.PlaceOf(actions[i].role), {players[i].x, players[i].y}), 1e-6);
    }
  }
  EXPECT_EQ(actions[0].release, 1);
  EXPECT_STREQ(actions[0].verb, "throwTo");
  EXPECT_EQ(actions[0].target_role, host.actions[0].partner);
  EXPECT_EQ(actions[0].flight_s, host.actions[0].flight_s);
}

TEST(CInterface, ReportsEachFailureWithoutThrowing) {
  const auto expect_failure = [](bool failed, const char* cause) {
    EXPECT_TRUE(failed) << cause;
    EXPECT_THAT(filmroom_last_error(), HasSubstr(cause));
  };
  expect_failure(!OpenInC("nowhere"), "not a playbook");
  expect_failure(!OpenInC(nullptr), "path: it is NULL");
  const CPlaybook playbook = OpenInC(kManPath);
  expect_failure(filmroom_playbook_count(playbook.get(), 7) == -1, "list");
  expect_failure(filmroom_playbook_name(playbook.get(), FILMROOM_DESIGNS, 0) == nullptr, "index");
  expect_failure(filmroom_offense_start(playbook.get(), "nope", 0, 100) == nullptr, "no play");
  expect_failure(filmroom_defense_start(nullptr, "man", nullptr, 0, 100) == nullptr, "playbook");

  const CTeam team(filmroom_offense_start(playbook.get(), "man", 0, 100), filmroom_team_close);
  std::array<FilmroomPlayer, 8> players{};
  std::array<FilmroomAction, 8> actions{};
  const FilmroomBall ball{"QB"};
  const auto step_fails = [&](int count, const FilmroomBall* seen, int capacity) {
    return filmroom_team_step(team.get(), players.data(), count, seen, 0.1, actions.data(),
                              capacity) == -1;
  };
  expect_failure(filmroom_team_players(team.get(), players.data(), 7) == -1, "capacity");
  filmroom_team_players(team.get(), players.data(), 8);
  expect_failure(step_fails(8, &ball, 7), "capacity");
  expect_failure(step_fails(-1, &ball, 8), "count");
  expect_failure(step_fails(7, &ball, 8), "the offense has no RWR");
  expect_failure(step_fails(8, nullptr, 8), "ball");
  EXPECT_FALSE(step_fails(8, &ball, 8));
  std::ranges::fill(players[1].role, 'x');
  expect_failure(step_fails(8, &ball, 8), "must end in a zero");
}

TEST(Host, ListsDesignsAndStartsOneAsItStartsAPlay) {
  const Scratch scratch;
  const std::string folder = scratch / "playbook";
  std::filesystem::copy(kManPath, folder, std::filesystem::copy_options::recursive);
  std::string design = Slurp(folder + "/plays/man.play");
  const std::string_view filmed = ":name man\n :variant filmed";
  design.replace(design.find(filmed), filmed.size(), ":name smash\n :variant design");
  scratch.Write("playbook/smash.play", design);
  scratch.Write("playbook/designs.txt", "smash.play\n");

  const Playbook playbook(folder);
  EXPECT_THAT(playbook.plays(), ElementsAre("man"));
  EXPECT_THAT(playbook.designs(), ElementsAre("smash"));
  BareHost host(playbook, "smash");
  EXPECT_EQ(RunToRelease(host).verb, "throwTo");
  const std::vector<Json> replies = Replies({{{"play", "smash"}}}, playbook);
  EXPECT_EQ(replies[0]["designs"], Json::array({"smash"}));
  EXPECT_EQ(replies[1]["players"].size(), 8U);
  EXPECT_STREQ(filmroom_playbook_name(OpenInC(folder.c_str()).get(), FILMROOM_DESIGNS, 0), "smash");
}

}  // namespace
}  // namespace filmroom::game
