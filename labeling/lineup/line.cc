#include "labeling/lineup/line.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/model/assignment.h"
#include "data/model/statistics.h"
#include "labeling/lineup/alignment.h"
#include "labeling/lineup/roster.h"
#include "labeling/lineup/standing.h"

namespace filmroom::labeling {
namespace {

// From a goal line's to a spread offense's.
constexpr std::array kSplitsYd = {1.0, 1.25, 1.5, 1.8};

// Costs are negative log-likelihoods.
constexpr double kEmptySlotCost = 2.5;
constexpr double kWrongRosterCost = 4;
constexpr double kUnbalancedCost = 3;
constexpr double kNoEligibleEndCost = 6;
constexpr double kSurplusCost = 3;
// With the quarterback under centre, somebody nearly always stands at least this deep. On film,
// a man under centre with no tailback is more often a lineman detected twice.
constexpr double kTailbackYd = -5.6;
constexpr double kNoTailbackCost = 2.5;
constexpr double kImpossible = 1e3;
// Nobody on the offense lines up this far past the ball, whatever his colours seem to be.
constexpr double kOffsideYd = 2;
constexpr int kFewestLinemenSeen = 2;

struct Hypothesis {
  int team = 0;
  Scrimmage scrimmage;
  double split_yd = 0;
  int linemen_left = 0;  // of the centre
  int linemen_right = 0;

  bool AmongLinemen(Vec2 at) const {
    return at.y > kLineDepthYd && at.x > -(linemen_left + 0.4) * split_yd &&
           at.x < (linemen_right + 0.4) * split_yd;
  }
};

// The linemen from left to right, then the quarterback.
std::vector<std::string> SlotRoles(const Hypothesis& line) {
  // In an unbalanced line, the tackle from the short side has come over.
  if (line.linemen_left < line.linemen_right) return {"LG", "C", "RG", "RT", "LT", "QB"};
  if (line.linemen_left > line.linemen_right) return {"RT", "LT", "LG", "C", "RG", "QB"};
  if (line.linemen_left == 1) return {"LG", "C", "RG", "QB"};
  return {"LT", "LG", "C", "RG", "RT", "QB"};
}

struct Reading {
  Hypothesis hypothesis;
  std::vector<std::optional<int>> tracks;  // for each lineman, then the quarterback
  std::vector<int> eligible;
  std::vector<int> doubles;
  double cost = 0;

  std::optional<int> centre() const { return tracks[hypothesis.linemen_left]; }
};

// A player who may be on the offense, under one hypothesis.
struct Candidate {
  int track = 0;
  Vec2 at;
  double team_cost = 0;       // of his colours, if he is
  double unslotted_cost = 0;  // if he is neither a lineman nor the quarterback
  bool defends = false;       // in that case
};

class LineReader {
 public:
  LineReader(const Recording& recording, double snap_s, std::span<const double> team_chances)
      : recording_(recording),
        players_(StandingAt(recording.tracks, snap_s)),
        team_chances_(team_chances) {}

  // Tries each player as the centre and as either guard, since the centre may be hidden.
  // The likeliest first.
  std::vector<Reading> AllReadings() const {
    std::vector<Reading> readings;
    for (const Standing& anchor : players_) {
      for (const int team : {0, 1}) {
        if (TeamCost(anchor, team) >= kImpossible) continue;
        const bool faces_right = TeamX(players_, team) < TeamX(players_, 1 - team);
        const Direction direction = faces_right ? Direction::kRight : Direction::kLeft;
        const Direction ruled = recording_.rulings.direction;
        if (ruled == Direction::kUnknown || ruled == direction)
          ReadAround({anchor.position, direction}, team, readings);
      }
    }
    std::ranges::stable_sort(readings, {}, &Reading::cost);
    return readings;
  }

