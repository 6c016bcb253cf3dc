#include "pipeline/catalog/fact_values.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/breakdown.h"
#include "data/model/chart.h"
#include "data/tables/sheet_values.h"
#include "labeling/formation/roles.h"
#include "labeling/scouting/situation.h"

namespace filmroom::pipeline {
namespace {

template <typename... Arguments>
ParsedValue Expected(fmt::format_string<Arguments...> what, Arguments&&... arguments) {
  return {.refusal = "expected " + fmt::format(what, std::forward<Arguments>(arguments)...)};
}

ParsedValue InRange(const std::string& typed, int min, int max) {
  const std::optional<int> number = tables::WholeNumberIn(typed);
  if (typed.empty()) return {};
  if (!number || *number < min || *number > max)
    return Expected("a whole number from {} to {}", min, max);
  return {std::to_string(*number)};
}

ParsedValue OneOf(const std::string& typed, std::span<const std::string_view> words) {
  const std::string word = typed == "none" ? "" : Lowercase(typed);
  if (word.empty() || std::ranges::count(words, word) > 0) return {word};
  return Expected("one of {}", fmt::join(words, ", "));
}

// The enum's first name must be the blank one.
template <NamedEnum Enum>
ParsedValue NameOfEnum(const std::string& typed) {
  constexpr auto kNames = NamesOf(Enum{});
  static_assert(kNames.front().empty());
  return OneOf(typed, std::span(kNames).subspan(1));
}

// A bare number is yards to the goal, which on the far half is the yard line too.
ParsedValue YardLine(const std::string& typed, const Field& field) {
  const int length = Round(field.goal_to_goal);
  const std::optional<int> line = tables::YardLineIn(typed);
  if (Lowercase(typed) == "midfield") return {std::to_string(length / 2)};
  if (typed.empty()) return {};
  if (!line || *line == 0 || *line >= length || *line < -length / 2)
    return Expected("a spot such as own 32 or opp 15, or yards to the goal from 1 to {}",
                    length - 1);
  return {std::to_string(*line > 0 ? *line : Round(labeling::YardsToGoal(*line, field)))};
}

ParsedValue Receivers(const std::string& typed, const Field& field) {
  const int max = field.players_a_side / 2;
  const std::string counts = Lowercase(typed);
  if (counts.empty()) return {};
  for (int left = 0; left <= max; ++left) {
    for (int right = 0; left + right <= max; ++right) {
      if (counts == fmt::format("{}x{}", left, right)) return {counts};
    }
  }
  return Expected("left by right, as in 3x1, with at most {} in all", max);
}

ParsedValue Role(const std::string& typed) {
  if (labeling::SideOfRole(Uppercase(typed)) != Side::kUnknown) return {Uppercase(typed)};
  return Expected("one of {} {}", fmt::join(labeling::RolesOf(Side::kOffense), " "),
                  fmt::join(labeling::RolesOf(Side::kDefense), " "));
}

}  // namespace

ParsedValue ParseValue(CorrectionKind fix, const std::string& typed, const Field& field) {
  using enum CorrectionKind;
  const int length = Round(field.goal_to_goal);
  switch (fix) {
    case kRole:
      return Role(typed);
    case kRoute:
      if (typed.empty() || typed.find(',') != std::string::npos)
        return Expected("a name with no comma, or block");
      return {Lowercase(typed)};
    case kSnap:
      return ParseNumber(typed) ? ParsedValue{typed} : Expected("a time on the film, in seconds");
    case kDirection:
      return typed.empty() || typed == "none" ? Expected("left or right")
                                              : NameOfEnum<Direction>(typed);
    case kOutcome:
      return NameOfEnum<Outcome>(typed);
    case kType:
      return NameOfEnum<PlayType>(typed);
    case kKick:
      return NameOfEnum<Kick>(typed);
    case kMark:
      return NameOfEnum<PlayMark>(typed);
    case kHash:
    case kSide:
    case kStrength:
      return NameOfEnum<Flank>(typed);
    case kFront:
      return NameOfEnum<FrontAlignment>(typed);
    case kShell:
      return NameOfEnum<Shell>(typed);
    case kCorners:
      return NameOfEnum<Corners>(typed);
    case kCoverage:
      return NameOfEnum<Coverage>(typed);
    case kJob:
      return NameOfEnum<Job>(typed);
    case kTechnique:
      return OneOf(typed, kTechniques);
    case kBlitz:
    case kTouchdown:
    case kPlayAction:
      return OneOf(typed, std::to_array<std::string_view>({"yes", "no"}));
    case kLine:
      return YardLine(typed, field);
    case kReceivers:
      return Receivers(typed, field);
    case kGain:
      return InRange(typed, -length, length);
    case kJersey:
      // A jersey of 00 is not 0.
      return typed == "00" ? ParsedValue{typed} : InRange(typed, 0, 99);
    case kDown:
      return InRange(typed, 0, 4);
    case kDistance:
      return InRange(typed, 0, 110);
    case kBox:
      return InRange(typed, 0, field.players_a_side);
    case kQuarter:
      return {tables::QuarterIn(typed)};
    default:
      return {typed};
  }
}

}  // namespace filmroom::pipeline
