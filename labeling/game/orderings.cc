#include "labeling/game/orderings.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// One way in which a list of clips may have been made.
struct Ordering {
  double prior = 0;
  // By how many numbers the clips' names skip: none, one, or more.
  std::array<LinkChances, 3> links;
  bool in_order = true;
};

constexpr LinkChances kWholeGame = {0.94, 0.045, 0.015};
constexpr LinkChances kWholeSeries = {0.78, 0.05, 0.17};  // as in one offense's cut-up
constexpr LinkChances kSparse = {0.3, 0.15, 0.55};
constexpr LinkChances kUnordered = {0, 0, 1};
// The plays of a shuffled game lie nearer to each other than chance alone would put them.
constexpr LinkChances kShuffled = {0.05, 0.15, 0.8};
constexpr std::array<Ordering, 6> kOrderings = {{
    {0.14, {kUnordered, kUnordered, kUnordered}, false},
    {0.06, {kShuffled, kShuffled, kShuffled}, false},
    {0.3, {kWholeGame, kWholeGame, kWholeGame}},
    // The numbers count the snaps, so a gap shows that some are missing.
    {0.25, {kWholeGame, {0.25, 0.6, 0.15}, {0.05, 0.1, 0.85}}},
    {0.15, {kWholeSeries, kWholeSeries, kWholeSeries}},
    {0.1, {kSparse, kSparse, kSparse}},
}};

constexpr double kDrillPrior = 0.03;

// Even unrelated plays of one game are not anywhere at all: the teams mostly have the same ends,
// and the ball is mostly in the same part of the field. Returns how much likelier that makes the
// next play's line than chance would. Without it, any shuffled game would pass for a sparse one.
double Resemblance(const PlayEvidence& play, const PlayEvidence& next,
                   std::span<const double> spots, const Field& field) {
  constexpr double kSameEnds = 0.85;
  constexpr double kNearYd = 8;
  constexpr double kPriorSpots = 6;
  if (next.direction == Direction::kUnknown) return 1;
  double resemblance = 1;
  if (play.direction != Direction::kUnknown && play.team && next.team)
    resemblance =
        2 * ((play.team == next.team) == (play.direction == next.direction) ? kSameEnds
                                                                            : 1 - kSameEnds);
  if (!next.line_is_absolute) return resemblance;
  const auto near = std::ranges::count_if(
      spots, [&](double yards) { return std::abs(yards - next.yards_to_goal) <= kNearYd; });
  return resemblance *
         (kPriorSpots + static_cast<double>(near - 1) * field.goal_to_goal / (2 * kNearYd)) /
         (kPriorSpots + Count(spots) - 1);
}

std::vector<double> Resemblances(std::span<const PlayEvidence> plays, const Field& field) {
  std::vector<double> spots;
  for (const PlayEvidence& play : plays) {
    if (play.direction != Direction::kUnknown && play.line_is_absolute)
      spots.push_back(play.yards_to_goal);
  }
  std::vector<double> resemblances;
  for (size_t i = 1; i < plays.size(); ++i)
    resemblances.push_back(Resemblance(plays[i - 1], plays[i], spots, field));
  return resemblances;
}

std::vector<LinkChances> LinksOf(const Ordering& ordering, std::span<const PlayEvidence> plays,
                                 std::span<const double> resemblances) {
  std::vector<LinkChances> links;
  for (size_t i = 1; i < plays.size(); ++i)
    links.emplace_back(ordering.links.at(std::clamp(plays[i].numbers_skipped, 0, 2))).unrelated *=
        resemblances[i - 1];
  links.push_back(kUnordered);
  return links;
}

// In a drill, each play starts where the one before did, whatever that one gained. Each link is
// that of unordered plays, times how much likelier this makes the next spot than chance would.
std::vector<LinkChances> LinksOfDrill(std::span<const PlayEvidence> plays, const Field& field) {
  constexpr double kMoved = 0.15;
  constexpr double kSameSpotYd = 1.5;
  std::vector<LinkChances> links(plays.size(), kUnordered);
  for (size_t i = 0; i + 1 < plays.size(); ++i) {
    const PlayEvidence& next = plays[i + 1];
    if (plays[i].direction == Direction::kUnknown || next.direction == Direction::kUnknown)
      continue;
    const bool absolute = plays[i].line_is_absolute && next.line_is_absolute;
    const double apart_yd = plays[i].yards_to_goal - next.yards_to_goal;
    const double span_yd = absolute ? field.goal_to_goal : kYardsBetweenLines;
    const bool same =
        plays[i].direction == next.direction && plays[i].team == next.team &&
        std::abs(absolute ? apart_yd : std::remainder(apart_yd, span_yd)) < kSameSpotYd;
    links[i].unrelated = kMoved + (same ? (1 - kMoved) * 4 * span_yd / kSameSpotYd : 0);
  }
  return links;
}

}  // namespace

std::vector<ListHypothesis> ListHypotheses(std::span<const PlayEvidence> plays,
                                           const Field& field) {
  const std::vector<double> resemblances = Resemblances(plays, field);
  std::vector<ListHypothesis> hypotheses = {{kDrillPrior, false, LinksOfDrill(plays, field)}};
  for (const Ordering& ordering : kOrderings)
    hypotheses.push_back(
        {ordering.prior, ordering.in_order, LinksOf(ordering, plays, resemblances)});
  return hypotheses;
}

}  // namespace filmroom::labeling
