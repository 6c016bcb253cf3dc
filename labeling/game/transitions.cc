#include "labeling/game/transitions.h"

#include <algorithm>
#include <span>

#include "data/base/statistics.h"
#include "labeling/game/priors.h"

namespace filmroom::labeling {
namespace {

constexpr double kChangeOfEnds = 0.02;  // three times in a game
constexpr double kFieldGoalIsGood = 0.72;
constexpr double kKickIsWipedOut = 0.04;
constexpr double kNoPlayIsPenalty = 0.8;
constexpr double kReturnScores = 0.02;  // of a kick; an interception's scores five times as often
// Spots are whole yards, but the chains measure inches.
constexpr double kMeasuredOtherwise = 0.1;

class TransitionLister {
 public:
  TransitionLister(const Situation& from, const PlayModel& play, const Placement& to,
                   const Field& field, std::vector<Transition>& transitions)
      : from_(from),
        play_(play),
        to_(to),
        field_(field),
        transitions_(transitions),
        kinds_(KindWeights(from, play, field)),
        stands_((1 - play.wiped_out) * (1 - play.fumble_lost)) {}

  void List() {
    const bool same_team = to_.team == from_.ball.team;
    if (from_.ball.type == SnapType::kKickoff) return AfterKickoff(same_team);
    if (from_.ball.type == SnapType::kTry) return same_team ? AfterTry() : void();
    if (to_.type != SnapType::kDown) return Score(same_team);
    if (!same_team) return ChangeOfPossession();
    const int moved_yd = from_.ball.yards_to_goal - to_.yards_to_goal;
    PlayStands(moved_yd);
    DownIsRepeated(moved_yd);
  }

 private:
  void Add(const Account& account, const Situation& next, double chance) {
    const double weight =
        chance * kinds_[account.kind] * (to_.HasEndsOf(from_.ball) ? 1 : kChangeOfEnds);
    if (weight > 0) transitions_.push_back({account, {to_, next.down, next.distance}, weight});
  }
  void Add(const Account& account, double chance) { Add(account, FirstDown(to_), chance); }

  // Adds the carry for this gain, and the incompletion if that would leave the ball there too.
  void AddGain(int gain_yd, PlayResult result, const Situation& next, double chance) {
    Add({.result = result, .gain_yd = gain_yd}, next, chance * stands_ * play_.Carried(gain_yd));
    if (gain_yd != 0) return;
    Add({.result = result, .uncarried = Outcome::kIncomplete}, next,
        chance * stands_ * play_.outcomes[Outcome::kIncomplete]);
  }

  static PlayResult ResultOf(const Situation& next) {
    return next.down == 1 ? PlayResult::kFirstDown : PlayResult::kNone;
  }

  void PlayStands(int moved_yd) {
    const double clean = 1 - play_.penalty_after;
    const int short_yd = from_.distance - moved_yd;
    const double otherwise =
        moved_yd != 0 && (short_yd == 0 || short_yd == 1) ? kMeasuredOtherwise : 0;
    if (const std::optional<Situation> next = AfterGain(from_, moved_yd, field_))
      AddGain(moved_yd, ResultOf(*next), *next, clean * (1 - otherwise));
    if (short_yd == 1) AddGain(moved_yd, PlayResult::kFirstDown, FirstDown(to_), clean * otherwise);
    if (short_yd == 0 && from_.down < field_.downs)
      AddGain(moved_yd, PlayResult::kNone, {to_, from_.down + 1, 1}, clean * otherwise);

    for (const Foul& foul : kFoulsBetweenPlays) {
      const int gain_yd = moved_yd - foul.yards;
      const std::optional<Situation> between = AfterGain(from_, gain_yd, field_);
      if (!between) continue;
      const double chance = play_.penalty_after * foul.share;
      AddGain(gain_yd, ResultOf(*between), AfterPenalty(*between, foul.yards, false),
              chance * (1 - foul.automatic_first_down));
      AddGain(gain_yd, ResultOf(*between), FirstDown(to_), chance * foul.automatic_first_down);
    }
  }

  void AddFouls(std::span<const Foul> fouls, PlayKind kind, int moved_yd, double chance) {
    for (const Foul& foul : fouls) {
      if (EnforcedYards(from_.ball.yards_to_goal, foul.yards, field_) != moved_yd) continue;
      Add({kind, PlayResult::kPenalty}, AfterPenalty(from_, moved_yd, false),
          chance * foul.share * (1 - foul.automatic_first_down));
      Add({kind, PlayResult::kPenalty}, chance * foul.share * foul.automatic_first_down);
    }
  }

