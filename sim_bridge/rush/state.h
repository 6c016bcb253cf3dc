#pragma once

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/chart.h"
#include "data/model/percept.h"
#include "data/model/vec2.h"
#include "sim_bridge/rush/action.h"

namespace filmroom::rush {

inline constexpr double kEndZoneYd = 10;

struct Traits {
  double speed_yd_per_s = 0;
  // These are 1 for an ordinary player.
  double agility = 1;
  double strength = 1;  // in blocks, jams and tackles
  double hands = 1;
};

struct Player {
  std::string role;
  Side side = Side::kOffense;
  Traits traits;
  Vec2 position;
  Vec2 velocity;
  Verb verb = Verb::kStand;         // his latest action
  std::optional<int> engaged_with;  // the man he blocks, or is blocked by
  // After a lost block, a missed tackle, a jam or a catch, he is slow until then.
  int free_at_tick = 0;
};

struct Flight {
  Vec2 from;
  Vec2 to;
  int thrown_tick = 0;
  int arrival_tick = 0;
  std::optional<int> target;  // none for a ball that is thrown away
  bool forward = true;        // false for a pitch
  Vec2 miss;                  // from where the target will be
};

// A play in progress, in the offense's frame. Players are referred to by index: the offense first.
struct State {
  int tick = 0;
  double yards_to_goal = 0;
  std::vector<Player> players;
  std::optional<int> holder;
  std::optional<Flight> flight;
  std::optional<int> throw_tick;
  bool dropped_to_pass = false;  // whether the quarterback has looked to throw
  bool caught = false;
  // Set by the whistle.
  Outcome outcome = Outcome::kUnknown;
  double gain = 0;

  bool over() const { return outcome != Outcome::kUnknown; }
  // An offensive player by his role.
  std::optional<int> Find(std::string_view role) const;
  Vec2 BallPosition() const;

  // Who is running with the ball, if anyone: not a quarterback who may still pass or hand off.
  std::optional<int> Runner() const;
};

// What a player tries to do in one tick.
struct Effort {
  enum class Release { kNone, kHandoff, kPitch, kThrow };

  Vec2 velocity;
  bool blocks = false;  // whether he takes on a defender within reach
  Vec2 push;            // the way that he drives him
  Release release = Release::kNone;
  std::optional<int> target;  // of the release
};

// The standard distributions differ between libraries, and a seed's plays should not.
class Dice {
 public:
  explicit Dice(uint32_t seed) : engine_(seed) {}

  bool Chance(double chance) { return Share() < chance; }
  // Evenly between -most and most.
  double Spread(double most) { return most * (2 * Share() - 1); }

 private:
  double Share() { return static_cast<double>(engine_()) * 0x1p-32; }

  std::mt19937 engine_;
};

// What anyone watching would see: places, velocities and the ball, but no activities.
PerceptualState Perceive(const State& state);

}  // namespace filmroom::rush
