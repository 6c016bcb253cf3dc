#include "pipeline/report/play_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "labeling/scouting/situation.h"

namespace filmroom::report {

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
  if (call.type == PlayType::kRun)
    return Joined({call.scheme.empty() ? "run" : call.scheme, Name(call.side)});
  if (call.type == PlayType::kPass)
    return Joined({call.play_action == true ? "play-action" : "", "pass", call.pass_zone});
  if (call.type == PlayType::kKick)
    return call.kick == Kick::kUnknown ? "kick" : Spaced(Name(call.kick));
  return play.chart.formation.name.empty() ? "no play" : "formation";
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
  return Joined({DownName(*tags.down), tags.distance ? std::to_string(*tags.distance) : ""}, " & ");
}

std::string BallOn(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  const Field field = FieldOf(play.field);
  const int line = labeling::HudlYardLine(*play.chart.yards_to_goal, field);
  if (2 * line == Round(field.goal_to_goal)) return "midfield";
  return line < 0 ? fmt::format("own {}", -line) : fmt::format("opp {}", line);
}

std::string Result(const Play& play) {
  const Chart& chart = play.chart;
  const bool gained = chart.gain && chart.outcome != Outcome::kIncomplete;
  const std::string result =
      Joined({Name(chart.outcome), gained ? fmt::format("{:+}", Round(*chart.gain)) : ""});
  using enum PlayResult;
  const PlayResult effect = play.tags.mark == PlayMark::kFumble ? kFumble : play.tags.result;
  const bool worth_saying =
      std::ranges::count(std::array{kPenalty, kFumble, kTouchdown, kSafety}, effect) > 0;
  return Joined({result, worth_saying ? Name(effect) : ""}, ", ");
}

std::string GameAndNumber(const Play& play) {
  return Joined(
      {play.tags.game, play.tags.number ? "play " + std::to_string(*play.tags.number) : ""}, ", ");
}

std::string MirroredText(std::string_view text) {
  static const std::map<std::string_view, std::string_view> kOpposites = [] {
    std::map<std::string_view, std::string_view> opposites = {
        {"left", "right"}, {"Left", "Right"}, {"LEFT", "RIGHT"}, {"lt", "rt"},
        {"Lt", "Rt"},      {"LT", "RT"},      {"L", "R"}};
    for (const auto& [left, right] : std::map(opposites)) opposites[right] = left;
    return opposites;
  }();
  std::string flipped;
  for (size_t from = 0; from < text.size();) {
    const size_t end = std::min(text.find_first_of(" ,", from), text.size());
    std::string word(text.substr(from, end - from));
    const bool receivers = word.size() == 3 && word[1] == 'x' && ParseNumber(word.substr(0, 1));
    if (receivers) std::ranges::reverse(word);
    flipped.append(kOpposites.contains(word) ? kOpposites.at(word) : word)
        .append(text.substr(end, 1));
    from = end + 1;
  }
  return flipped;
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
