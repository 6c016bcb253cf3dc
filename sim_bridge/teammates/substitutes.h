#pragma once

// Assigns drivers to players by role, unit or side, as `simulate --drive` and `--teammate` ask.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sim_bridge/teammates/drivers.h"

namespace filmroom::sim_bridge {

// The players whose usual behavior is replaced by a driver. It can be called as a Lineup, from any
// number of threads.
class Substitutes {
 public:
  // A loader throws InputError if there is no teammate of that name.
  using TeammateLoader = std::function<Teammate(const std::string& name)>;

  // The knowledge must outlive it.
  Substitutes(TeammateLoader loader, const learner::Knowledge& knowledge);

  // Has a teammate drive the roles that he was trained on. A filmed defender's role selects his
  // whole unit, because Rush's defenders are named only by unit.
  void AddTeammate(const std::string& name);

  // `who` is a role, a unit or a side. `how` is a teammate's name, `random`, a goal, or a script
  // such as `(script ((0 -5) (8 -5)) (stand))`. A later call overrides an earlier one.
  // Throws InputError if either argument is invalid.
  void SetDriver(const std::string& who, const std::string& how);

  bool empty() const { return drivers_.empty(); }

  // Throws InputError for a goal that does not suit the player or the play.
  void operator()(Down& down) const;

 private:
  using DriverMaker = std::function<Driver(const Down&, int player)>;

  const Teammate& Find(const std::string& name);
  DriverMaker ParseDriver(const std::string& how);

  TeammateLoader loader_;
  const learner::Knowledge& knowledge_;
  std::map<std::string, Teammate> teammates_;
  std::vector<std::pair<std::string, DriverMaker>> drivers_;
};

// Throws InputError unless it is a role, a unit or a side.
void CheckRoleSelector(const std::string& who);

}  // namespace filmroom::sim_bridge
