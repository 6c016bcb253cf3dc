#include "sim_bridge/playbook/play_file.h"

#include <algorithm>
#include <map>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_syntax.h"

namespace filmroom::sim_bridge {
namespace {

constexpr size_t kMaxPoints = 16;

std::string PlayerText(const RushPlayer& player) {
  std::string text = OpenPlayerText(player);
  std::string points;
  for (const Vec2 point : player.instruction.via) points += " " + PairText(point);
  text += points.empty() ? "\n   " : "\n    :via (" + points.substr(1) + ")";
  return text + " :then " + ToText(WordsOf(player.instruction.then)) + ")";
}

class PlayReader {
 public:
  PlayReader(const ExpressionFile& file, const learner::Knowledge* knowledge)
      : file_(file), knowledge_(knowledge) {}

  // Reads an entry such as (formation pro (QB (0 -2)) ...), which gives default positions to the
  // plays after it.
  void ReadFormation(const Expression& entry) {
    const std::span<const Expression> items = file_.List(entry, 2);
    auto& places = formations_[file_.Word(items[1])];
    for (const Expression& item : items.subspan(2)) {
      const std::span<const Expression> parts = file_.List(item, 2, 2);
      places[file_.Word(parts[0])] = Place(parts[1]);
    }
  }

  RushPlay ReadPlay(const Expression& entry) {
    CheckVersion(file_, entry, kPlayFormatVersion);
    auto fields = file_.ReadFields(entry, {":version", ":name", ":formation", ":players"},
                                   {":variant", ":yards-to-goal", ":left-out"});
    RushPlay play{.name = UnescapedWord(file_.Word(*fields[":name"])),
                  .formation = file_.Word(*fields[":formation"])};
    if (fields.contains(":variant")) play.variant = file_.Word(*fields[":variant"]);
    if (fields.contains(":yards-to-goal"))
      play.yards_to_goal = file_.Number(*fields[":yards-to-goal"], 0.1, kMaxFileDistanceYd);
    const std::span<const Expression> items =
        file_.List(*fields[":players"], 1, rush::kPlayersPerSide);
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
    play.dropped = ReadLeftOut(file_, fields);
    return play;
  }

 private:
  static bool Has(const RushPlay& play, const std::string& role) {
    return std::ranges::any_of(play.players,
                               [&](const RushPlayer& p) { return p.starter.role == role; });
  }

  Vec2 Place(const Expression& item) const {
    const Vec2 place = file_.Pair(item, rush::kFieldWidthYd / 2);
    if (place.y > 0) file_.Fail(item, "he is offside: the second number must be 0 or less");
    return place;
  }

  RushPlayer ReadPlayer(const Expression& item, const RushPlay& play) {
    auto fields = file_.ReadFields(
        item, {}, {":at", ":moving", ":pace", ":filmed-as", ":goal", ":via", ":then"});
    const std::string& role = file_.Word(item.items.front());
    CheckRole(file_, item, role, rush::kRoles);
    if (Has(play, role)) file_.Fail(item, "the play already has a " + role);
    const auto& places = formations_[play.formation];
    if (!fields.contains(":at") && !places.contains(role)) file_.Fail(item, ":at is missing");

    RushPlayer player{{role, fields.contains(":at") ? Place(*fields[":at"]) : places.at(role)}};
    ReadPlayerFields(file_, fields, player);
    if (fields.contains(":via")) {
      for (const Expression& point : file_.List(*fields[":via"], 0, kMaxPoints))
        player.instruction.via.push_back(file_.Pair(point, kMaxFileDistanceYd));
    }
    if (fields.contains(":then")) {
      const Goal words = ReadWords(file_, *fields[":then"]);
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
  return text + ")" + LeftOutText(play.dropped) + ")\n";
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
  return ParsePlays(ReadTextFile(path, kMaxExpressionBytes), path, knowledge);
}

}  // namespace filmroom::sim_bridge
