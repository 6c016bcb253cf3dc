#include "sim_bridge/senses.h"

#include <cmath>

#include "data/model/error.h"

namespace filmroom::sim_bridge {
namespace {

learner::Value Symbol(std::string_view word) { return std::string(word.empty() ? "none" : word); }

}  // namespace

std::vector<learner::Percept> PerceptsOf(const PerceptualState& state) {
  std::vector<learner::Percept> percepts;
  for (const PlayerPercept& player : state.players) {
    percepts.push_back({"player",
                        player.role,
                        {{"side", Symbol(Name(player.side))},
                         {"activity", Symbol(Name(player.activity.kind))},
                         {"heading", Symbol(Name(player.activity.heading))},
                         {"covered", std::round(player.covered_yd)},
                         {"partner", Symbol(player.activity.partner)},
                         {"lateral", player.position.x},
                         {"downfield", player.position.y},
                         {"speed", Norm(player.velocity)}}});
  }
  percepts.push_back({"ball",
                      "ball",
                      {{"state", Symbol(Name(state.ball.state))},
                       {"holder", Symbol(state.ball.holder)},
                       {"lateral", state.ball.position.x},
                       {"downfield", state.ball.position.y}}});
  percepts.push_back({"clock", "clock", {{"tick", static_cast<double>(state.tick)}}});
  return percepts;
}

learner::Literal LiteralOf(const Goal& goal) {
  return learner::MakeLiteral(goal.name, goal.arguments);
}

rush::Action ActionOf(const learner::Literal& literal) {
  const std::optional<rush::Verb> verb = FromName<rush::Verb>(literal.predicate);
  if (!verb || literal.arguments.size() > 1) {
    throw InputError("football.skills",
                     "Rush has no action " + ToText(literal) + "; see docs/rush.md");
  }
  const std::string argument =
      literal.arguments.empty() ? "" : learner::ToText(literal.arguments.front().value);
  const std::optional<Heading> heading = FromName<Heading>(argument);
  return {*verb, heading.value_or(Heading::kStop), heading ? "" : argument};
}

}  // namespace filmroom::sim_bridge
