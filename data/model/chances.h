#pragma once

// The rival readings of a play, with the chance of each. The labeler gives those of the clip alone,
// and reading the game sharpens them.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace filmroom {

enum class PlayKind { kScrimmage, kKickoff, kPunt, kPlaceKick, kNoPlay };
constexpr auto NamesOf(PlayKind /*tag*/) {
  return std::to_array<std::string_view>({"scrimmage", "kickoff", "punt", "place_kick", "no_play"});
}

enum class Outcome { kUnknown, kRush, kComplete, kIncomplete, kSack, kScramble, kInterception };
constexpr auto NamesOf(Outcome /*tag*/) {
  return std::to_array<std::string_view>(
      {"", "rush", "complete", "incomplete", "sack", "scramble", "interception"});
}

// Whether the offense has the ball in hand when the play ends.
constexpr bool IsCarried(Outcome outcome) {
  return outcome != Outcome::kIncomplete && outcome != Outcome::kInterception;
}

// A categorical distribution over an enum's values.
template <typename Enum>
struct ChancesOf {
  std::array<double, NamesOf(Enum{}).size()> values{};

  static ChancesOf Certain(Enum value) {
    ChancesOf chances;
    chances[value] = 1;
    return chances;
  }

  double& operator[](Enum value) { return values.at(static_cast<size_t>(value)); }
  double operator[](Enum value) const { return values.at(static_cast<size_t>(value)); }

  double total() const {
    double sum = 0;
    for (const double value : values) sum += value;
    return sum;
  }
  void Normalize() {
    const double sum = total();
    for (double& value : values) value = sum > 0 ? value / sum : 0;
  }
  Enum Likeliest() const {
    size_t best = 0;
    for (size_t i = 1; i < values.size(); ++i) best = values.at(i) > values.at(best) ? i : best;
    return static_cast<Enum>(best);
  }
  Enum LikeliestBut(Enum value) const {
    ChancesOf others = *this;
    others[value] = -1;
    return others.Likeliest();
  }

  friend bool operator==(const ChancesOf&, const ChancesOf&) = default;
};

// A play is taken to be from scrimmage unless all the other kinds together are likelier.
inline PlayKind LikeliestKind(const ChancesOf<PlayKind>& kinds) {
  return kinds[PlayKind::kScrimmage] >= 0.5 ? PlayKind::kScrimmage
                                            : kinds.LikeliestBut(PlayKind::kScrimmage);
}

// A gain counts as right if it is within this of the truth.
inline constexpr int kGainToleranceYd = 3;

// The chance of each whole number of yards. If they sum to under 1, the rest could be any gain.
struct GainChances {
  double first_yd = 0;
  std::vector<double> by_yard;

  // A normal distribution, with what lies past `max_yd` gathered there.
  static GainChances Around(double gain_yd, double deviation_yd, std::optional<double> max_yd = {});

  double At(int gain_yd) const;
  void Add(int gain_yd, double chance);
  double total() const;

  // The chance that this gain is right.
  double Near(double gain_yd) const;
  // The gain that is likeliest to be right, among those that `other_than` would be wrong for. Empty
  // if no gain has a chance.
  std::optional<double> Likeliest(std::optional<double> other_than = {}) const;

  // Drops the faint ends and rounds the rest, which keeps the library's index small.
  void Trim();

  friend bool operator==(const GainChances&, const GainChances&) = default;
};

struct Chances {
  ChancesOf<PlayKind> kinds;    // all zero for a play of library format 1
  ChancesOf<Outcome> outcomes;  // if it is a play from scrimmage; all zero if they were not read
  GainChances gain;             // if the outcome is a carried one
  // That the chart has these right.
  double direction = 1;
  double snap = 1;

  bool known() const { return kinds.total() > 0; }

  friend bool operator==(const Chances&, const Chances&) = default;
};

}  // namespace filmroom
