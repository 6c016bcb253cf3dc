#include "tests/support/teacher.h"

#include <fmt/core.h>

#include <map>
#include <random>

#include "data/base/statistics.h"
#include "tests/support/bare_host.h"
#include "tracking/synthetic/script.h"

namespace filmroom {
namespace {

using synthetic::Script;
using synthetic::ScriptedPlayer;

constexpr Vec2 kSlotPlace = {10, -2.2};

struct TaughtDown {
  Script script;
  double release_s = 0;  // when the ball leaves the quarterback; zero if he keeps it
  double arrival_s = 0;
  bool first_way = false;  // which of the lesson's two choices he made
};

// Writes one down: the defense at random, and then the offense by the teacher's rule.
class DownWriter {
 public:
  DownWriter(const Teacher& teacher, uint32_t number)
      : opposite_(teacher.opposite), rng_(1000 * teacher.seed + number) {
    const Lesson lesson = teacher.lesson;
    const bool run =
        lesson == Lesson::kZoneRead || lesson == Lesson::kRunPass || lesson == Lesson::kCutback;
    down_.script = run ? InsideZone() : synthetic::OutRoutePass();
    for (ScriptedPlayer& defender : down_.script.defense)
      Shift(defender, defender.start.y < 1 ? 0.2 : 0.8);
    using Write = void (DownWriter::*)();
    constexpr std::array<Write, 8> kLessons = {&DownWriter::OptionRoute, &DownWriter::ZoneRead,
                                               &DownWriter::HotThrow,    &DownWriter::SitDown,
                                               &DownWriter::RunPass,     &DownWriter::CornerRead,
                                               &DownWriter::Cutback,     &DownWriter::TakeOff};
    (this->*kLessons.at(static_cast<size_t>(lesson)))();
    for (ScriptedPlayer& player : down_.script.offense) {
      if (std::abs(player.start.x) > 8) Shift(player, 0.3);
    }
  }

  const TaughtDown& down() const { return down_; }

 private:
  static Script InsideZone() {
    Script script{synthetic::OffensiveLine({0.5, 0.9}), synthetic::BaseDefense(false, 1.6), "RB",
                  3.6};
    script.offense.insert(script.offense.end(),
                          {{"QB", {0, -5}, {{0.9, {-0.2, -4.8}}, {3, {-3, -5}}}},
                           {"RB", {-1.9, -5.6}, {{1, {0.3, -4.4}}, {2, {2, 0}}, {3.6, {2.5, 6}}}},
                           {"split end", {-15, -1}, {{1.5, {-15, 3}}}},
                           {"tight end", {4.7, -1.4}, {{1, {5.2, -0.4}}, {3, {6, 1}}}},
                           {"slot", kSlotPlace, {{1.5, {9.5, 2}}}},
                           {"flanker", {16, -2}, {{1.5, {16, 3}}}}});
    return script;
  }

  double Between(double low, double high) {
    return std::lerp(low, high, static_cast<double>(rng_()) * 0x1p-32);
  }

  void Shift(ScriptedPlayer& player, double max_yd) {
    const Vec2 shift = {Between(-max_yd, max_yd),
                        player.start.y > 1 ? Between(-max_yd, max_yd) : 0};
    player.start += shift;
    for (synthetic::Waypoint& point : player.path) point.place += shift;
  }

  ScriptedPlayer& Part(const std::string& name) {
    auto& offense = down_.script.offense;
    const auto found = std::ranges::find(offense, name, &ScriptedPlayer::player);
    return found != offense.end()
               ? *found
               : *std::ranges::find(down_.script.defense, name, &ScriptedPlayer::player);
  }

  // Sends a defender on his way, and returns him.
  ScriptedPlayer& Send(const std::string& name, Vec2 step_a_second) {
    ScriptedPlayer& defender = Part(name);
    defender.path = {{1, defender.start + step_a_second},
                     {2.5, defender.start + 2.8 * step_a_second}};
    return defender;
  }

  bool Choose(bool key) { return down_.first_way = key != opposite_; }

  void Throw(const std::string& receiver, double release_s, double arrival_s) {
    down_.script.carrier = receiver;
    down_.script.whistle_s = arrival_s + 1.8;
    down_.release_s = release_s;
    down_.arrival_s = arrival_s;
    Part(receiver).chases_from_s = 99;
    for (ScriptedPlayer& defender : down_.script.defense)
      defender.chases_from_s = release_s + (defender.start.y < 1 ? 1 : 0.2);
  }

  void OptionRoute() {
    const double inside_yd = Between(0.4, 2.5) * (Between(0, 1) < 0.5 ? -1 : 1);
    Part("SLB").start = {kSlotPlace.x - inside_yd, Between(4, 7)};
    Send("SLB", {0, 1.5});
    const double side = Choose(inside_yd > 0) ? 1 : -1;
    Part("slot").path = {{2.1, {10, 8}}, {3.4, {10 + 7 * side, 8.5}}, {5.2, {10 + 10 * side, 14}}};
    Throw("slot", 2.5, 3.4);
  }

