#include "sim_bridge/playbook/play_file.h"

#include <algorithm>
#include <map>

#include "data/model/error.h"
#include "data/model/expression.h"
#include "data/model/text.h"
#include "sim_bridge/playbook/checks.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kFastestYdPerS = 10;
constexpr double kFarthestYd = 120;
constexpr size_t kMostPoints = 16;
constexpr size_t kMostWords = 32;

std::string PairText(Vec2 pair) {
  return "(" + NumberText(pair.x) + " " + NumberText(pair.y) + ")";
}

std::string PlayerText(const RushPlayer& player) {
  std::string text = "\n  (" + player.starter.role + " :at " + PairText(player.starter.position);
  if (player.starter.velocity != Vec2{}) text += " :moving " + PairText(player.starter.velocity);
  if (player.pace_yd_per_s) text += " :pace " + NumberText(*player.pace_yd_per_s);
  if (!player.filmed_role.empty()) {
    text += " :filmed-as (" + EscapedWord(player.filmed_role) + " " +
            EscapedWord(player.filmed_player) + ")";
  }
  if (!player.goal.name.empty()) text += "\n    :goal " + ToText(player.goal);
  std::string points;
  for (const Vec2 point : player.instruction.via) points += " " + PairText(point);
  text += points.empty() ? "\n   " : "\n    :via (" + points.substr(1) + ")";
  return text + " :then " + ToText(WordsOf(player.instruction.then)) + ")";
}

class PlayReader {
 public:
  PlayReader(const ExpressionFile& file, const learner::Knowledge* knowledge)
      : file_(file), knowledge_(knowledge) {}

  // As in (formation pro (QB (0 -2)) ...): places for the plays after it that give none.
  void ReadFormation(const Expression& entry) {
    const std::span<const Expression> items = file_.List(entry, 2);
    auto& places = formations_[file_.Word(items[1])];
    for (const Expression& item : items.subspan(2)) {
      const std::span<const Expression> parts = file_.List(item, 2, 2);
      places[file_.Word(parts[0])] = Place(parts[1]);
    }
  }

  RushPlay ReadPlay(const Expression& entry) {
    CheckVersion(entry);
    auto fields = file_.ReadFields(entry, {":version", ":name", ":formation", ":players"},
                                   {":variant", ":yards-to-goal", ":left-out"});
    RushPlay play{.name = UnescapedWord(file_.Word(*fields[":name"])),
                  .formation = file_.Word(*fields[":formation"])};
    if (fields.contains(":variant")) play.variant = file_.Word(*fields[":variant"]);
    if (fields.contains(":yards-to-goal"))
      play.yards_to_goal = file_.Number(*fields[":yards-to-goal"], 0.1, kFarthestYd);
    const std::span<const Expression> items =
        file_.List(*fields[":players"], 1, rush::kPlayersASide);
    for (const Expression& item : items) play.players.push_back(ReadPlayer(item, play));
    if (!Has(play, "QB")) file_.Fail(entry, "the play has no QB");
    for (size_t i = 0; i < items.size(); ++i) {
      const RushPlayer& player = play.players[i];
      std::vector<std::string> named = player.goal.arguments;
      std::erase_if(named, [](const std::string& word) {
        return std::ranges::count(rush::kRoles, word) == 0;
      });
      named.push_back(player.instruction.then.partner);
      for (const std::string& role : named) {
        if (!role.empty() && !Has(play, role)) file_.Fail(items[i], "the play has no " + role);
      }
      const std::string fault = knowledge_ != nullptr ? FaultInGoal(player, play, *knowledge_) : "";
      if (!fault.empty()) file_.Fail(items[i], fault);
    }
    if (!fields.contains(":left-out")) return play;
    for (const Expression& item : file_.List(*fields[":left-out"])) {
      const Goal words = Words(item);
      DroppedPlayer& dropped = play.dropped.emplace_back(DroppedPlayer{UnescapedWord(words.name)});
      for (const std::string& word : words.arguments)
        dropped.reason.append(dropped.reason.empty() ? "" : " ").append(word);
    }
    return play;
  }

 private:
  static bool Has(const RushPlay& play, const std::string& role) {
    return std::ranges::any_of(play.players,
                               [&](const RushPlayer& p) { return p.starter.role == role; });
  }

  // First of all, because a later version may have fields that this one does not know.
  void CheckVersion(const Expression& entry) const {
    const auto key = std::ranges::find(entry.items, ":version", &Expression::word);
    if (entry.items.end() - key > 1 && file_.Number(key[1], 1, 1e6) != kPlayFormatVersion)
      file_.Fail(*key, "this play is in a later format; upgrade filmroom to read it");
  }

