#pragma once

// The simulator's state, as plain values, and its random number generator.

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/vec2.h"
#include "data/model/chart.h"
#include "data/model/percept.h"
#include "sim_bridge/playbook/action.h"

namespace filmroom::rush {

inline constexpr double kEndZoneYd = 10;
// A defender acts on what he saw this long ago.
inline constexpr int kReactionTicks = 3;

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
  // After a lost block, a missed tackle, a jam or a catch, the player is slowed until this tick.
  int free_at_tick = 0;
  double block_advantage = 0;  // from -1 to 1: how well a blocker has won his present block
};

struct Flight {
  Vec2 from;
  Vec2 to;
  int thrown_tick = 0;
  int arrival_tick = 0;
  std::optional<int> target;  // none for a ball that is thrown away
  bool forward = true;        // false for a pitch
  Vec2 miss;                  // the throw's error, relative to where the target will be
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
  // These are set when the play ends.
  Outcome outcome = Outcome::kUnknown;
  double gain = 0;

  bool over() const { return outcome != Outcome::kUnknown; }
  // An offensive player by his role.
  std::optional<int> Find(std::string_view role) const;
  Vec2 BallPosition() const;

  // Who is running with the ball, if anyone: not a quarterback who may still pass or hand off.
  std::optional<int> Runner() const;
};

// The low-level form of an action: what a player tries to do in one tick.
struct MotorCommand {
  enum class Release { kNone, kHandoff, kPitch, kThrow };

  Vec2 velocity;
  bool blocks = false;  // whether he takes on a defender within reach
  Vec2 push;            // the direction in which he drives that defender
  Release release = Release::kNone;
  std::optional<int> target;    // who is to receive the ball
  std::optional<int> opponent;  // the defender whom a blocker is going for
};

// The standard distributions differ between C++ libraries, so this class has its own, and a seed
// gives the same play everywhere.
class Rng {
 public:
  explicit Rng(uint32_t seed) : engine_(seed) {}

  bool Bernoulli(double chance) { return Uniform() < chance; }
  // Returns a whole number from 0 to `max`.
  int UpTo(int max) { return static_cast<int>(Uniform() * (max + 1)); }
  // Returns a uniform sample between -bound and bound.
  double UniformWithin(double bound) { return bound * (2 * Uniform() - 1); }

 private:
  double Uniform() { return static_cast<double>(engine_()) * 0x1p-32; }

  std::mt19937 engine_;
};

// Returns what an observer would see: positions, velocities and the ball, but no activities.
PerceptualState Perceive(const State& state);

}  // namespace filmroom::rush
