#include "labeling/formation/formation_likelihood.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "labeling/formation/sighting_model.h"

namespace filmroom::labeling {
namespace {

constexpr double kImpossible = 1e3;
constexpr double kWrongRosterCost = 4;
// A side is a man short, or a track is lost, about this often.
constexpr double kAbsentCost = 4.5;
// A track that fits no position is a twelfth man, or stands where nobody usually does.
constexpr double kStrayTrackPerYd2 = 1e-5;
// A quarterback stands over crouching linemen, so he is hidden only this often where they would be.
constexpr double kUprightMissShare = 0.35;
// This share of a defense is seen, on average.
constexpr double kDefendersSeen = 0.87;
// Faster than this, a player has a running start. These are the chances of one with and without the
// license of Canadian rules.
constexpr double kRunningYdPerS = 1.7;
constexpr double kLicensedRunningChance = 0.7;
constexpr double kUnlicensedRunningChance = 0.06;

double CostOf(double likelihood) { return std::min(-std::log(likelihood), kImpossible); }

double ChanceOfRunning(double yd_per_s) { return Logistic(2 * (yd_per_s - kRunningYdPerS)); }

double MotionLikelihood(double running_at_line, bool running_start) {
  const double chance = running_start ? kLicensedRunningChance : kUnlicensedRunningChance;
  return std::lerp(1 - chance, chance, running_at_line);
}

double MixtureDensity(std::span<const Alignment> mixture, Vec2 at, const Covariance2d& error) {
  double density = 0;
  for (const Alignment& alignment : mixture) density += alignment.Density(at, error);
  return density;
}

// A mixture whose weights are numbers of people gives them a Poisson count. This makes it binomial.
double HeadCountCost(int seen, int players) {
  double cost = -(players - seen) * std::log(1 - kDefendersSeen);
  for (int i = 0; i < seen; ++i) cost -= std::log(kDefendersSeen * (players - i) / players);
  return cost - players;
}

Covariance2d OnField(const Covariance2d& in_offense_frame) {
  return Scrimmage::OffenseCovariance(in_offense_frame);  // a quarter turn, like its inverse
}

}  // namespace

// A point in the offense's frame, with what it would cost as each kind of person.
struct FormationLikelihood::Seen {
  int index = 0;
  Vec2 at;
  Covariance2d error;
  double running_downfield = 0;  // the chance that he is
  double attacker_cost = 0;      // of his looks alone, and not of his place
  double defender_cost = 0;
  double clutter_cost = 0;

  double otherwise() const { return std::min(defender_cost, clutter_cost); }
};

// The cost of filling a position in one way, and the alignment that explains it best.
struct FormationLikelihood::Choice {
  double cost = kImpossible;
  const Alignment* alignment = nullptr;

