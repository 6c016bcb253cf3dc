#include "labeling/action/possession.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "labeling/action/features.h"
#include "labeling/action/segmentation.h"

namespace filmroom::labeling {
namespace {

// The possession classifier's classes, each said of one player.
enum Phase { kHolding, kAwaiting, kDown, kMissed, kPhases };

// Neighbouring ticks show nearly the same thing, so each counts for this share of an observation.
constexpr double kTickWeight = 0.15;
// After the whistle, the players show for this long whom the play ended with.
constexpr int kAftermathTicks = 12;
constexpr int kShortestSceneTicks = 10;
constexpr int kLatestReturnTicks = 25;  // after an interception
constexpr double kContradictionCost = 30;
constexpr double kUnfinishedCost = 2;

// Log-chances for each eligible player, phase and tick.
struct Evidence {
  std::vector<std::array<std::vector<double>, kPhases>> players;
  std::vector<double> dead;
  std::vector<double> anything;
  double pass_log_odds = 0;
};

double BallTrackScore(const Scene& scene, const Actor& player, Phase phase, int tick) {
  if (scene.ball.empty()) return 0;
  const double apart = Distance(scene.ball[tick], player.At(tick));
  if (phase == kAwaiting) return -0.5;
  return phase == kHolding ? -0.15 * Square(std::min(apart, 4.0)) : -0.08 * std::min(apart, 15.0);
}

Evidence Weigh(const Scene& scene, const BallClassifiers& classifiers) {
  const std::vector<const Actor*> eligible = scene.Eligible();
  const std::vector<float> type = classifiers.play_type.Scores(PlayTypeFeatures(scene));
  Evidence evidence{.anything = std::vector(scene.last_tick + 1, 0.0),
                    .pass_log_odds = type[1] - type[0]};
  evidence.players.resize(eligible.size());
  int tick = 0;
  for (const std::vector<Features>& views : PossessionFeatures(scene)) {
    std::vector<float> scores;
    for (const Features& view : views) {
      std::ranges::copy(classifiers.possession.Scores(view), std::back_inserter(scores));
    }
    Normalise(scores);
    double dead = 1e-4;
    for (size_t i = 0; i < eligible.size(); ++i) {
      for (const Phase phase : {kHolding, kAwaiting, kDown, kMissed}) {
        const double chance = std::exp(scores[i * kPhases + phase]);
        evidence.players[i][phase].push_back(kTickWeight * std::log(chance + 1e-4) +
                                             BallTrackScore(scene, *eligible[i], phase, tick));
        if (phase >= kDown) dead += chance;
      }
    }
    evidence.dead.push_back(kTickWeight * std::log(dead));
    ++tick;
  }
  return evidence;
}

// The ticks of the events that a table gives.
struct Given {
  Given(const Scene& scene, std::span<const Event> events) {
    const auto first = [&](std::initializer_list<EventKind> kinds) -> std::optional<int> {
      for (const Event& event : events) {
        const int tick = scene.TickOf(event.time_s);
        if (std::ranges::count(kinds, event.kind) > 0 && tick > 0 && tick <= scene.last_tick)
          return tick;
      }
      return std::nullopt;
    };
    using enum EventKind;
    handoff = first({kHandoff, kPitch});
    thrown = first({kThrow});
    caught = first({kCatch});
    missed = first({kIncompletion, kInterception});
    intercepted = first({kInterception}).has_value();
    sacked = first({kSack}).has_value();
    down = first({kSack, kTackle, kOutOfBounds, kTouchdown});
  }

  // A table that marks how the play ended has marked its throw too, if it had one.
  bool Allows(Outcome outcome, bool kept) const {
    if (missed) return outcome == Outcome::kIncomplete;
    if (caught || (thrown && down)) return outcome == Outcome::kComplete;
    const bool is_throw = outcome == Outcome::kComplete || outcome == Outcome::kIncomplete;
    if (thrown) return is_throw;
    if (sacked) return kept;
    return !((down || handoff) && is_throw);
  }

