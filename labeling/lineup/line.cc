#include "labeling/lineup/line.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "data/model/assignment.h"
#include "data/model/statistics.h"
#include "labeling/lineup/roster.h"
#include "labeling/lineup/standing.h"

namespace filmroom::labeling {
namespace {

// Alignments are the medians of the 2018 chip data, in the offense's frame. Splits run from a goal
// line's to a spread offense's.
constexpr std::array kSplitsYd = {1.0, 1.25, 1.5, 1.8};
constexpr double kUsualSplitYd = 1.45;
constexpr double kSplitSpreadYd = 0.25;
constexpr std::array kLinemanDepthsYd = {-0.7, -1.3, -1.5, -1.5};  // by places from the centre
constexpr double kLineDepthYd = -2.6;
constexpr double kUnderCenterYd = -1.65;
constexpr double kShotgunYd = -5;

// Costs are negative log-likelihoods.
constexpr double kEmptySlotCost = 2.5;
constexpr double kWrongRosterCost = 4;
constexpr double kUnbalancedCost = 3;
constexpr double kNoEligibleEndCost = 6;
constexpr double kSurplusCost = 3;
constexpr int kFewestLinemenSeen = 2;

// Players stand about `deviation` from their places, and film adds an `error` along one direction.
double MisplacementCost(Vec2 offset, Vec2 deviation, Vec2 error) {
  const Vec2 scaled = {offset.x / deviation.x, offset.y / deviation.y};
  const Vec2 blur = {error.x / deviation.x, error.y / deviation.y};
  const double widening = 1 + Dot(blur, blur);
  const double surprise = Dot(scaled, scaled) - Square(Dot(scaled, blur)) / widening;
  return 3 * std::log1p(surprise / 4) +
         std::log(2 * std::numbers::pi * deviation.x * deviation.y * std::sqrt(widening));
}

double QuarterbackCost(Vec2 at, Vec2 error) {
  return 0.7 + std::min(MisplacementCost(at - Vec2{0, kUnderCenterYd}, {0.35, 0.4}, error),
                        MisplacementCost(at - Vec2{0, kShotgunYd}, {0.45, 0.8}, error));
}

// 1 between the bounds and 0 outside them, with soft edges so that noise changes a cost little.
double Zone(double value, double from, double to) {
  return Logistic((value - from) / 0.25) * Logistic((to - value) / 0.25);
}

// From the number of backs and receivers to the square yard: wide, in the backfield, or elsewhere.
// With `doubles`, a man too many within the line may be a lineman who was detected twice.
double EligibleCost(Vec2 at, double tackle_yd, bool doubles) {
  const double outside = Logistic((std::abs(at.x) - tackle_yd - 0.5) / 0.25);
  return -std::log(0.03 * outside * Zone(at.y, -3.2, -0.2) +
                   0.03 * (1 - outside) * Zone(at.y, -8.5, -3) +
                   (doubles ? 0.04 : 0) * (1 - outside) * Zone(at.y, kLineDepthYd, 0) +
                   0.002 * Zone(at.y, -15, 0) + 1e-4);
}

// From the number of defenders to the square yard: on the line, in the box, or elsewhere.
double DefenderCost(Vec2 at) {
  return -std::log(0.1 * Zone(at.x, -6.5, 6.5) * Zone(at.y, -0.3, 1.5) +
                   0.025 * Zone(at.x, -9, 9) * Zone(at.y, 1.5, 6) + 0.005 * Zone(at.y, 0, 18) +
                   1e-4);
}

struct Hypothesis {
  int team = 0;
  Scrimmage scrimmage;
  double split_yd = 0;
  int linemen_left = 0;  // of the centre
  int linemen_right = 0;

  Vec2 Place(int from_centre) const {
    return {from_centre * split_yd, kLinemanDepthsYd[std::abs(from_centre)]};
  }
};

struct Reading {
  Hypothesis hypothesis;
  std::vector<std::optional<int>> tracks;  // for each lineman, then the quarterback
  std::vector<int> doubles;
  double cost = 0;

