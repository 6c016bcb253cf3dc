#include "sim_bridge/playbook/choice_encoder.h"

#include <algorithm>
#include <array>

#include "data/base/expression.h"
#include "sim_bridge/playbook/keys.h"

namespace filmroom::sim_bridge {
namespace {

const std::vector<std::string> kChoiceTypes = {"call", "key", "target", "pocket", "hole", "block"};

// These symbols are interned once, because every tick uses them for every option.
struct OptionSymbols {
  explicit OptionSymbols(OptionKind kind) : type(Name(kind)) {
    for (const Measure& measure : MeasuresOf(kind)) measures.emplace_back(measure.attribute);
  }

  learner::Symbol type;
  learner::Symbol chooser{"chooser"};
  learner::Symbol heading{"heading"};
  std::vector<learner::Symbol> measures;
};

const OptionSymbols& SymbolsOf(OptionKind kind) {
  using enum OptionKind;
  static const std::array kByKind = {OptionSymbols(kTarget), OptionSymbols(kPocket),
                                     OptionSymbols(kHole), OptionSymbols(kBlock)};
  return kByKind.at(static_cast<size_t>(kind));
}

void AddKeys(const Moment& moment, std::vector<learner::Percept>& percepts) {
  using learner::Symbol;
  std::vector<std::string> receivers;
  for (const Body& player : moment.offense) {
    if (IsBackOrReceiver(player.role)) receivers.emplace_back(player.role);
  }
  std::string_view last_key;
  for (const auto& [key, measure, value] : ReadKeys(moment, receivers)) {
    if (std::exchange(last_key, key) != key) percepts.push_back({Symbol("key"), Symbol(key)});
    percepts.back().attributes.emplace_back(Symbol(measure->attribute), value);
  }
}

}  // namespace

// The mark keeps a name such as 24 from being read as a number.
learner::Symbol SymbolForName(const std::string& name) {
  return learner::Symbol("@" + EscapedWord(name));
}

ChoiceEncoder::ChoiceEncoder(const learner::InferencePlan& plan, const RushPlay& play)
    : call_{learner::Symbol("call"),
            SymbolForName(play.name),
            {{learner::Symbol("team"), SymbolForName(play.team)}}} {
  for (const learner::ConceptQuery& query : plan.queries) {
    for (const learner::PerceptPattern& pattern : query.definition->percepts) {
      const std::string& type = pattern.type.text();
      if (!Wants(type) && std::ranges::count(kChoiceTypes, type) > 0) types_.push_back(type);
    }
  }
}

void ChoiceEncoder::AddOptions(OptionKind kind, const Moment& moment, const Body& chooser,
                               std::vector<learner::Percept>& percepts) const {
  using learner::Symbol;
  if (!Wants(Name(kind))) return;
  const OptionSymbols& symbols = SymbolsOf(kind);
  const Symbol role(chooser.role);
  for (const Option& option : OptionsOf(kind, moment, chooser)) {
    auto& attributes =
        percepts.emplace_back(learner::Percept{symbols.type, Symbol(option.name)}).attributes;
    attributes.reserve(option.values.size() + 2);
    attributes = {{symbols.chooser, role},
                  {symbols.heading, Symbol(Name(HeadingOf(option.position - chooser.position)))}};
    for (size_t i = 0; i < option.values.size(); ++i)
      attributes.emplace_back(symbols.measures[i], option.values[i]);
  }
}

void ChoiceEncoder::Encode(const PerceptualState& state, std::vector<learner::Percept>& percepts) {
  if (types_.empty()) return;
  paths_.Add(state);
  percepts.push_back(call_);
  const Moment moment(paths_, state.tick);
  if (Wants("key")) AddKeys(moment, percepts);
  for (const Body& player : moment.offense) {
    if (state.tick == kBlockTick) AddOptions(OptionKind::kBlock, moment, player, percepts);
    if (player.role != state.ball.holder || player.position.y > 0) continue;
    AddOptions(OptionKind::kHole, moment, player, percepts);
    if (player.role != "QB") continue;
    AddOptions(OptionKind::kTarget, moment, player, percepts);
    AddOptions(OptionKind::kPocket, moment, player, percepts);
  }
}

std::vector<learner::Percept> ChoiceEncoder::Samples() {
  std::vector<learner::Percept> percepts;
  ChoiceEncoder encoder({}, {});
  encoder.types_ = kChoiceTypes;
  encoder.Encode({.tick = kBlockTick,
                  .players = {{.side = Side::kOffense, .role = "QB"},
                              {.side = Side::kOffense, .role = "RB"},
                              {.side = Side::kDefense, .role = "S1"}},
                  .ball = {.holder = "QB"}},
                 percepts);
  return percepts;
}

}  // namespace filmroom::sim_bridge