  static Choice Among(std::span<const Alignment> alignments, const auto& likelihood_of) {
    Choice choice{.alignment = alignments.data()};
    double total = 0;
    double best = 0;
    for (const Alignment& alignment : alignments) {
      const double likelihood = likelihood_of(alignment);
      total += likelihood;
      if (likelihood > best) std::tie(best, choice.alignment) = std::tuple(likelihood, &alignment);
    }
    choice.cost = CostOf(total);
    return choice;
  }
};

// The optional positions are independent, given how many are taken. The sum over all the ways to
// take that many, an elementary symmetric polynomial of their odds, makes their chances add up
// to 1.
FormationLikelihood::Offense FormationLikelihood::OffenseOf(
    std::vector<OffensivePosition> positions, double chance) const {
  std::vector<double> ways(1 + query_.field.players_a_side -
                           std::ranges::count(positions, true, &OffensivePosition::required));
  ways.front() = 1;
  for (const OffensivePosition& position : positions) {
    double odds = 0;
    for (const Alignment& alignment : position.alignments)
      odds += position.required ? 0 : alignment.weight;
    for (size_t taken = ways.size() - 1; taken > 0; --taken) ways[taken] += odds * ways[taken - 1];
  }
  return {CostOf(chance), CostOf(1 / ways.back()), std::move(positions)};
}

FormationLikelihood::FormationLikelihood(const FormationQuery& query)
    : query_(query),
      defense_(DefensiveAlignments(query.field, query.stature())),
      officials_(OfficialsAlignments()) {
  for (const auto& [shape, chance] : OffenseShapes(query.field, query.stature()))
    offenses_.push_back(OffenseOf(OffensivePositions(shape, query.field, query.stature()), chance));
  std::ranges::stable_sort(offenses_, {}, &Offense::prior_cost);
  for (const OffensivePosition& position : offenses_.front().positions) {
    if (!position.role.empty()) core_.push_back(position);
  }
  for (int i = 0; i < Count(query.points) && query.viewpoint; ++i)
    false_densities_.push_back(FalsePointDensity(i, query.points, *query.viewpoint));
}

double FormationLikelihood::RoughCost(const Scrimmage& scrimmage, int offense_team) const {
  constexpr double kOtherwisePerYd2 = 0.01;
  constexpr Covariance2d kAnySplit = {0.1, 0, 0.05};
  double cost = 0;
  for (int i = 0; i < Count(query_.points); ++i) {
    const WeightedPoint& point = query_.points[i];
    const Vec2 at = scrimmage.OffenseFromField(point.position);
    if (Norm(at) > 8) continue;
    const Covariance2d error = Scrimmage::OffenseCovariance(point.covariance) + kAnySplit;
    double density = 0;
    for (const OffensivePosition& position : core_) {
      density += MixtureDensity(position.alignments, at, error);
      if (position.role != "QB" && !query_.priors.empty() && query_.priors[i].role == position.role)
        cost += Norm(at - position.alignments.front().place) - 8;
    }
    const double attacks =
        point.team == offense_team ? point.chance_of_team : 1 - point.chance_of_team;
    cost -= point.weight() * std::log1p(attacks * density / kOtherwisePerYd2);
  }
  return cost;
}

std::vector<FormationFit> FormationLikelihood::Fit(const Scrimmage& scrimmage, int offense_team,
                                                   size_t shapes) const {
  const std::vector<Seen> points = InOffenseFrame(scrimmage, offense_team);
  std::vector<FormationFit> fits;
  for (const Offense& offense : std::span(offenses_).first(std::min(shapes, offenses_.size())))
    fits.emplace_back(FitOffense(offense, points, scrimmage)).offense_team = offense_team;
  return fits;
}

std::vector<FormationLikelihood::Seen> FormationLikelihood::InOffenseFrame(
    const Scrimmage& scrimmage, int offense_team) const {
  std::vector<Seen> points;
  for (const WeightedPoint& point : query_.points) {
    const double speed = scrimmage.sign() * point.velocity.x;
    Seen seen{Count(points), scrimmage.OffenseFromField(point.position),
              Scrimmage::OffenseCovariance(point.covariance), ChanceOfRunning(speed)};
    const double attacks =
        point.team == offense_team ? point.chance_of_team : 1 - point.chance_of_team;
    double plays = 1;
    double clutter = kStrayTrackPerYd2;
    if (query_.viewpoint) {
      plays = point.weight() * RoomToLineUp(point.position, query_.field);
      const double bystanders = SidelineDensity(point.position, query_.field) +
                                MixtureDensity(officials_, seen.at, seen.error);
      // Either team's colors are as likely for both kinds.
      clutter = (point.chance_of_person * (1 - point.chance_of_player) * bystanders +
                 (1 - point.chance_of_person) * false_densities_[seen.index]) /
                2;
    }
    seen.attacker_cost = CostOf(plays * attacks);
    seen.defender_cost =
        CostOf(plays * (1 - attacks) * MixtureDensity(defense_, seen.at, seen.error) *
               MotionLikelihood(ChanceOfRunning(-speed), false));
    seen.clutter_cost = CostOf(clutter * MotionLikelihood(ChanceOfRunning(std::abs(speed)), false));
    points.push_back(seen);
  }
  return points;
}

FormationLikelihood::Choice FormationLikelihood::AsSeen(const OffensivePosition& position,
                                                        const Seen& point) const {
  if (point.attacker_cost >= kImpossible) return {};
  Choice choice = Choice::Among(position.alignments, [&](const Alignment& alignment) {
    return alignment.Density(point.at, point.error) *
           MotionLikelihood(point.running_downfield, alignment.running_start);
  });
  choice.cost += point.attacker_cost;
  if (query_.priors.empty() || position.role.empty()) return choice;
  const auto& [roster, role] = query_.priors[point.index];
  const RosterGroup wanted =
      position.role == "QB" ? RosterGroup::kQuarterback : RosterGroup::kLineman;
  if (roster != RosterGroup::kUnknown && roster != wanted) choice.cost += kWrongRosterCost;
  // A player whose role a person has given takes that position and no other.
  if (!role.empty()) choice.cost += role == position.role ? -kImpossible / 10 : kImpossible;
  return choice;
}

FormationLikelihood::Choice FormationLikelihood::AsHidden(const OffensivePosition& position,
                                                          const Scrimmage& scrimmage) const {
  return Choice::Among(position.alignments, [&](const Alignment& alignment) {
    if (!query_.viewpoint) return alignment.weight * std::exp(-kAbsentCost);
    const auto miss = [&](double deviations) {
      const Vec2 place =
          scrimmage.FieldFromOffense(alignment.place + Vec2{deviations * alignment.deviation.x, 0});
      return MissChance(place, query_.points, *query_.viewpoint) *
             RoomToLineUp(place, query_.field);
    };
    const bool broad = alignment.deviation.x > 1;
    return alignment.weight * (position.role == "QB" ? kUprightMissShare : 1) *
           (broad ? (miss(-1.2) + miss(0) + miss(1.2)) / 3 : miss(0));
  });
}

// One assignment decides everything. Its rows are the positions. Its columns are the points, each
// at its cost over being a defender or clutter, and then a vacancy for each position past the head
// count. A row that takes no column is a hidden player.
FormationFit FormationLikelihood::FitOffense(const Offense& offense, std::span<const Seen> points,
                                             const Scrimmage& scrimmage) const {
  constexpr double kVacancyBonus = 50;  // so that every vacancy is taken
  const int vacancies = Count(offense.positions) - query_.field.players_a_side;
  std::vector<Choice> hidden;
  std::vector<std::vector<double>> costs;
  FormationFit fit{.cost = offense.prior_cost + offense.normalizing_cost, .scrimmage = scrimmage};
  for (const OffensivePosition& position : offense.positions) {
    hidden.push_back(AsHidden(position, scrimmage));
    const double unseen_cost =
        position.role.empty() ? std::min(hidden.back().cost, kAbsentCost) : hidden.back().cost;
    auto& row = costs.emplace_back(points.size() + vacancies,
                                   position.required ? kImpossible : -unseen_cost - kVacancyBonus);
    for (const Seen& point : points)
      row[point.index] = AsSeen(position, point).cost - point.otherwise() - unseen_cost;
    fit.cost += unseen_cost;
  }
  const std::vector<int> columns = Assign(costs, 0);
  fit.cost += vacancies * kVacancyBonus;

  Vec2 shift;  // of the linemen who are seen from their alignments, summed
  int linemen_seen = 0;
  for (int row = 0; row < Count(columns); ++row) {
    const OffensivePosition& position = offense.positions[row];
    const int column = columns[row];
    const bool is_seen = column != kUnassigned && column < Count(points);
    if (column != kUnassigned) fit.cost += costs[row][column];
    if (is_seen) fit.cost += points[column].otherwise();
    const bool is_hidden =
        column == kUnassigned && (!position.role.empty() || hidden[row].cost < kAbsentCost);
    if (!is_seen && !is_hidden) continue;

    const Alignment& alignment =
        *(is_seen ? AsSeen(position, points[column]) : hidden[row]).alignment;
    Vec2 place = alignment.place;
    Covariance2d covariance = Covariance2d::OfDeviations(alignment.deviation);
    if (is_seen) {
      // The Kalman update, with the alignment widened as far as the point shows it to be unusual.
      const Seen& point = points[column];
      covariance =
          (1 + (covariance + point.error).SquaredMahalanobis(point.at - place) / 4) * covariance;
      place += covariance * ((covariance + point.error).Inverse() * (point.at - place));
      covariance = point.error;
    }
    if (is_seen && !position.role.empty() && position.role != "QB") {
      shift += place - alignment.place;
      ++linemen_seen;
    }
    (position.role.empty() ? fit.eligible : fit.slots)
        .push_back({position.role, is_seen ? std::optional(column) : std::nullopt,
                    scrimmage.FieldFromOffense(place), OnField(covariance)});
  }
  fit.scrimmage.spot = scrimmage.FieldFromOffense(shift / std::max(linemen_seen, 1));
  std::vector<Seen> rest(points.begin(), points.end());
  std::erase_if(rest,
                [&](const Seen& point) { return std::ranges::count(columns, point.index) > 0; });
  std::ranges::stable_sort(rest, {},
                           [](const Seen& p) { return p.defender_cost - p.clutter_cost; });
  FitDefense(rest, fit);
  return fit;
}

// `rest` has the likeliest defenders first.
void FormationLikelihood::FitDefense(std::span<const Seen> rest, FormationFit& fit) const {
  const int players = query_.field.players_a_side;
  double cost = 0;
  for (const Seen& point : rest) cost += point.clutter_cost;
  double min_cost = cost + HeadCountCost(0, players);
  int defenders = 0;
  for (int seen = 1; seen <= std::min(Count(rest), players); ++seen) {
    cost += rest[seen - 1].defender_cost - rest[seen - 1].clutter_cost;
    if (const double total = cost + HeadCountCost(seen, players); total < min_cost)
      std::tie(min_cost, defenders) = std::tuple(total, seen);
  }
  fit.cost += min_cost;
  for (const Seen& point : rest.first(defenders)) fit.defenders.push_back(point.index);
}

}  // namespace filmroom::labeling
