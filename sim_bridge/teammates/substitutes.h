#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sim_bridge/teammates/drivers.h"

namespace filmroom::sim_bridge {

// Who is driven otherwise than the play and the defense would have it. It is a Lineup, and any
// number of threads may call it.
class Substitutes {
 public:
  // Throws InputError if there is none of that name.
  using Finder = std::function<Teammate(const std::string& name)>;

  // The knowledge must outlive it.
  Substitutes(Finder finder, const learner::Knowledge& knowledge);

  // Fields a teammate in the roles that he has watched. Of a defender's, Rush has only the unit.
  void Field(const std::string& name);

  // `who` is a role, a unit or a side. `how` is a teammate's name, `random`, a goal, or a script
  // such as `(script ((0 -5) (8 -5)) (stand))`. Later orders overrule earlier ones.
  // Throws InputError if either cannot be understood.
  void Order(const std::string& who, const std::string& how);

  bool empty() const { return orders_.empty(); }

  // Throws InputError for a goal that does not suit the player or the play.
  void operator()(Down& down) const;

 private:
  using DriverMaker = std::function<Driver(const Down&, int player)>;

  const Teammate& Find(const std::string& name);
  DriverMaker Understand(const std::string& how);

  Finder finder_;
  const learner::Knowledge& knowledge_;
  std::map<std::string, Teammate> teammates_;
  std::vector<std::pair<std::string, DriverMaker>> orders_;
};

// Throws InputError unless it is a role, a unit or a side.
void CheckWho(const std::string& who);

}  // namespace filmroom::sim_bridge
