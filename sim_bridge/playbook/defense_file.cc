#include "sim_bridge/playbook/defense_file.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/text.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_syntax.h"

namespace filmroom::sim_bridge {
namespace {

std::vector<rush::Starter> ReadFaced(const ExpressionFile& file, const Expression& list) {
  std::vector<rush::Starter> faced;
  for (const Expression& item : file.List(list, 1, rush::kPlayersPerSide)) {
    const std::span<const Expression> parts = file.List(item, 2, 2);
    const std::string& role = file.Word(parts[0]);
    CheckRole(file, item, role, rush::kRoles);
    if (std::ranges::count(faced, role, &rush::Starter::role) > 0)
      file.Fail(item, "the offense already has a " + role);
    faced.push_back({role, file.Pair(parts[1], rush::kFieldWidthYd / 2)});
  }
  return faced;
}

RushPlayer ReadDefender(const ExpressionFile& file, const Expression& item,
                        const RushDefense& defense) {
  const auto fields = file.ReadFields(item, {":at", ":goal"}, {":moving", ":pace", ":filmed-as"});
  RushPlayer player{
      {file.Word(item.items.front()), file.Pair(*fields.at(":at"), rush::kFieldWidthYd / 2)}};
  const std::string& role = player.starter.role;
  CheckRole(file, item, role, rush::kDefensiveRoles);
  if (std::ranges::any_of(defense.players,
                          [&](const RushPlayer& other) { return other.starter.role == role; }))
    file.Fail(item, "the defense already has a " + role);
  if (player.starter.position.y < 0)
    file.Fail(item, "he is offside: the second number must be 0 or more");
  ReadPlayerFields(file, fields, player);
  return player;
}

RushDefense ReadDefense(const ExpressionFile& file, const Expression& entry,
                        const learner::Knowledge* knowledge) {
  CheckVersion(file, entry, kDefenseFormatVersion);
  const auto fields = file.ReadFields(
      entry, {":version", ":name", ":faced", ":players"},
      {":front", ":coverage", ":team", ":down", ":distance", ":yards-to-goal", ":left-out"});
  const auto text = [&](std::string_view key) {
    return fields.contains(key) ? UnescapedWord(file.Word(*fields.at(key))) : "";
  };
  const auto whole_number = [&](std::string_view key, double max) {
    return fields.contains(key) ? std::optional(Round(file.Number(*fields.at(key), 0, max)))
                                : std::nullopt;
  };
  RushDefense defense{
      text(":name"), text(":front"),           text(":coverage"),
      text(":team"), whole_number(":down", 4), whole_number(":distance", kMaxFileDistanceYd)};
  if (fields.contains(":yards-to-goal"))
    defense.yards_to_goal = file.Number(*fields.at(":yards-to-goal"), 0.1, kMaxFileDistanceYd);
  defense.faced = ReadFaced(file, *fields.at(":faced"));
  for (const Expression& item : file.List(*fields.at(":players"), 1, rush::kPlayersPerSide)) {
    const RushPlayer player = ReadDefender(file, item, defense);
    const std::string fault = knowledge != nullptr ? FaultInGoal(player, defense, *knowledge) : "";
    if (!fault.empty()) file.Fail(item, fault);
    defense.players.push_back(player);
  }
  defense.dropped = ReadLeftOut(file, fields);
  return defense;
}

}  // namespace

std::string ToText(const RushDefense& defense) {
  std::string text = "(rush-defense";
  const auto add = [&](const std::string& key, const std::string& word) {
    if (!word.empty()) text += "\n " + key + " " + word;
  };
  const auto add_text = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) add(key, EscapedWord(value));
  };
  add(":version", std::to_string(kDefenseFormatVersion));
  add(":name", EscapedWord(defense.name));
  add_text(":front", defense.front);
  add_text(":coverage", defense.coverage);
  add_text(":team", defense.team);
  add(":down", defense.down ? std::to_string(*defense.down) : "");
  add(":distance", defense.distance_yd ? std::to_string(*defense.distance_yd) : "");
  add(":yards-to-goal", NumberText(defense.yards_to_goal));
  text += "\n :faced (";
  for (const rush::Starter& starter : defense.faced)
    text += "\n  (" + starter.role + " " + PairText(starter.position) + ")";
  text += ")\n :players (";
  for (const RushPlayer& player : defense.players) text += OpenPlayerText(player) + ")";
  return text + ")" + LeftOutText(defense.dropped) + ")\n";
}

std::vector<RushDefense> ParseDefenses(std::string_view text, const std::string& file,
                                       const learner::Knowledge* knowledge) {
  const ExpressionFile expressions(text, file);
  std::vector<RushDefense> defenses;
  for (const Expression& entry : expressions.entries()) {
    if (expressions.List(entry, 1).front().word != "rush-defense")
      expressions.Fail(entry, "expected (rush-defense ...)");
    defenses.push_back(ReadDefense(expressions, entry, knowledge));
  }
  if (defenses.empty()) throw InputError(file, "it holds no defense");
  return defenses;
}

}  // namespace filmroom::sim_bridge
