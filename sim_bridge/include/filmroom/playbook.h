#pragma once

// Runs the plays of a filmroom export in your own game. docs/hosts.md is the manual.
//
// Places are in yards, in the offense's frame: x to its right of where the ball was snapped, and y
// downfield of the line. A tick is 0.1 s. Bad input throws std::runtime_error, with the cause.

#include <memory>
#include <string>
#include <vector>

namespace filmroom::game {

struct Player {
  std::string role;  // unique; the offense's are those of the play's formation
  bool offense = true;
  double x = 0;
  double y = 0;
  double vx = 0;  // yards a second
  double vy = 0;
};

struct Ball {
  std::string holder;  // a role; empty while the ball is in the air
  double x = 0;
  double y = 0;
  bool dead = false;
};

// How to move a player, for a game that has no verbs of its own. Velocities are in yards a second.
struct Motion {
  // His velocity for the coming step. His inertia and any block that he is in are part of it, so a
  // game need only integrate it.
  double vx = 0;
  double vy = 0;
  // The velocity that he is working up to, for a game with its own inertia and collisions.
  double steer_vx = 0;
  double steer_vy = 0;
  // What the action is directed at: the man to block or to meet, the point to run toward, or where
  // to aim the ball.
  double target_x = 0;
  double target_y = 0;
  std::string target_role = {};  // empty if the target is only a point
};

struct Action {
  std::string role;
  std::string verb;       // such as "stride" or "throwTo"
  std::string direction;  // "N" (downfield), "NE", "E" (right) and so on, or "STOP"
  std::string partner;    // a role, or empty
  double dx = 0;          // the direction as a unit vector; zero for "STOP"
  double dy = 0;
  double pace = 0;  // the speed to work up to, in yards a second; 0 for his fastest
  Motion motion = {};
  bool release = false;  // whether the ball is to leave his hands now, for the motion's target
  double flight_s = 0;   // how long it then takes to get there; 0 for a handoff
};

// What a defender does. In a return, his verb is "runWithBall" or "blockFor".
struct DefensiveAction {
  std::string role;
  std::string verb;     // "rushLane", "coverMan", "dropTo", "fitRun", "spy" or "pursue"
  std::string partner;  // his man's role, or his zone's name
  double x = 0;         // where he wants to be now
  double y = 0;
  double pace = 0;
  Motion motion = {};
};

// A goal line this far away changes nobody's path.
inline constexpr double kFarGoalYd = 100;

struct PlayOptions {
  // Whether left and right change places. Line up in Mirrored(playbook.Formation(play)).
  bool mirror = false;
  // From the line of scrimmage. Receivers stay inside the end line, which is 10 yd beyond.
  double yards_to_goal = kFarGoalYd;
};

// The players' mirror image, in which LG, LWR and LTE exchange roles with RG, RWR and RTE.
std::vector<Player> Mirrored(std::vector<Player> players);

// An exported playbook. Copies share their content, and any number of threads may use it at once.
class Playbook {
 public:
  // An export's folder, or one of its play files.
  explicit Playbook(const std::string& path);

  std::vector<std::string> plays() const;

  // Each design pools the filmed repeats of one call. Its name serves wherever a play's does.
  std::vector<std::string> designs() const;

  // Where the offense stands at the snap.
  std::vector<Player> Formation(const std::string& play) const;

  // The filmed defenses, each named after the play that it faced.
  std::vector<std::string> defenses() const;

  // Where a defense stands against an offense's formation, which need not be the one that it faced.
  std::vector<Player> Alignment(const std::string& defense,
                                const std::vector<Player>& offense) const;

 private:
  friend class Offense;
  friend class Defense;
  struct Content;
  std::shared_ptr<const Content> content_;
};

// One running of one play.
class Offense {
 public:
  Offense(const Playbook& playbook, const std::string& play);
  Offense(const Playbook& playbook, const std::string& play, const PlayOptions& options);
  Offense(Offense&& other) noexcept;
  Offense& operator=(Offense&& other) noexcept;
  ~Offense();

  // Call this once a frame, from the snap on, with both teams. `step_s` is how long the frame will
  // last, from 0 to 1 s. The ball may start with the center, in the air or with the quarterback.
  // Returns an action for each player who has a goal, in the order of the formation.
  std::vector<Action> Step(const std::vector<Player>& players, const Ball& ball, double step_s);

  // A step of one tick.
  std::vector<Action> Decide(const std::vector<Player>& players, const Ball& ball);

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

// One running of one defense.
class Defense {
 public:
  // `offense` is its formation at the snap, with the roles that Step will be given. The
  // defense flips by itself to face a mirrored formation.
  Defense(const Playbook& playbook, const std::string& defense, const std::vector<Player>& offense,
          double yards_to_goal = kFarGoalYd);
  Defense(Defense&& other) noexcept;
  Defense& operator=(Defense&& other) noexcept;
  ~Defense();

  // Call this as you would Offense::Step. The quarterback's role must be "QB".
  // Returns an action for each defender, in the order of the alignment.
  std::vector<DefensiveAction> Step(const std::vector<Player>& players, const Ball& ball,
                                    double step_s);

  // A step of one tick.
  std::vector<DefensiveAction> Decide(const std::vector<Player>& players, const Ball& ball);

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace filmroom::game
