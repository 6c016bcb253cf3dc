#include "pipeline/report/play_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "labeling/scouting/formation_shape.h"
#include "labeling/scouting/situation.h"

namespace filmroom::report {
namespace {

// A scheme says where it is aimed, so "middle" would add nothing to "inside zone" and would
// contradict "toss", whose runner has only cut back.
std::string RunHeadline(const PlayCall& call) {
  const bool middle = call.side == Flank::kMiddle;
  const std::string_view side = middle ? "" : Name(call.side);
  if (call.scheme.empty()) return middle ? "inside run" : Joined({"run", side});
  if (call.scheme == "jet") return Joined({"jet sweep", side});
  return call.scheme == "sneak" ? "QB sneak" : Joined({call.scheme, side});
}

// A listed play has no other player than the one who was thrown to.
const PlayerChart* TargetOf(const Chart& chart) {
  if (chart.players.size() == 1) return chart.players.data();
  const auto target = std::ranges::find(chart.players, BallPlayerOf(chart), &PlayerChart::player);
  return target == chart.players.end() ? nullptr : &*target;
}

std::string PassHeadline(const Chart& chart) {
  const std::vector<std::string_view> zone = Split(chart.call.pass_zone, ' ');
  if (zone.size() != 2) return Joined({"pass", chart.call.pass_zone});
  const std::string_view depth = zone[0];
  const std::string_view side = zone[1];
  const bool middle = side == "middle";
  if (depth != "behind") return Joined({depth, "pass", side});
  const PlayerChart* target = TargetOf(chart);
  if (target != nullptr && target->route == "screen")
    return middle ? "middle screen" : Joined({"screen", side});
  if (middle) return "checkdown";
  const bool to_back = target != nullptr && labeling::IsBackRole(target->role);
  return Joined({to_back ? "swing pass" : "quick pass", side});
}

}  // namespace

std::string Joined(std::initializer_list<std::string_view> words, std::string_view separator) {
  std::string joined;
  for (const std::string_view word : words) {
    if (!word.empty()) joined.append(joined.empty() ? "" : separator).append(word);
  }
  return joined;
}

std::string Spaced(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string Headline(const Play& play) {
  const PlayCall& call = play.chart.call;
  if (call.type == PlayType::kRun) return RunHeadline(call);
  if (call.type == PlayType::kPass)
    return Joined({call.play_action == true ? "play-action" : "", PassHeadline(play.chart)});
  if (call.type == PlayType::kKick)
    return call.kick == Kick::kUnknown ? "kick" : Spaced(Name(call.kick));
  if (play.tags.row_only) return play.tags.mark == PlayMark::kNoPlay ? "no play" : "";
  return play.chart.formation.name.empty() ? "no play" : "play not charted";
}

std::string FormationName(const Play& play) {
  return play.tags.staff_formation.empty() ? play.chart.formation.name : play.tags.staff_formation;
}

std::string CallName(const Play& play) {
  return play.tags.staff_play.empty() ? Headline(play) : play.tags.staff_play;
}

std::string DownName(int down) {
  return std::array{"Try", "1st", "2nd", "3rd", "4th"}.at(std::clamp(down, 0, 4));
}

std::string Situation(const Play& play) {
  const Tags& tags = play.tags;
  if (!tags.down) return "";
  // Hudl gives the first snap of a possession down 0, as it does a try.
  const int down = play.chart.call.type == PlayType::kKick ? *tags.down : std::max(*tags.down, 1);
  return Joined({DownName(down), tags.distance ? std::to_string(*tags.distance) : ""}, " & ");
}

std::string BallOn(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  return labeling::YardLineText(*play.chart.yards_to_goal, FieldOf(play.field));
}

std::string Result(Outcome outcome, std::optional<double> gain) {
  if (outcome == Outcome::kIncomplete) return "incomplete";
  if (outcome == Outcome::kInterception) return "intercepted";
  std::string yards;
  if (gain) yards = Round(*gain) == 0 ? "no gain" : fmt::format("{:+}", Round(*gain));
  return Joined({outcome == Outcome::kRush ? "run" : Name(outcome), yards}, ", ");
}

std::string Result(const Play& play) {
  using enum PlayResult;
  const PlayResult effect = play.tags.mark == PlayMark::kFumble ? kFumble : play.tags.result;
  const bool worth_saying = effect == kPenalty || effect == kFumble || effect == kSafety;
  return Joined({Result(play.chart.outcome, play.chart.gain), worth_saying ? Name(effect) : "",
                 play.tags.result == kTouchdown ? "TD" : ""},
                ", ");
}

std::string CarrierName(const Play& play, const PlaySummary& summary) {
  const std::string& typed = play.tags.staff_carrier;
  if (!typed.empty() && !ParseNumber(typed)) return typed;
  const std::string& jersey = typed.empty() ? summary.ball_jersey : typed;
  std::string known = Joined({jersey.empty() ? "" : "#" + jersey, summary.ball_name});
  if (!known.empty() || summary.ball_player.empty()) return known;
  return play.origin.from_table() ? "player " + summary.ball_player : summary.ball_role;
}

std::string DefenseName(std::string_view formation, std::string_view call) {
  // The published names count each row of defenders. A coach counts the front, and names the rest.
  static const std::map<std::string_view, std::string_view> kWords = {
      {"23", "2-3 one-high"},
      {"31", "3-1 two-high"},
      {"2222", "2-2 two-high"},
      {"2231", "2-2 nickel"},
      {"two-man", "Cover 2 man"},
      {"sky-left", "Cover 3 sky left"},
      {"sky-right", "Cover 3 sky right"},
      {"robber", "Cover 1 robber"},
      {"nose-drop", "Cover 2, nose drops"},
      {"double-a-gap", "double A-gap blitz"},
      {"mike-blitz", "Mike blitz"},
      {"cover-0", "Cover 0 blitz"}};
  const auto words = [](std::string_view name) {
    if (kWords.contains(name)) return std::string(kWords.at(name));
    std::string spaced(name);
    std::ranges::replace(spaced, '-', ' ');
    if (spaced.starts_with("cover ")) spaced[0] = 'C';
    return spaced;
  };
  return Joined({words(formation), words(call)}, ", ");
}

std::string GameAndNumber(const Play& play) {
  return Joined(
      {play.tags.game, play.tags.number ? "play " + std::to_string(*play.tags.number) : ""}, ", ");
}

std::vector<std::pair<std::string, std::string>> Facts(const Play& play) {
  const Chart& chart = play.chart;
  const auto ball_player =
      std::ranges::find(chart.players, BallPlayerOf(chart), &PlayerChart::player);
  std::vector<std::pair<std::string, std::string>> facts = {
      {"Offense", play.tags.team},
      {"Down", Situation(play)},
      {"Ball on", BallOn(play)},
      {"Hash", std::string(Name(chart.hash))},
      {"Formation", FormationName(play)},
      {"Personnel", chart.formation.personnel},
      {"Front", Joined({chart.front.name, Name(chart.front.alignment)}, " ")},
      {"Techniques", chart.front.techniques},
      {"Ball to", ball_player == chart.players.end()
                      ? ""
                      : Joined({ball_player->role, ball_player->route}, ", ")},
      {"Result", Result(play)}};
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

}  // namespace filmroom::report