  Vec2 Place(const Expression& item) const {
    const Vec2 place = file_.Pair(item, rush::kFieldWidthYd / 2);
    if (place.y > 0) file_.Fail(item, "he is offside: the second number must be 0 or less");
    return place;
  }

  Goal Words(const Expression& item) const {
    const std::span<const Expression> items = file_.List(item, 1, kMostWords);
    Goal words{file_.Word(items.front())};
    for (const Expression& word : items.subspan(1)) words.arguments.push_back(file_.Word(word));
    return words;
  }

  RushPlayer ReadPlayer(const Expression& item, const RushPlay& play) {
    auto fields = file_.ReadFields(
        item, {}, {":at", ":moving", ":pace", ":filmed-as", ":goal", ":via", ":then"});
    const std::string& role = file_.Word(item.items.front());
    if (std::ranges::count(rush::kRoles, role) == 0)
      file_.Fail(item, role + " is not one of QB RB FB LG C RG LWR RWR LTE RTE");
    if (Has(play, role)) file_.Fail(item, "the play already has a " + role);
    const auto& places = formations_[play.formation];
    if (!fields.contains(":at") && !places.contains(role)) file_.Fail(item, ":at is missing");

    RushPlayer player{{role, fields.contains(":at") ? Place(*fields[":at"]) : places.at(role)}};
    if (fields.contains(":moving"))
      player.starter.velocity = file_.Pair(*fields[":moving"], kFastestYdPerS);
    if (fields.contains(":pace"))
      player.pace_yd_per_s = file_.Number(*fields[":pace"], 1, kFastestYdPerS);
    if (fields.contains(":goal")) player.goal = Words(*fields[":goal"]);
    if (fields.contains(":filmed-as")) {
      const std::span<const Expression> names = file_.List(*fields[":filmed-as"], 2, 2);
      player.filmed_role = UnescapedWord(file_.Word(names[0]));
      player.filmed_player = UnescapedWord(file_.Word(names[1]));
    }
    if (fields.contains(":via")) {
      for (const Expression& point : file_.List(*fields[":via"], 0, kMostPoints))
        player.instruction.via.push_back(file_.Pair(point, kFarthestYd));
    }
    if (fields.contains(":then")) {
      const Goal words = Words(*fields[":then"]);
      const std::optional<rush::Action> action = rush::ActionOf(words);
      if (!action)
        file_.Fail(*fields[":then"],
                   "Rush has no action " + ToText(words) + "; check its name and its argument");
      player.instruction.then = *action;
    }
    return player;
  }

  const ExpressionFile& file_;
  const learner::Knowledge* knowledge_;
  std::map<std::string, std::map<std::string, Vec2>> formations_;
};

}  // namespace

std::string ToText(const RushPlay& play) {
  std::string text = "(rush-play\n :version " + std::to_string(kPlayFormatVersion) + "\n :name " +
                     EscapedWord(play.name) + "\n :variant " + play.variant + "\n :formation " +
                     play.formation + "\n :yards-to-goal " + NumberText(play.yards_to_goal) +
                     "\n :players (";
  for (const RushPlayer& player : play.players) text += PlayerText(player);
  text += ")\n :left-out (";
  for (const DroppedPlayer& player : play.dropped)
    text += "\n  (" + EscapedWord(player.filmed_role) + " " + player.reason + ")";
  return text + "))\n";
}

std::vector<RushPlay> ParsePlays(std::string_view text, const std::string& file,
                                 const learner::Knowledge* knowledge) {
  const ExpressionFile expressions(text, file);
  PlayReader reader(expressions, knowledge);
  std::vector<RushPlay> plays;
  for (const Expression& entry : expressions.entries()) {
    const std::string& kind = expressions.List(entry, 1).front().word;
    if (kind == "formation") {
      reader.ReadFormation(entry);
    } else if (kind == "rush-play") {
      plays.push_back(reader.ReadPlay(entry));
    } else {
      expressions.Fail(entry, "expected (rush-play ...) or (formation ...)");
    }
  }
  if (plays.empty()) throw InputError(file, "it holds no play");
  return plays;
}

std::vector<RushPlay> ReadPlayFile(const std::filesystem::path& path,
                                   const learner::Knowledge* knowledge) {
  return ParsePlays(ReadTextFile(path, kMostExpressionBytes), path, knowledge);
}

}  // namespace filmroom::sim_bridge
