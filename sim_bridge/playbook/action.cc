#include "sim_bridge/playbook/action.h"

#include <algorithm>
#include <cmath>

#include "data/base/text.h"

namespace filmroom::rush {
namespace {

bool ReadYards(ArgumentKind kind, const std::string& word, Action& action) {
  const double yards = ParseNumber(word).value_or(-1);
  if (kind == ArgumentKind::kWidth) {
    action.spot.x = yards * Along(action.heading).x;
  } else {
    action.spot.y = yards;
  }
  return yards >= 0 && yards <= kFieldWidthYd;
}

bool ReadArgument(ArgumentKind kind, const std::string& word, Action& action) {
  const auto read_name = [&]<typename Enum>(Enum& value) {
    const std::optional<Enum> named = FromName<Enum>(word);
    value = named.value_or(value);
    return named.has_value();
  };
  switch (kind) {
    case ArgumentKind::kDirection:
      return read_name(action.heading);
    case ArgumentKind::kRole:
      action.partner = word;
      return true;
    case ArgumentKind::kLeverage:
      return read_name(action.leverage);
    case ArgumentKind::kZone:
      return read_name(action.zone) && IsZone(action.zone);
    default:
      return ReadYards(kind, word, action);
  }
}

std::string ArgumentWord(ArgumentKind kind, const Action& action) {
  switch (kind) {
    case ArgumentKind::kDirection:
      return std::string(Name(action.heading));
    case ArgumentKind::kRole:
      return action.partner;
    case ArgumentKind::kLeverage:
      return std::string(Name(action.leverage));
    case ArgumentKind::kZone:
      return std::string(Name(action.zone));
    default:
      return NumberText(kind == ArgumentKind::kWidth ? std::abs(action.spot.x) : action.spot.y);
  }
}

}  // namespace

std::string PartnerOrZone(const Action& action) {
  return action.verb == Verb::kDropTo ? std::string(Name(action.zone)) : action.partner;
}

std::vector<ArgumentKind> ArgumentsOf(Verb verb) {
  using enum ArgumentKind;
  using enum Verb;
  switch (verb) {
    case kStride:
    case kDodge:
    case kHitHole:
    case kTakeBall:
    case kDropBack:
    case kPassBlock:
    case kRunBlock:
      return {kDirection};
    case kLookAt:
    case kThrowTo:
    case kHandTo:
    case kPitchTo:
    case kFakeTo:
    case kBlockFor:
      return {kRole};
    case kRushLane:
      return {kDirection, kWidth};
    case kCoverMan:
      return {kRole, kLeverage, kDepth};
    case kDropTo:
      return {kZone, kDirection, kWidth, kDepth};
    case kFitRun:
      return {kDirection, kWidth, kDepth};
    case kSpy:
      return {kDepth};
    default:
      return {};
  }
}

std::optional<Action> ActionOf(const Goal& words, Side side) {
  const std::optional<Verb> verb = FromName<Verb>(words.name);
  if (!verb) return std::nullopt;
  const bool of_both_sides = verb == Verb::kStand || verb == Verb::kStride;
  if (!of_both_sides && IsForDefenders(*verb) != (side == Side::kDefense)) return std::nullopt;
  std::vector<ArgumentKind> kinds = ArgumentsOf(*verb);
  // A run blocker may be told which defender to take.
  if (verb == Verb::kRunBlock && words.arguments.size() == 2) kinds.push_back(ArgumentKind::kRole);
  if (words.arguments.size() != kinds.size()) return std::nullopt;
  Action action{*verb};
  for (size_t i = 0; i < kinds.size(); ++i) {
    if (!ReadArgument(kinds[i], words.arguments[i], action)) return std::nullopt;
  }
  return action;
}

Goal WordsOf(const Action& action) {
  Goal words{std::string(Name(action.verb))};
  for (const ArgumentKind kind : ArgumentsOf(action.verb))
    words.arguments.push_back(ArgumentWord(kind, action));
  if (action.verb == Verb::kRunBlock && !action.partner.empty())
    words.arguments.push_back(action.partner);
  return words;
}

std::string MirroredRole(const std::string& role) {
  if (std::ranges::count(kRoles, role) == 0) return role;
  const std::string opposite = (role.front() == 'L' ? "R" : "L") + role.substr(1);
  return std::ranges::count(kRoles, opposite) > 0 ? opposite : role;
}

}  // namespace filmroom::rush
