#pragma once

// Runs the plays of a filmroom export in your own game. docs/playbook.md is the manual.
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

struct Action {
  std::string role;
  std::string verb;       // such as "stride" or "throwTo"
  std::string direction;  // "N" (downfield), "NE", "E" (right) and so on, or "STOP"
  std::string partner;    // a role, or empty
  double dx = 0;          // the direction as a unit vector; zero for "STOP"
  double dy = 0;
  double pace = 0;  // the speed to work up to, in yards a second; 0 for his fastest
};

// What a defender does for one tick. A game that has no verbs of its own can steer him to (x, y).
struct DefensiveAction {
  std::string role;
  std::string verb;     // "rushLane", "coverMan", "dropTo", "fitRun", "spy" or "pursue"
  std::string partner;  // his man's role, or his zone's name
  double x = 0;         // where he wants to be now
  double y = 0;
  double pace = 0;
};

// An exported playbook. Copies share their content, and any number of threads may use it at once.
class Playbook {
 public:
  // An export's folder, or one of its play files.
  explicit Playbook(const std::string& path);

  std::vector<std::string> plays() const;

  // Where the offense stands at the snap. The QB has the ball.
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
  Offense(Offense&& other) noexcept;
  Offense& operator=(Offense&& other) noexcept;
  ~Offense();

  // Call this once a tick, from the snap on, with both teams.
  // Returns an action for each player who has a goal, in the order of the formation.
  std::vector<Action> Decide(const std::vector<Player>& players, const Ball& ball);

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

// One running of one defense.
class Defense {
 public:
  // `offense` is its formation at the snap, with the roles that Decide will be given.
  Defense(const Playbook& playbook, const std::string& defense, const std::vector<Player>& offense);
  Defense(Defense&& other) noexcept;
  Defense& operator=(Defense&& other) noexcept;
  ~Defense();

  // Call this once a tick, from the snap on, with both teams. The quarterback's role must be "QB".
  // Returns an action for each defender, in the order of the alignment.
  std::vector<DefensiveAction> Decide(const std::vector<Player>& players, const Ball& ball);

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace filmroom::game
