#include "sim_bridge/playbook/play_syntax.h"

#include <algorithm>

#include "data/base/text.h"

namespace filmroom::sim_bridge {

std::string PairText(Vec2 pair) {
  return "(" + NumberText(pair.x) + " " + NumberText(pair.y) + ")";
}

std::string OpenPlayerText(const RushPlayer& player) {
  std::string text = "\n  (" + player.starter.role + " :at " + PairText(player.starter.position);
  if (player.starter.velocity != Vec2{}) text += " :moving " + PairText(player.starter.velocity);
  if (player.pace_yd_per_s) text += " :pace " + NumberText(*player.pace_yd_per_s);
  if (!player.filmed_role.empty()) {
    text += " :filmed-as (" + EscapedWord(player.filmed_role) + " " +
            EscapedWord(player.filmed_player) + ")";
  }
  if (!player.goal.name.empty()) text += "\n    :goal " + ToText(player.goal);
  return text;
}

std::string LeftOutText(std::span<const DroppedPlayer> dropped) {
  std::string text = "\n :left-out (";
  for (const DroppedPlayer& player : dropped)
    text += "\n  (" + EscapedWord(player.filmed_role) + " " + player.reason + ")";
  return text + ")";
}

void CheckVersion(const ExpressionFile& file, const Expression& entry, int version) {
  const auto key = std::ranges::find(entry.items, ":version", &Expression::word);
  if (entry.items.end() - key > 1 && file.Number(key[1], 1, 1e6) != version)
    file.Fail(*key, "this play is in a later format; upgrade filmroom to read it");
}

void CheckRole(const ExpressionFile& file, const Expression& item, const std::string& role,
               std::span<const std::string_view> roles) {
  if (std::ranges::count(roles, role) > 0) return;
  std::string cause = role + " is not one of";
  for (const std::string_view known : roles) cause.append(" ").append(known);
  file.Fail(item, cause);
}

Goal ReadWords(const ExpressionFile& file, const Expression& item) {
  constexpr size_t kMaxWords = 32;
  const std::span<const Expression> items = file.List(item, 1, kMaxWords);
  Goal words{file.Word(items.front())};
  for (const Expression& word : items.subspan(1)) words.arguments.push_back(file.Word(word));
  return words;
}

void ReadPlayerFields(const ExpressionFile& file, const ExpressionFile::Fields& fields,
                      RushPlayer& player) {
  constexpr double kMaxSpeedYdPerS = 10;
  if (fields.contains(":moving"))
    player.starter.velocity = file.Pair(*fields.at(":moving"), kMaxSpeedYdPerS);
  if (fields.contains(":pace"))
    player.pace_yd_per_s = file.Number(*fields.at(":pace"), 1, kMaxSpeedYdPerS);
  if (fields.contains(":goal")) player.goal = ReadWords(file, *fields.at(":goal"));
  if (fields.contains(":filmed-as")) {
    const std::span<const Expression> names = file.List(*fields.at(":filmed-as"), 2, 2);
    player.filmed_role = UnescapedWord(file.Word(names[0]));
    player.filmed_player = UnescapedWord(file.Word(names[1]));
  }
}

std::vector<DroppedPlayer> ReadLeftOut(const ExpressionFile& file,
                                       const ExpressionFile::Fields& fields) {
  std::vector<DroppedPlayer> all;
  if (!fields.contains(":left-out")) return all;
  for (const Expression& item : file.List(*fields.at(":left-out"))) {
    const Goal words = ReadWords(file, item);
    DroppedPlayer& dropped = all.emplace_back(DroppedPlayer{UnescapedWord(words.name)});
    for (const std::string& word : words.arguments)
      dropped.reason.append(dropped.reason.empty() ? "" : " ").append(word);
  }
  return all;
}

}  // namespace filmroom::sim_bridge
