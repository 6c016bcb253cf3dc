#include "sim_bridge/rush/action.h"

#include <algorithm>

namespace filmroom::rush {
namespace {

bool TakesHeading(Verb verb) {
  using enum Verb;
  return std::ranges::count(
             std::array{kStride, kDodge, kTakeBall, kDropBack, kPassBlock, kRunBlock}, verb) > 0;
}

bool TakesPartner(Verb verb) {
  using enum Verb;
  return std::ranges::count(std::array{kLookAt, kThrowTo, kHandTo, kPitchTo, kFakeTo, kBlockFor},
                            verb) > 0;
}

}  // namespace

std::optional<Action> ActionOf(const Goal& words) {
  const std::optional<Verb> verb = FromName<Verb>(words.name);
  if (!verb || words.arguments.size() != (TakesHeading(*verb) || TakesPartner(*verb) ? 1 : 0))
    return std::nullopt;
  if (TakesPartner(*verb)) return Action{*verb, Heading::kStop, words.arguments.front()};
  if (!TakesHeading(*verb)) return Action{*verb};
  const std::optional<Heading> heading = FromName<Heading>(words.arguments.front());
  return heading ? std::optional(Action{*verb, *heading}) : std::nullopt;
}

Goal WordsOf(const Action& action) {
  Goal words{std::string(Name(action.verb))};
  if (TakesHeading(action.verb)) words.arguments.emplace_back(Name(action.heading));
  if (TakesPartner(action.verb)) words.arguments.push_back(action.partner);
  return words;
}

}  // namespace filmroom::rush
