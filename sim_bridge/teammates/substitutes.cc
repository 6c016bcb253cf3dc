#include "sim_bridge/teammates/substitutes.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "sim_bridge/playbook/checks.h"

namespace filmroom::sim_bridge {
namespace {

Goal ParseGoal(const ExpressionFile& file, const Expression& item) {
  const std::span<const Expression> words = file.List(item, 1);
  Goal goal{file.Word(words.front())};
  for (const Expression& word : words.subspan(1)) goal.arguments.push_back(file.Word(word));
  return goal;
}

rush::Instruction ParseScript(const ExpressionFile& file, const Expression& item) {
  constexpr size_t kMaxPoints = 16;
  constexpr double kMaxDistanceYd = 120;
  const std::span<const Expression> parts = file.List(item, 3, 3);
  const std::optional<rush::Action> then = rush::ActionOf(ParseGoal(file, parts[2]));
  if (!then) file.Fail(item, "Rush has no such action; check its name and its argument");
  rush::Instruction script{.then = *then};
  for (const Expression& point : file.List(parts[1], 0, kMaxPoints))
    script.via.push_back(file.Pair(point, kMaxDistanceYd));
  return script;
}

}  // namespace

void CheckRoleSelector(const std::string& who) {
  const auto is = [&](std::string_view word) { return Lowercase(who) == word; };
  if (UnitOf(who).empty() &&
      std::ranges::none_of(std::array{"offense", "defense", "back", "line", "end", "wide"}, is))
    throw InputError(
        who, "expected a role, offense, defense, or a unit: QB back line end wide DL LB CB S");
}

Substitutes::Substitutes(TeammateLoader loader, const learner::Knowledge& knowledge)
    : loader_(std::move(loader)), knowledge_(knowledge) {}

const Teammate& Substitutes::Find(const std::string& name) {
  const auto known = teammates_.find(name);
  return (known != teammates_.end() ? known : teammates_.emplace(name, loader_(name)).first)
      ->second;
}

void Substitutes::AddTeammate(const std::string& name) {
  for (const std::string& role : Find(name).roles) {
    const std::string_view unit = UnitOf(role);
    const bool filmed_defender =
        std::ranges::count(std::array{"DL", "LB", "CB", "S"}, unit) > 0 && !role.starts_with(unit);
    SetDriver(filmed_defender ? std::string(unit) : role, name);
  }
}

void Substitutes::SetDriver(const std::string& who, const std::string& how) {
  CheckRoleSelector(who);
  drivers_.emplace_back(who, ParseDriver(how));
}

Substitutes::DriverMaker Substitutes::ParseDriver(const std::string& how) {
  if (how == "random")
    return [](const Down& down, int player) { return AtRandom(down.seed() + 1 + player); };
  if (!how.starts_with('('))
    return [driver = ByCases(Find(how))](const Down& /*down*/, int /*player*/) { return driver; };
  const ExpressionFile file(how, how);
  const Expression& item = file.entries().front();
  if (file.entries().size() > 1) file.Fail(item, "expected one goal or script");
  if (file.List(item, 1).front().word == "script")
    return [driver = ByScript(ParseScript(file, item))](const Down& /*down*/, int /*player*/) {
      return driver;
    };
  return [how, goal = ParseGoal(file, item), this](const Down& down, int player) {
    const std::string fault =
        FaultInGoal({{down.state().players[player].role}, goal}, down.play(), knowledge_);
    if (!fault.empty()) throw InputError(how, fault);
    return BySkill(goal, knowledge_);
  };
}

void Substitutes::operator()(Down& down) const {
  const std::vector<RushPlayer>& offense = down.play().players;
  for (const auto& [who, make_driver] : drivers_) {
    for (int i = 0; i < Count(down.state().players); ++i) {
      const rush::Player& player = down.state().players[i];
      const bool filmed = i < Count(offense) && !offense[i].filmed_role.empty();
      // The filmed role is matched, because a fourth receiver may have Rush's role FB without being
      // a back.
      if (MatchesRole(who, filmed ? offense[i].filmed_role : player.role, player.side) ||
          Uppercase(who) == player.role)
        down.Drive(i, make_driver(down, i));
    }
  }
}

}  // namespace filmroom::sim_bridge