  std::optional<int> handoff;
  std::optional<int> thrown;
  std::optional<int> caught;
  std::optional<int> missed;
  std::optional<int> down;
  bool intercepted = false;
  bool sacked = false;
};

// When a defender starts to run the ball back, with the offense turned to chase him.
std::optional<int> FindReturn(const Scene& scene) {
  constexpr int kReturnTicks = 8;
  constexpr double kReturnYdPerS = 3;
  constexpr double kChaseYdPerS = 2.3;
  const std::vector<const Actor*> offense = scene.On(Side::kOffense);
  for (const Actor* defender : scene.On(Side::kDefense)) {
    int ticks = 0;
    for (int tick = kShortestSceneTicks; tick <= scene.last_tick; ++tick) {
      std::vector<double> chasing;
      std::vector<double> downfield;
      for (const Actor* player : offense) {
        const Vec2 ahead = defender->At(tick) + defender->Velocity(tick);
        chasing.push_back(Dot(player->Velocity(tick), Normalised(ahead - player->At(tick))));
        downfield.push_back(player->Velocity(tick).y);
      }
      const bool returning = defender->Velocity(tick).y < -kReturnYdPerS &&
                             Median(chasing) > kChaseYdPerS && Median(downfield) < 0;
      ticks = returning ? ticks + 1 : 0;
      if (ticks == kReturnTicks) return tick - kReturnTicks;
    }
  }
  return std::nullopt;
}

// A carrier who is well into the end zone has scored, however the others go on.
void EndAtGoalLine(const Scene& scene, Possession& possession) {
  constexpr double kWellInYd = 0.5;
  if (possession.end_is_seen || !possession.carried() || !scene.yards_to_goal) return;
  for (int tick = possession.arrival_tick; tick <= possession.end_tick; ++tick) {
    if (possession.player->At(tick).y < *scene.yards_to_goal + kWellInYd) continue;
    possession.end_tick = tick;
    possession.end_is_seen = true;
  }
}

struct Story {
  Possession possession;
  double score = 0;
};

class Teller {
 public:
  Teller(const Scene& scene, const Evidence& evidence, const Given& given)
      : scene_(scene), evidence_(evidence), given_(given), eligible_(scene.Eligible()) {
    const auto found = std::ranges::find(eligible_, scene.Quarterback());
    // A quarterback who is not seen says nothing for or against having the ball.
    in_pocket_ = found == eligible_.end() ? &evidence.anything
                                          : &evidence.players[found - eligible_.begin()][kHolding];
  }

  // Every way the play may have gone, each with its best timing; the likeliest first.
  std::vector<Story> AllStories() const {
    std::vector<Story> stories;
    for (int i = 0; i < Count(eligible_); ++i) {
      const auto outcomes =
          eligible_[i] == scene_.Quarterback()
              ? std::array{Outcome::kRush, Outcome::kSack, Outcome::kScramble}
              : std::array{Outcome::kRush, Outcome::kComplete, Outcome::kIncomplete};
      for (const Outcome outcome : outcomes) {
        if (auto story = Tell(i, outcome)) stories.push_back(*story);
      }
    }
    std::ranges::stable_sort(stories, std::greater(), &Story::score);
    return stories;
  }

 private:
  std::vector<Stage> LiveStages(int player, Outcome outcome) const {
    const auto& phases = evidence_.players[player];
    const Stage carry{&phases[kHolding], 1, kLongestPlayTicks, given_.down};
    if (eligible_[player] == scene_.Quarterback())
      return {{in_pocket_, 8, kLongestPlayTicks, given_.down}};
    if (outcome == Outcome::kRush) return {{in_pocket_, 4, 25, given_.handoff}, carry};
    const Stage pocket{in_pocket_, 6, 120, given_.thrown};
    if (outcome == Outcome::kIncomplete)
      return {pocket, {&phases[kAwaiting], 3, 45, given_.missed}};
    return {pocket, {&phases[kAwaiting], 3, 40, given_.caught}, carry};
  }