  void DownIsRepeated(int moved_yd) {
    AddFouls(kFoulsDuringPlay, PlayKind::kScrimmage, moved_yd, play_.wiped_out);
    Add({.result = PlayResult::kPenalty}, AfterPenalty(from_, moved_yd, moved_yd > 0),
        play_.wiped_out * UsualSpotFoul(moved_yd));
    AddFouls(kFoulsDuringPlay, PlayKind::kPunt, moved_yd, kKickIsWipedOut);
    AddFouls(kFoulsDuringPlay, PlayKind::kPlaceKick, moved_yd, kKickIsWipedOut);
    AddFouls(kFoulsBetweenPlays, PlayKind::kNoPlay, moved_yd, kNoPlayIsPenalty);
    if (moved_yd == 0) Add({PlayKind::kNoPlay}, from_, 1 - kNoPlayIsPenalty);
  }

  void ChangeOfPossession() {
    const int from = from_.ball.yards_to_goal;
    const int gain_yd = from - (Round(field_.goal_to_goal) - to_.yards_to_goal);
    if (from_.down == field_.downs && gain_yd <= from_.distance)
      AddGain(gain_yd, PlayResult::kDowns, FirstDown(to_),
              gain_yd < from_.distance ? 1 : kMeasuredOtherwise);
    const double after_turnover = UsualSpotAfterTurnover(from, to_.yards_to_goal, field_);
    Add({.result = PlayResult::kInterception, .uncarried = Outcome::kInterception},
        play_.outcomes[Outcome::kInterception] * after_turnover);
    Add({.result = PlayResult::kFumble},
        play_.fumble_lost * play_.CarriedAtLeast(PlayModel::kMinGainYd) * after_turnover);
    Add({PlayKind::kPunt, PlayResult::kPunt}, UsualSpotAfterPunt(from, to_.yards_to_goal, field_));
    Add({PlayKind::kPlaceKick, PlayResult::kMissedFieldGoal},
        (1 - kFieldGoalIsGood) * UsualSpotAfterMissedKick(from, to_.yards_to_goal, field_));
  }

  void Score(bool same_team) {
    const int from = from_.ball.yards_to_goal;
    if (to_.type == SnapType::kKickoff) {
      if (!same_team) return;
      Add({PlayKind::kPlaceKick, PlayResult::kFieldGoal}, kFieldGoalIsGood);
      Add({.result = PlayResult::kSafety},
          play_.CarriedAtLeast(PlayModel::kMinGainYd) -
              play_.CarriedAtLeast(from - Round(field_.goal_to_goal) + 1));
    } else if (same_team) {
      Add({.result = PlayResult::kTouchdown, .gain_yd = from},
          stands_ * play_.CarriedAtLeast(from));
    } else {
      Add({.result = PlayResult::kInterception, .uncarried = Outcome::kInterception},
          5 * kReturnScores * play_.outcomes[Outcome::kInterception]);
      Add({.result = PlayResult::kFumble}, 3 * kReturnScores * play_.fumble_lost);
      Add({PlayKind::kPunt, PlayResult::kPunt}, kReturnScores);
    }
  }

  void AfterTry() {
    if (to_.type == SnapType::kDown) return;
    const bool again = to_.type == SnapType::kTry;
    for (const PlayKind kind : {PlayKind::kScrimmage, PlayKind::kPlaceKick})
      Add({kind}, again ? kKickIsWipedOut : 1 - kKickIsWipedOut);
    if (again) Add({PlayKind::kNoPlay}, 1);
  }

  void AfterKickoff(bool same_team) {
    constexpr double kRecovered = 0.02;
    const Account kickoff{PlayKind::kKickoff};
    if (to_.type == SnapType::kDown) {
      Add(kickoff, same_team ? kRecovered / field_.goal_to_goal
                             : UsualSpotAfterKickoff(to_.yards_to_goal, field_));
    } else if (to_.type == SnapType::kTry) {
      Add(kickoff, same_team ? 0 : kReturnScores);
    } else if (same_team) {
      Add(kickoff, kKickIsWipedOut);
      Add({PlayKind::kNoPlay}, 1);
    }
  }

  const Situation& from_;
  const PlayModel& play_;
  const Placement& to_;
  const Field& field_;
  std::vector<Transition>& transitions_;
  ChancesOf<PlayKind> kinds_;
  double stands_;  // the chance that the offense keeps the ball and the result
};

}  // namespace

ChancesOf<PlayKind> KindWeights(const Situation& from, const PlayModel& play, const Field& field) {
  ChancesOf<PlayKind> weights = UsualKindsIn(from, field);
  for (size_t i = 0; i < weights.values.size(); ++i)
    weights.values.at(i) *= play.kind_likelihoods.values.at(i);
  return weights;
}

void ListTransitions(const Situation& from, const PlayModel& play, const Placement& to,
                     const Field& field, std::vector<Transition>& transitions) {
  transitions.clear();
  TransitionLister(from, play, to, field, transitions).List();
}

}  // namespace filmroom::labeling
