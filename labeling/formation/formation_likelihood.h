#pragma once

// The likelihood of the points at a snap, given where the ball is and which way it is going. The
// offense is a set of positions that are each seen, hidden or vacant, the defense is a mixture with
// a head count, and every other point is clutter. Costs are negative log-likelihoods.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/field.h"
#include "data/model/lineup.h"
#include "labeling/formation/alignments.h"
#include "labeling/formation/roster.h"

namespace filmroom::labeling {

// What is known of a point besides where it is.
struct PointPrior {
  RosterGroup roster = RosterGroup::kUnknown;
  std::string role;  // that a person has given him
};

struct FormationQuery {
  Field field;
  std::span<const WeightedPoint> points;  // the best supported first
  std::span<const PointPrior> priors;     // one for each point, or none
  // Without one, the points are tracks: each is a player, and nearly all the players are there.
  std::optional<Viewpoint> viewpoint;
  Direction direction = Direction::kUnknown;  // that a person has given

  double stature() const { return viewpoint ? viewpoint->player_height_yd / kAdultHeightYd : 1; }
};

// A player of the offense.
struct Slot {
  std::string role;           // for the linemen and the quarterback, and otherwise empty
  std::optional<int> player;  // the index of his point or track; empty if he is hidden
  Vec2 position;              // on the field: the best estimate from his point and his alignment
  Covariance2d covariance;
};

struct FormationFit {
  double cost = 0;
  int offense_team = 0;
  Scrimmage scrimmage;
  std::vector<Slot> slots;     // the linemen from left to right, then the quarterback
  std::vector<Slot> eligible;  // the backs and receivers
  std::vector<int> defenders;  // their points
};

class FormationLikelihood {
 public:
  // The query must outlive this.
  explicit FormationLikelihood(const FormationQuery& query);

  // A quick estimate from the linemen and the quarterback alone, by which to choose spots to fit.
  double RoughCost(const Scrimmage& scrimmage, int offense_team) const;

  // The likeliest way to explain every point, for each of the `shapes` commonest shapes of offense.
  std::vector<FormationFit> Fit(const Scrimmage& scrimmage, int offense_team, size_t shapes) const;

 private:
  struct Offense {
    double prior_cost = 0;
    double normalizing_cost = 0;
    std::vector<OffensivePosition> positions;
  };
  struct Seen;
  struct Choice;

  Offense OffenseOf(std::vector<OffensivePosition> positions, double chance) const;
  std::vector<Seen> InOffenseFrame(const Scrimmage& scrimmage, int offense_team) const;
  Choice AsSeen(const OffensivePosition& position, const Seen& point) const;
  Choice AsHidden(const OffensivePosition& position, const Scrimmage& scrimmage) const;
  FormationFit FitOffense(const Offense& offense, std::span<const Seen> points,
                          const Scrimmage& scrimmage) const;
  void FitDefense(std::span<const Seen> rest, FormationFit& fit) const;

  const FormationQuery& query_;
  std::vector<Offense> offenses_;        // the commonest first
  std::vector<OffensivePosition> core_;  // its linemen and quarterback
  std::vector<Alignment> defense_;
  std::vector<Alignment> officials_;
  std::vector<double> false_densities_;  // one for each point
};

}  // namespace filmroom::labeling