 private:
  void ReadAround(const Scrimmage& from_anchor, int team, std::vector<Reading>& readings) const {
    const int a_side = recording_.field.players_a_side > 9 ? 2 : 1;
    for (const double split_yd : kSplitsYd) {
      for (const auto& [place, shift] : {std::pair(0, 0), {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        if (shift != 0 && a_side < 2) continue;
        Hypothesis line{team, from_anchor, split_yd, a_side - shift, a_side + shift};
        line.scrimmage.spot =
            from_anchor.FieldFromOffense(-1 * LinemanPlace(place, split_yd, recording_.field));
        readings.push_back(Read(line));
      }
    }
  }

  double TeamCost(const Standing& player, int team) const {
    if (team_chances_.empty()) return player.team == team ? 0 : kImpossible;
    const double chance = team_chances_[player.track];
    return -std::log(player.team == team ? chance : 1 - chance);
  }

  double RosterCost(int track, RosterGroup wanted) const {
    const RosterGroup group = RosterGroupOf(recording_, recording_.tracks[track].player);
    return group == RosterGroup::kUnknown || group == wanted ? 0 : kWrongRosterCost;
  }

  // A player whose role has been ruled takes that slot and no other.
  double RulingCost(int track, const Hypothesis& line, int place) const {
    const auto ruled = recording_.rulings.roles.find(recording_.tracks[track].player);
    if (ruled == recording_.rulings.roles.end()) return 0;
    return ruled->second == SlotRoles(line)[place + line.linemen_left] ? -kImpossible : kImpossible;
  }

  // For each slot and candidate, what it costs over leaving him out of the slots.
  std::vector<std::vector<double>> SlotCosts(const Hypothesis& line,
                                             std::span<const Candidate> candidates) const {
    const Vec2 error = line.scrimmage.OffenseFromField(
        line.scrimmage.spot + (recording_.filming ? recording_.filming->error_yd : Vec2{}));
    std::vector<std::vector<double>> costs;
    for (int place = -line.linemen_left; place <= line.linemen_right + 1; ++place) {
      auto& row = costs.emplace_back();
      for (const Candidate& man : candidates) {
        const double cost =
            place > line.linemen_right
                ? QuarterbackCost(man.at, error) + RosterCost(man.track, RosterGroup::kQuarterback)
                : LinemanCost(man.at - LinemanPlace(place, line.split_yd, recording_.field),
                              error) +
                      RosterCost(man.track, RosterGroup::kLineman);
        row.push_back(cost + man.team_cost - man.unslotted_cost +
                      RulingCost(man.track, line, place));
      }
    }
    return costs;
  }

  // The rules, and what offenses do within them. `others` are the backs and receivers.
  double FormationCost(const Hypothesis& line, std::span<const Vec2> others, bool under_center,
                       bool all_in_view) const {
    // The last man on each end of the line must be eligible, so he cannot be the tackle.
    const auto ends_in_receiver = [&](double sign, int linemen) {
      return std::ranges::any_of(others, [&](Vec2 at) {
        return sign * at.x > (linemen + 0.5) * line.split_yd && at.y > -3;
      });
    };
    const bool legal =
        ends_in_receiver(-1, line.linemen_left) && ends_in_receiver(1, line.linemen_right);
    const bool tailback = std::ranges::any_of(others, [](Vec2 at) { return at.y < kTailbackYd; });
    // Film may show more men than a side has.
    const int surplus = Count(others) + line.linemen_left + line.linemen_right + 2 -
                        recording_.field.players_a_side;
    return SplitCost(line.split_yd) + (legal || !all_in_view ? 0 : kNoEligibleEndCost) +
           (recording_.filming && under_center && !tailback ? kNoTailbackCost : 0) +
           kSurplusCost * std::max(surplus, 0) +
           (line.linemen_left == line.linemen_right ? 0 : kUnbalancedCost);
  }

  Reading Read(const Hypothesis& line) const {
    Reading reading{line};
    const double tackle_yd = line.split_yd * (line.linemen_left + line.linemen_right) / 2;
    std::vector<Candidate> candidates;
    for (const Standing& player : players_) {
      const Vec2 at = line.scrimmage.OffenseFromField(player.position);
      const bool offside = !team_chances_.empty() && at.y > kOffsideYd;
      const double team_cost = offside ? kImpossible : TeamCost(player, line.team);
      const double as_defender = TeamCost(player, 1 - line.team) + DefenderCost(at);
      const double as_eligible =
          team_cost + EligibleCost(at, tackle_yd, recording_.filming.has_value(), recording_.field);
      reading.cost += std::min(as_defender, as_eligible);
      if (team_cost >= kImpossible) continue;
      candidates.push_back({player.track, at, team_cost, std::min(as_defender, as_eligible),
                            as_defender < as_eligible});
    }
    // With everyone in view, no slot can be empty.
    const bool all_in_view = std::ranges::count(candidates, false, &Candidate::defends) >=
                             recording_.field.players_a_side;
    const double empty_cost = kEmptySlotCost * (all_in_view && team_chances_.empty() ? 2 : 0.5);
    const std::vector<std::vector<double>> costs = SlotCosts(line, candidates);
    const std::vector<int> choice = Assign(costs, empty_cost);
    for (size_t slot = 0; slot < choice.size(); ++slot) {
      const bool filled = choice[slot] != kUnassigned;
      reading.cost += filled ? costs[slot][choice[slot]] : empty_cost;
      reading.tracks.push_back(filled ? std::optional(candidates[choice[slot]].track)
                                      : std::nullopt);
    }
    std::vector<Vec2> others;
    for (int i = 0; i < Count(candidates); ++i) {
      const Candidate& man = candidates[i];
      if (man.defends || std::ranges::count(choice, i) > 0) continue;
      (line.AmongLinemen(man.at) ? reading.doubles : reading.eligible).push_back(man.track);
      if (!line.AmongLinemen(man.at)) others.push_back(man.at);
    }
    const bool under_center =
        choice.back() == kUnassigned || candidates[choice.back()].at.y > kLineDepthYd;
    reading.cost += FormationCost(line, others, under_center, all_in_view);
    return reading;
  }

  const Recording& recording_;
  std::vector<Standing> players_;
  std::span<const double> team_chances_;
};

double ConfidenceAgainst(std::span<const Reading> readings, const auto& is_rival) {
  const auto rival = std::ranges::find_if(readings, is_rival);
  return rival == readings.end() ? 1 : Logistic(rival->cost - readings.front().cost);
}

}  // namespace

std::optional<Line> FindLine(const Recording& recording, double snap_s,
                             std::span<const double> team_chances) {
  const std::vector<Reading> readings = LineReader(recording, snap_s, team_chances).AllReadings();
  if (readings.empty()) return std::nullopt;
  const Reading& best = readings.front();
  const Hypothesis& shape = best.hypothesis;
  Line line{.offense_team = shape.team,
            .scrimmage = shape.scrimmage,
            .eligible = best.eligible,
            .doubles = best.doubles};

  const int linemen = Count(best.tracks) - 1;
  const std::vector<std::string> roles = SlotRoles(shape);

  Vec2 correction;
  int seen = 0;
  for (int i = 0; i <= linemen; ++i) {
    const Vec2 place = i < linemen
                           ? LinemanPlace(i - shape.linemen_left, shape.split_yd, recording.field)
                           : Vec2{0, kUnderCenterYd};
    Slot slot{roles[i], best.tracks[i], shape.scrimmage.FieldFromOffense(place)};
    if (slot.track) {
      const Vec2 stands = recording.tracks[*slot.track].At(snap_s);
      if (i < linemen) {
        correction += stands - slot.position;
        ++seen;
      }
      slot.position = stands;
    }
    line.slots.push_back(slot);
  }
  if (seen < kFewestLinemenSeen) return std::nullopt;
  line.scrimmage.spot += correction / seen;
  line.direction_confidence = ConfidenceAgainst(
      readings, [&](const Reading& other) { return other.hypothesis.team != shape.team; });
  line.roles_confidence = ConfidenceAgainst(readings, [&](const Reading& other) {
    return other.centre() != best.centre() || other.tracks.back() != best.tracks.back();
  });
  return line;
}

}  // namespace filmroom::labeling