  std::optional<int> centre() const { return tracks[hypothesis.linemen_left]; }
};

double RosterCost(const Recording& recording, int track, RosterGroup wanted) {
  const RosterGroup group = RosterGroupOf(recording, recording.tracks[track].player);
  return group == RosterGroup::kUnknown || group == wanted ? 0 : kWrongRosterCost;
}

// The last man on each end of the line must be eligible, so he cannot be the tackle.
double LegalityCost(const Hypothesis& line, std::span<const Vec2> offense, int players_a_side) {
  if (Count(offense) < players_a_side) return 0;  // the end may be out of the picture
  const auto ends_in_receiver = [&](double sign, int linemen) {
    return std::ranges::any_of(offense, [&](Vec2 at) {
      return sign * at.x > (linemen + 0.5) * line.split_yd && at.y > -3;
    });
  };
  const bool legal =
      ends_in_receiver(-1, line.linemen_left) && ends_in_receiver(1, line.linemen_right);
  return legal ? 0 : kNoEligibleEndCost;
}

bool AmongLinemen(const Hypothesis& line, Vec2 at) {
  return at.y > kLineDepthYd && at.x > -(line.linemen_left + 0.4) * line.split_yd &&
         at.x < (line.linemen_right + 0.4) * line.split_yd;
}

Reading Read(const Hypothesis& line, std::span<const Standing> players,
             const Recording& recording) {
  Reading reading{.hypothesis = line,
                  .cost = Square((line.split_yd - kUsualSplitYd) / kSplitSpreadYd) / 2};
  std::vector<Vec2> offense;
  std::vector<int> tracks;
  std::vector<double> eligible_costs;
  for (const Standing& player : players) {
    const Vec2 at = line.scrimmage.OffenseFromField(player.position);
    if (player.team != line.team) {
      reading.cost += DefenderCost(at);
      continue;
    }
    offense.push_back(at);
    tracks.push_back(player.track);
    eligible_costs.push_back(EligibleCost(
        at, line.split_yd * (line.linemen_left + line.linemen_right) / 2, recording.filming.has_value()));
    reading.cost += eligible_costs.back();
  }
  // A slot's cost is what it saves over calling the player a back or a receiver.
  const Vec2 error = line.scrimmage.OffenseFromField(
      line.scrimmage.spot + (recording.filming ? recording.filming->error_yd : Vec2{}));
  std::vector<std::vector<double>> costs;
  for (int place = -line.linemen_left; place <= line.linemen_right + 1; ++place) {
    auto& row = costs.emplace_back();
    for (int i = 0; i < Count(offense); ++i) {
      const double cost =
          place > line.linemen_right
              ? QuarterbackCost(offense[i], error) +
                    RosterCost(recording, tracks[i], RosterGroup::kQuarterback)
              : MisplacementCost(offense[i] - line.Place(place), {0.35, 0.4}, error) +
                    RosterCost(recording, tracks[i], RosterGroup::kLineman);
      row.push_back(cost - eligible_costs[i]);
    }
  }
  // With everyone in view, no slot can be empty.
  const int players_a_side = recording.field.players_a_side;
  const double empty_cost = kEmptySlotCost * (Count(offense) < players_a_side ? 0.5 : 2);
  const std::vector<int> choice = Assign(costs, empty_cost);
  for (size_t slot = 0; slot < choice.size(); ++slot) {
    const bool filled = choice[slot] != kUnassigned;
    reading.cost += filled ? costs[slot][choice[slot]] : empty_cost;
    reading.tracks.push_back(filled ? std::optional(tracks[choice[slot]]) : std::nullopt);
  }
  // Film may show more men than a side has. A reading is the worse for each that it cannot excuse.
  int men = Count(choice);
  for (int i = 0; i < Count(offense); ++i) {
    if (std::ranges::count(choice, i) > 0) continue;
    if (AmongLinemen(line, offense[i])) {
      reading.doubles.push_back(tracks[i]);
    } else {
      ++men;
    }
  }
  reading.cost += kSurplusCost * std::max(men - players_a_side, 0) +
                  LegalityCost(line, offense, players_a_side) +
                  (line.linemen_left == line.linemen_right ? 0 : kUnbalancedCost);
  return reading;
}

// Tries each player as the centre and as either guard, since the centre may be hidden.
std::vector<Reading> AllReadings(std::span<const Standing> players, const Recording& recording) {
  const int a_side = recording.field.players_a_side > 9 ? 2 : 1;
  std::vector<Reading> readings;
  for (const Standing& anchor : players) {
    const bool faces_right = TeamX(players, anchor.team) < TeamX(players, 1 - anchor.team);
    const Scrimmage from_anchor{anchor.position,
                                faces_right ? Direction::kRight : Direction::kLeft};
    for (const double split_yd : kSplitsYd) {
      for (const auto& [place, shift] : {std::pair(0, 0), {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        if (shift != 0 && a_side < 2) continue;
        Hypothesis line{anchor.team, from_anchor, split_yd, a_side - shift, a_side + shift};
        line.scrimmage.spot = from_anchor.FieldFromOffense(-1 * line.Place(place));
        readings.push_back(Read(line, players, recording));
      }
    }
  }
  std::ranges::stable_sort(readings, {}, &Reading::cost);
  return readings;
}

double ConfidenceAgainst(std::span<const Reading> readings, const auto& is_rival) {
  const auto rival = std::ranges::find_if(readings, is_rival);
  return rival == readings.end() ? 1 : Logistic(rival->cost - readings.front().cost);
}

}  // namespace

std::optional<Line> FindLine(const Recording& recording, double snap_s) {
  const std::vector<Reading> readings =
      AllReadings(StandingAt(recording.tracks, snap_s), recording);
  if (readings.empty()) return std::nullopt;
  const Reading& best = readings.front();
  const Hypothesis& shape = best.hypothesis;
  Line line{.offense_team = shape.team, .scrimmage = shape.scrimmage, .doubles = best.doubles};

  // In an unbalanced line, the tackle from the short side has come over.
  const int linemen = Count(best.tracks) - 1;
  std::vector<std::string> roles = {"LG", "C", "RG"};
  if (linemen == 5) roles = {"LT", "LG", "C", "RG", "RT"};
  if (shape.linemen_left < shape.linemen_right) roles = {"LG", "C", "RG", "RT", "LT"};
  if (shape.linemen_left > shape.linemen_right) roles = {"RT", "LT", "LG", "C", "RG"};
  roles.emplace_back("QB");

  Vec2 correction;
  int seen = 0;
  for (int i = 0; i <= linemen; ++i) {
    const Vec2 place = i < linemen ? shape.Place(i - shape.linemen_left) : Vec2{0, kUnderCenterYd};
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
