#pragma once

// What a chart says of the defense. Left and right are the offense's.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace filmroom {

// The front in a coach's words, by where its interior linemen stand.
enum class FrontAlignment { kUnknown, kOver, kUnder, kEven, kOdd, kBear };
constexpr auto NamesOf(FrontAlignment /*tag*/) {
  return std::to_array<std::string_view>({"", "over", "under", "even", "odd", "bear"});
}

// How many safeties are deep at the snap.
enum class Shell { kUnknown, kZeroHigh, kOneHigh, kTwoHigh };
constexpr auto NamesOf(Shell /*tag*/) {
  return std::to_array<std::string_view>({"", "zero_high", "one_high", "two_high"});
}

enum class Corners { kUnknown, kPress, kOff, kMixed };
constexpr auto NamesOf(Corners /*tag*/) {
  return std::to_array<std::string_view>({"", "press", "off", "mixed"});
}

enum class Coverage {
  kUnknown,
  kCover0,
  kCover1,
  kCover2Man,
  kCover2,
  kCover3,
  kCover4,
  kCover6,
  kPrevent,
};
constexpr auto NamesOf(Coverage /*tag*/) {
  return std::to_array<std::string_view>({"", "cover_0", "cover_1", "cover_2_man", "cover_2",
                                          "cover_3", "cover_4", "cover_6", "prevent"});
}

// "man", "zone", or empty for a coverage that is unknown.
inline std::string_view FamilyOf(Coverage coverage) {
  if (coverage == Coverage::kUnknown) return "";
  return coverage <= Coverage::kCover2Man ? "man" : "zone";
}

// What one defender is to do. The zones come last, and the deep ones last of all.
enum class Job {
  kUnknown,
  kRush,
  kGap,      // fits a gap against a run
  kSupport,  // comes up on a run from outside the box
  kMan,
  kSpy,
  kHook,
  kFlat,
  kDeepMiddle,
  kDeepThird,
  kDeepHalf,
  kDeepQuarter,
};
constexpr auto NamesOf(Job /*tag*/) {
  return std::to_array<std::string_view>({"", "rush", "gap", "support", "man", "spy", "hook",
                                          "flat", "deep_middle", "deep_third", "deep_half",
                                          "deep_quarter"});
}

inline bool IsZone(Job job) { return job >= Job::kHook; }
inline bool IsDeepZone(Job job) { return job >= Job::kDeepMiddle; }

// A lineman's place against the offensive line, from the center outward.
inline constexpr auto kTechniques =
    std::to_array<std::string_view>({"0", "1", "2i", "2", "3", "4i", "4", "5", "7", "6", "9"});

// How the defense lined up, and what it called.
struct Front {
  std::string name;  // linemen, then linebackers: "4-3"
  std::optional<int> box;
  std::optional<int> deep_safeties;
  std::optional<int> rushers;
  FrontAlignment alignment = FrontAlignment::kUnknown;
  std::string techniques;  // from left to right: "5 1 3 9"
  Shell shell = Shell::kUnknown;
  Corners corners = Corners::kUnknown;
  std::optional<bool> blitz;
  Coverage coverage = Coverage::kUnknown;

  friend bool operator==(const Front&, const Front&) = default;
};

// One defender's part in that.
struct DefenderChart {
  std::string technique;  // empty unless he is on the line
  Job job = Job::kUnknown;
  std::string target;  // his man's role, his gap as in "left B", or his zone's side

  friend bool operator==(const DefenderChart&, const DefenderChart&) = default;
};

// What a person has said of a defense. Empty members are left to labeling.
struct DefenseRulings {
  Front front;
  std::map<std::string, DefenderChart> defenders;  // by player; a man's target is an id

  friend bool operator==(const DefenseRulings&, const DefenseRulings&) = default;
};

}  // namespace filmroom