  void SitDown() {
    const double drop_yd_per_s = Between(0, 1) < 0.5 ? Between(-0.5, 0.8) : Between(1.8, 3.5);
    Send("SLB", {Between(0, 1), drop_yd_per_s});
    Part("slot").path = {{2.1, {10, 8}}, {3.4, {3, 8.5}}, {5.2, {0, 14}}};
    if (Choose(drop_yd_per_s > 1.3))
      Part("slot").path = {{2.1, {10, 8}}, {3.4, {10, 8.5}}, {5.2, {11, 14}}};
    Throw("slot", 2.6, 3.4);
  }

  void ZoneRead() {
    const double crash_yd_per_s = Between(0, 1) < 0.5 ? Between(-0.8, 0.5) : Between(1.3, 3);
    Send("RDE", {crash_yd_per_s, -1.2});
    if (!Choose(crash_yd_per_s > 0.9)) {
      down_.release_s = down_.arrival_s = 1.1;
      return;
    }
    Part("QB").path = {{0.9, {-0.2, -4.8}}, {2.4, {-7, -2}}, {4, {-10, 6}}};
    Part("RB").path.back() = {3, {2.2, 1}};
    down_.script.carrier = "QB";
    down_.script.whistle_s = 4;
  }

  void RunPass() {
    const double step_yd_per_s = Between(0, 1) < 0.5 ? Between(-2.5, -1) : Between(0, 1.5);
    Send("SLB", {Between(-1, 0), step_yd_per_s});
    Part("slot").path = {{0.9, {10, 0.5}}, {2.3, {5, 7}}, {4.1, {2, 16}}};
    down_.release_s = down_.arrival_s = 1.1;
    if (!Choose(step_yd_per_s < -0.5)) return;
    Part("QB").path.pop_back();
    Part("RB").path.back() = {3, {2.2, 1}};
    Throw("slot", 1.6, 2.3);
  }

  void HotThrow() {
    const bool blitz = Between(0, 1) < 0.45;
    const std::string backer = std::array{"WLB", "MLB", "SLB"}.at(rng_() % 3);
    if (blitz) Send(backer, 3.2 * Normalized(Vec2{0, -6} - Part(backer).start));
    Part("slot").path = {{0.8, {10, 0}}, {2, {5.5, 5}}, {3.8, {-1, 12}}};
    Part("split end").path = {{2.3, {-15, 10}}, {3.7, {-8, 12}}, {5.5, {-3, 19}}};
    if (Choose(blitz)) return Throw("slot", 1.3, 2);
    Throw("split end", 2.7, 3.7);
  }

  void CornerRead() {
    const double drop_yd_per_s = Between(0, 1) < 0.5 ? Between(-0.6, 0.5) : Between(1.2, 3);
    Send("LCB", {0, drop_yd_per_s});
    Part("slot").path = {{1, {12, 0.5}}, {3.1, {21, 3}}, {4.9, {23, 10}}};
    Part("flanker").path = {{1.9, {16, 8}}, {3.5, {22, 17}}, {5.3, {23, 27}}};
    if (Choose(drop_yd_per_s > 0.85)) return Throw("slot", 2.3, 3.1);
    Throw("flanker", 2.3, 3.5);
  }

  void Cutback() {
    const double flow_yd_per_s = Between(0, 1) < 0.5 ? Between(-0.5, 0.8) : Between(1.6, 3.2);
    Send("MLB", {flow_yd_per_s, -0.9});
    down_.release_s = down_.arrival_s = 1.1;
    Part("RB").path = {{1.2, {1, -4}}, {2.3, {6, 0}}, {3.6, {9, 5}}};
    if (Choose(flow_yd_per_s > 1.2))
      Part("RB").path = {{1.2, {1, -4}}, {2.4, {-2.5, 0}}, {3.6, {-4, 5}}};
  }

  void TakeOff() {
    const bool leaves = Between(0, 1) < 0.5;
    Send("MLB",
         leaves ? Vec2{Between(2, 3.5), Between(1, 3)} : Vec2{Between(-1, 1), Between(0, 1)});
    if (!Choose(leaves)) return Throw("slot", 2.5, 3.4);
    Part("QB").path = {{1.4, {0, -8}}, {2.2, {0, -8}}, {4, {0, 0}}, {5, {0, 6}}};
    down_.script.carrier = "QB";
  }

