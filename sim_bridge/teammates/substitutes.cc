#include "sim_bridge/teammates/substitutes.h"

#include <algorithm>

#include "data/model/error.h"
#include "data/model/expression.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "sim_bridge/playbook/checks.h"

namespace filmroom::sim_bridge {
namespace {

Goal WordsIn(const ExpressionFile& file, const Expression& item) {
  const std::span<const Expression> words = file.List(item, 1);
  Goal goal{file.Word(words.front())};
  for (const Expression& word : words.subspan(1)) goal.arguments.push_back(file.Word(word));
  return goal;
}

rush::Instruction ScriptIn(const ExpressionFile& file, const Expression& item) {
  constexpr size_t kMostPoints = 16;
  constexpr double kFarthestYd = 120;
  const std::span<const Expression> parts = file.List(item, 3, 3);
  const std::optional<rush::Action> then = rush::ActionOf(WordsIn(file, parts[2]));
  if (!then) file.Fail(item, "Rush has no such action; check its name and its argument");
  rush::Instruction script{.then = *then};
  for (const Expression& point : file.List(parts[1], 0, kMostPoints))
    script.via.push_back(file.Pair(point, kFarthestYd));
  return script;
}

}  // namespace

void CheckWho(const std::string& who) {
  const auto is = [&](std::string_view word) { return Lowercase(who) == word; };
  if (UnitOf(who).empty() &&
      std::ranges::none_of(std::array{"offense", "defense", "back", "line", "end", "wide"}, is))
    throw InputError(
        who, "expected a role, offense, defense, or a unit: QB back line end wide DL LB CB S");
}

Substitutes::Substitutes(Finder finder, const learner::Knowledge& knowledge)
    : finder_(std::move(finder)), knowledge_(knowledge) {}

const Teammate& Substitutes::Find(const std::string& name) {
  const auto known = teammates_.find(name);
  return (known != teammates_.end() ? known : teammates_.emplace(name, finder_(name)).first)
      ->second;
}

void Substitutes::Field(const std::string& name) {
  for (const std::string& role : Find(name).roles) {
    const std::string_view unit = UnitOf(role);
    const bool filmed_defender =
        std::ranges::count(std::array{"DL", "LB", "CB", "S"}, unit) > 0 && !role.starts_with(unit);
    Order(filmed_defender ? std::string(unit) : role, name);
  }
}

void Substitutes::Order(const std::string& who, const std::string& how) {
  CheckWho(who);
  orders_.emplace_back(who, Understand(how));
}

Substitutes::DriverMaker Substitutes::Understand(const std::string& how) {
  if (how == "random")
    return [](const Down& down, int player) { return AtRandom(down.luck() + 1 + player); };
  if (!how.starts_with('('))
    return [driver = ByCases(Find(how))](const Down& /*down*/, int /*player*/) { return driver; };
  const ExpressionFile file(how, how);
  const Expression& item = file.entries().front();
  if (file.entries().size() > 1) file.Fail(item, "expected one goal or script");
  if (file.List(item, 1).front().word == "script")
    return [driver = ByScript(ScriptIn(file, item))](const Down& /*down*/, int /*player*/) {
      return driver;
    };
  return [how, goal = WordsIn(file, item), this](const Down& down, int player) {
    const std::string fault =
        FaultInGoal({{down.state().players[player].role}, goal}, down.play(), knowledge_);
    if (!fault.empty()) throw InputError(how, fault);
    return BySkill(goal, knowledge_);
  };
}

void Substitutes::operator()(Down& down) const {
  const std::vector<RushPlayer>& offense = down.play().players;
  for (const auto& [who, make_driver] : orders_) {
    for (int i = 0; i < Count(down.state().players); ++i) {
      const rush::Player& player = down.state().players[i];
      const bool filmed = i < Count(offense) && !offense[i].filmed_role.empty();
      // A fourth receiver may be Rush's FB, but is no back.
      if (Names(who, filmed ? offense[i].filmed_role : player.role, player.side) ||
          Uppercase(who) == player.role)
        down.Drive(i, make_driver(down, i));
    }
  }
}

}  // namespace filmroom::sim_bridge
