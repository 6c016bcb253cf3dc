// The rules and designs that film has taught.

#include <algorithm>

#include "data/base/text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/web/endpoints.h"

namespace filmroom::web {
namespace {

// A rule of a large library has thousands of plays, and nobody watches more than a few.
constexpr size_t kMaxClips = 40;

Json ClipsJson(std::vector<std::string> plays) {
  const size_t count = plays.size();
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  plays.resize(std::min(plays.size(), kMaxClips));
  return {{"count", count}, {"plays", plays}};
}

Json RuleJson(const DecisionRule& rule) {
  std::vector<std::string> followed;
  std::vector<std::string> broken;
  for (const RuleEvidence& evidence : rule.evidence)
    (evidence.followed ? followed : broken).push_back(evidence.play);
  return {{"choice", rule.choice},       {"team", rule.team},         {"design", rule.design},
          {"words", rule.words},         {"notation", rule.notation}, {"for", ClipsJson(followed)},
          {"against", ClipsJson(broken)}};
}

// A design goes by the formation and the call of one of its plays, if any is still in the library.
std::string DesignTitle(const Design& design, const pipeline::Catalog& catalog) {
  for (const std::string& id : design.plays) {
    const auto entry = std::ranges::lower_bound(
        catalog.entries, id, {},
        [](const pipeline::Entry& listed) -> const std::string& { return listed.play.id; });
    if (entry == catalog.entries.end() || entry->play.id != id) continue;
    const Play& play = entry->play;
    // A pass's headline tells where one ball went, and the design has every route.
    const bool unnamed_pass =
        play.chart.call.type == PlayType::kPass && play.tags.staff_play.empty();
    return AsUtf8(report::Joined(
        {report::FormationName(play), unnamed_pass ? "pass" : report::CallName(play)}, ": "));
  }
  return design.name;
}

Reply AllDecisions(ServerState& state, const Request& request) {
  constexpr size_t kMaxDesigns = 100;
  const std::shared_ptr<const Decisions> decisions = state.LoadDecisions();
  const std::string team = Lowercase(request.Text("team"));
  const auto is_wanted = [&](const std::string& of) {
    return team.empty() || of.empty() || Lowercase(of) == team;
  };
  Json rules = Json::array();
  for (const DecisionRule& rule : decisions->rules) {
    if (is_wanted(rule.team)) rules.push_back(RuleJson(rule));
  }
  std::vector<const Design*> repeated;
  for (const Design& design : decisions->designs) {
    if (is_wanted(design.team) && design.plays.size() > 1) repeated.push_back(&design);
  }
  std::ranges::stable_sort(repeated, std::greater(), [](const auto* d) { return d->plays.size(); });
  repeated.resize(std::min(repeated.size(), kMaxDesigns));
  const auto catalog = state.Catalog();
  Json designs = Json::array();
  for (const Design* design : repeated) {
    designs.push_back({{"name", design->name},
                       {"title", DesignTitle(*design, *catalog)},
                       {"team", design->team},
                       {"words", design->words},
                       {"clips", ClipsJson(design->plays)}});
  }
  return JsonReply({{"rules", rules}, {"designs", designs}});
}

Reply RulesOfPlayer(ServerState& state, const Request& request) {
  const std::string play = request.Text("id");
  const std::string player = request.Text("player");
  const std::shared_ptr<const Decisions> decisions = state.LoadDecisions();
  Json rules = Json::array();
  for (const DecisionRule& rule : decisions->rules) {
    for (const RuleEvidence& evidence : rule.evidence) {
      if (evidence.play != play || evidence.player != player) continue;
      rules.push_back(RuleJson(rule));
      rules.back()["followed"] = evidence.followed;
    }
  }
  return JsonReply(rules);
}

}  // namespace

Endpoints DecisionEndpoints() {
  return {{"GET /api/decisions", AllDecisions}, {"GET /api/play/rules", RulesOfPlayer}};
}

}  // namespace filmroom::web