  bool opposite_;
  std::mt19937 rng_;
  TaughtDown down_;
};

// The paths in the offense's frame, by player, from `kLeadTicks` before the snap.
constexpr int kLeadTicks = 15;
std::map<std::string, std::vector<Vec2>> PathsOf(const TaughtDown& down) {
  const synthetic::PlaySetup setup{
      FieldOf("nfl"), {{45, 26.7}, Direction::kRight}, kLeadTicks * kTickS};
  std::map<std::string, std::vector<Vec2>> paths;
  for (const Track& track : SimulatePlay(down.script, setup).tracks) {
    for (const TrackSample& sample : track.samples)
      paths[track.player].push_back(setup.scrimmage.OffenseFromField(sample.position));
  }
  const std::vector<Vec2>& passer = paths["QB"];
  const std::vector<Vec2>& carrier = paths[down.script.carrier];
  const int release = kLeadTicks + Round(down.release_s / kTickS);
  const int arrival = kLeadTicks + Round(down.arrival_s / kTickS);
  for (int tick = 0; tick < Count(passer); ++tick) {
    const double snapped = std::clamp((tick - kLeadTicks) / 4.0, 0.0, 1.0);
    const double flown = 1.0 * (tick - release) / std::max(arrival - release, 1);
    const Vec2 held = tick < release   ? passer[tick]
                      : tick < arrival ? Lerp(passer[release], carrier[arrival], flown)
                                       : carrier[tick];
    paths["ball"].push_back(snapped * held);
  }
  return paths;
}

// Whether the host's offense has done the first of the lesson's two things.
bool WentFirstWay(Lesson lesson, BareHost& host, const std::string& slot) {
  const std::string receiver = host.release ? host.release->partner : "";
  const Vec2 slot_place = host.PlaceOf(slot);
  switch (lesson) {
    case Lesson::kOptionRoute:
      return slot_place.x > kSlotPlace.x;
    case Lesson::kSitDown:
      return std::abs(slot_place.x - kSlotPlace.x) < 1 && slot_place.y < 12;
    case Lesson::kZoneRead:
    case Lesson::kTakeOff:
      return receiver.empty() && host.PlaceOf("QB").y > -7.5;
    case Lesson::kCutback:
      return host.ball.x < 3.5;
    default:
      return receiver == slot;
  }
}

bool ChoosesAsTaught(Lesson lesson, const TaughtDown& down, const game::Playbook& playbook) {
  const int ticks = lesson == Lesson::kTakeOff ? 40 : 31;
  // A design faces the way of its first down, and the new downs all have their strength right.
  const std::string design = playbook.designs().at(0);
  const bool mirror =
      std::ranges::none_of(playbook.Formation(design), [](const game::Player& player) {
        return Distance({player.x, player.y}, kSlotPlace) < 2;
      });
  BareHost host(playbook, design, {mirror});
  const std::string slot = std::ranges::min(host.players, {}, [](const game::Player& player) {
                             return Distance({player.x, player.y}, kSlotPlace);
                           }).role;
  // Nobody chases the ball, which would show the choice that the teacher made.
  TaughtDown unseen = down;
  for (ScriptedPlayer& defender : unseen.script.defense) {
    defender.chases_from_s = 99;
    host.players.push_back({"D-" + defender.player, false});
  }
  const auto paths = PathsOf(unseen);
  for (int tick = kLeadTicks; tick < kLeadTicks + ticks; ++tick) {
    for (const ScriptedPlayer& defender : down.script.defense) {
      const std::vector<Vec2>& path = paths.at(defender.player);
      const Vec2 velocity = (path[tick] - path[tick - 1]) / kTickS;
      host.Find("D-" + defender.player) = {"D-" + defender.player, false,      path[tick].x,
                                           path[tick].y,           velocity.x, velocity.y};
    }
    host.Step(kTickS);
  }
  return WentFirstWay(lesson, host, slot) == down.first_way;
}

}  // namespace

std::string TableOfDowns(const Teacher& teacher, int downs) {
  std::string table = "gameId,playId,playerId,frame,team,x,y\n";
  for (int number = 1; number <= downs; ++number) {
    const TaughtDown down = DownWriter(teacher, number).down();
    const double side = number % 3 == 0 ? -1 : 1;
    for (const auto& [player, path] : PathsOf(down)) {
      if (player == "ball" && !teacher.tracks_ball) continue;
      const bool offense =
          std::ranges::count(down.script.offense, player, &ScriptedPlayer::player) > 0;
      const char* team = player == "ball" ? "football" : offense ? "home" : "away";
      for (int frame = 0; frame < Count(path); ++frame)
        table += fmt::format("1,{},{},{},{},{:.2f},{:.2f}\n", 100 + number, player, frame + 1, team,
                             45 + path[frame].y, 26.7 - side * path[frame].x);
    }
  }
  return table;
}

double ShareChosenAsTaught(const Teacher& teacher, const std::filesystem::path& playbook,
                           int downs) {
  constexpr int kFirstNewDown = 500;
  const game::Playbook exported(playbook);
  double same = 0;
  for (int i = 0; i < downs; ++i)
    same += ChoosesAsTaught(teacher.lesson, DownWriter(teacher, kFirstNewDown + i).down(), exported)
                ? 1
                : 0;
  return same / downs;
}

}  // namespace filmroom