  std::optional<Story> Tell(int player, Outcome outcome) const {
    std::vector<Stage> stages = LiveStages(player, outcome);
    const int live = Count(stages);
    const Phase ending = outcome == Outcome::kIncomplete ? kMissed : kDown;
    stages.push_back({&evidence_.players[player][ending], kAftermathTicks, kAftermathTicks});
    stages.push_back({&evidence_.dead, 1, kLongestPlayTicks});
    const std::optional<Segmentation> best = Segment(stages, live);
    if (!best) return std::nullopt;

    Possession told{outcome, eligible_[player]};
    told.end_is_seen = Count(best->ends) > live;
    told.end_tick = std::min(best->ends[live - 1], scene_.last_tick);
    told.release_tick = std::min(best->ends[0], told.end_tick);
    told.arrival_tick = std::min(best->ends[told.thrown() ? 1 : 0], told.end_tick);
    const bool kept = told.player == scene_.Quarterback();
    const bool behind_line = told.player->At(told.end_tick).y < 0;
    if (outcome == (behind_line ? Outcome::kScramble : Outcome::kSack)) return std::nullopt;

    const double type_log_odds = evidence_.pass_log_odds * (outcome == Outcome::kRush ? -1 : 1);
    return Story{told, best->score + std::log(Logistic(type_log_odds) + 1e-4) -
                           (told.end_is_seen ? 0 : kUnfinishedCost) -
                           (given_.Allows(outcome, kept) ? 0 : kContradictionCost)};
  }

  const Scene& scene_;
  const Evidence& evidence_;
  const Given& given_;
  std::vector<const Actor*> eligible_;
  const std::vector<double>* in_pocket_;
};

// A ruling that no story fits is passed over.
std::vector<Story> Allowed(const Rulings& rulings, std::vector<Story> stories) {
  const auto keep = [&](const auto& fits) {
    if (std::ranges::any_of(stories, fits)) std::erase_if(stories, std::not_fn(fits));
  };
  const Outcome outcome =
      rulings.outcome == Outcome::kInterception ? Outcome::kIncomplete : rulings.outcome;
  keep([&](const Story& story) { return story.possession.outcome == outcome; });
  keep([&](const Story& story) { return story.possession.player->id == rulings.carrier; });
  return stories;
}

}  // namespace

std::optional<Possession> FollowBall(const Scene& scene, std::span<const Event> events,
                                     const Rulings& rulings, const BallClassifiers& classifiers) {
  if (scene.last_tick < kShortestSceneTicks || scene.Eligible().empty()) return std::nullopt;
  const Evidence evidence = Weigh(scene, classifiers);
  const Given given(scene, events);
  const std::vector<Story> stories = Allowed(rulings, Teller(scene, evidence, given).AllStories());
  if (stories.empty()) return std::nullopt;

  Possession best = stories.front().possession;
  EndAtGoalLine(scene, best);
  const auto share = [&](const auto& agrees) {
    double agreeing = 0;
    double total = 0;
    for (const Story& story : stories) {
      const double weight = std::exp(story.score - stories.front().score);
      total += weight;
      if (agrees(story.possession)) agreeing += weight;
    }
    return agreeing / total;
  };
  best.type_confidence = share([&](const Possession& other) {
    return (other.outcome == Outcome::kRush) == (best.outcome == Outcome::kRush);
  });
  best.outcome_confidence =
      share([&](const Possession& other) { return other.outcome == best.outcome; });
  best.player_confidence =
      share([&](const Possession& other) { return other.player == best.player; });
  const bool ruled = rulings.outcome != Outcome::kUnknown;
  const std::optional<int> return_tick =
      events.empty() && !ruled ? FindReturn(scene) : std::nullopt;
  best.returned = return_tick.has_value();
  const bool picked_off = return_tick && best.thrown() && *return_tick > best.release_tick &&
                          *return_tick < best.arrival_tick + kLatestReturnTicks;
  const bool intercepted = ruled ? rulings.outcome == Outcome::kInterception : given.intercepted;
  if (picked_off || (intercepted && best.outcome == Outcome::kIncomplete)) {
    best.outcome = Outcome::kInterception;
    best.end_tick = best.arrival_tick;
    best.end_is_seen = true;
    if (picked_off) best.outcome_confidence = 0.5;  // or a catch and a quick fumble
  }
  return best;
}

}  // namespace filmroom::labeling
