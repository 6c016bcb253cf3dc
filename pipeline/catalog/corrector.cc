#include "pipeline/catalog/corrector.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/corrections.h"
#include "data/tables/review_text.h"
#include "labeling/action/play_kind.h"
#include "labeling/review/chart_chance.h"
#include "pipeline/catalog/relabeling.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

std::optional<int> WholeNumber(const std::string& text) {
  const std::optional<double> number = ParseNumber(text);
  return number ? std::optional(Round(*number)) : std::nullopt;
}

// A play's corrections, taken in order so that the later of two stands.
class CorrectionSet {
 public:
  explicit CorrectionSet(const Play& stored)
      : tracks(stored.tracks), stored_(stored), ball_player_(BallPlayerOf(stored.chart)) {}

  void Add(const Correction& correction) {
    if (correction.player.player.empty()) return AddOfPlay(correction);
    const std::optional<size_t> index = FindMentioned(correction.player, stored_);
    if (index) AddOfPlayer(correction, tracks[*index]);
    lost_a_player |= !index;
  }

  void Add(const Overrides& rulings) {
    if (overrides_.direction == Direction::kUnknown) overrides_.direction = rulings.direction;
    if (overrides_.outcome == Outcome::kUnknown) overrides_.outcome = rulings.outcome;
    if (!overrides_.gain) overrides_.gain = rulings.gain;
    overrides_.kind = rulings.kind;
  }

  const Overrides& overrides() const { return overrides_; }

  // Empty if it was never given, or has been cleared.
  std::string ValueOf(CorrectionKind fix) const {
    return values_.contains(fix) ? values_.at(fix) : "";
  }

  bool ChangesLabels() const {
    return overrides_ != Overrides() || tracks != stored_.tracks ||
           !ValueOf(CorrectionKind::kLine).empty();
  }

  // Format 1 did not keep a table's ball and events. They told more than its tracks can, so who got
  // the ball and the outcome stand.
  Overrides AllOverrides(bool has_recording) const {
    Overrides all = overrides_;
    if (has_recording || !stored_.footage.aims.empty() || all.direction != Direction::kUnknown ||
        !all.carrier.empty())
      return all;
    all.carrier = ball_player_;
    if (all.outcome == Outcome::kUnknown) all.outcome = stored_.chart.outcome;
    return all;
  }

  std::vector<Track> tracks;
  std::map<std::string, std::string> jerseys;
  bool lost_a_player = false;

 private:
  void AddOfPlay(const Correction& correction) {
    const std::string& value = correction.value;
    values_[correction.fix] = value;
    if (correction.fix == CorrectionKind::kSnap) overrides_.snap_s = ParseNumber(value);
    if (correction.fix == CorrectionKind::kOutcome) {
      overrides_.outcome = FromName<Outcome>(value).value_or(Outcome::kUnknown);
      if (!IsCarried(overrides_.outcome)) overrides_.gain.reset();
    }
    if (correction.fix == CorrectionKind::kGain) {
      overrides_.gain = ParseNumber(value);
      if (overrides_.gain.value_or(0) != 0 && !IsCarried(overrides_.outcome))
        overrides_.outcome = Outcome::kUnknown;
    }
    if (IsOfDefense(correction.fix)) AddOfFront(correction);
    // The other team has the ball now, so what was ruled of the players no longer holds.
    if (correction.fix == CorrectionKind::kDirection)
      overrides_ = {overrides_.snap_s, FromName<Direction>(value).value_or(Direction::kUnknown)};
  }

  void AddOfFront(const Correction& correction) {
    using enum CorrectionKind;
    const std::string& value = correction.value;
    const auto set = [&]<typename Enum>(Enum& fact) {
      fact = FromName<Enum>(value).value_or(Enum::kUnknown);
    };
    Front& front = overrides_.defense.front;
    if (correction.fix == kFront) set(front.alignment);
    if (correction.fix == kShell) set(front.shell);
    if (correction.fix == kCorners) set(front.corners);
    if (correction.fix == kCoverage) set(front.coverage);
    if (correction.fix == kBox) front.box = WholeNumber(value);
    if (correction.fix == kBlitz)
      front.blitz = value.empty() ? std::nullopt : std::optional(value == "yes");
  }

  void AddOfDefender(const Correction& correction, DefenderChart& defender) {
    if (correction.fix == CorrectionKind::kTechnique) {
      defender.technique = correction.value;
      return;
    }
    defender.job = FromName<Job>(correction.value).value_or(Job::kUnknown);
    const auto man =
        correction.other.player.empty() ? std::nullopt : FindMentioned(correction.other, stored_);
    defender.target = man ? tracks[*man].player : "";
  }

  void AddOfPlayer(const Correction& correction, Track& track) {
    const std::string& value = correction.value;
    if (IsOfDefense(correction.fix))
      AddOfDefender(correction, overrides_.defense.defenders[track.player]);
    if (correction.fix == CorrectionKind::kSwap) Swap(correction, track);
    if (correction.fix == CorrectionKind::kRoute) overrides_.routes[track.player] = value;
    if (correction.fix == CorrectionKind::kCarrier) overrides_.carrier = track.player;
    if (correction.fix == CorrectionKind::kJersey) jerseys[track.player] = value;
    if (correction.fix == CorrectionKind::kRole) {
      std::erase_if(overrides_.roles, [&](const auto& ruled) { return ruled.second == value; });
      overrides_.roles[track.player] = value;
    }
  }

  // The ball stays with the path that it took.
  void Swap(const Correction& correction, Track& first) {
    const std::optional<size_t> index = FindMentioned(correction.other, stored_);
    lost_a_player |= !index;
    if (!index) return;
    Track& second = tracks[*index];
    UndoIdentitySwitch(overrides_.snap_s.value_or(correction.player.time_s), correction.time_s,
                       first, second);
    for (std::string* holder : {&ball_player_, &overrides_.carrier}) {
      if (*holder == first.player || *holder == second.player)
        *holder = *holder == first.player ? second.player : first.player;
    }
  }

  const Play& stored_;
  std::string ball_player_;
  Overrides overrides_;
  std::map<CorrectionKind, std::string> values_;
};

void ApplyMark(PlayMark mark, Play& play) {
  play.tags.mark = mark;
  Chart& chart = play.chart;
  if (mark == PlayMark::kFumble) {
    play.review.Withdraw([](ReviewReason reason) {
      using enum ReviewReason;
      return reason == kFumble || reason == kLooseBall || reason == kReturned;
    });
    if (chart.end_s) chart.events.push_back({*chart.end_s, EventKind::kFumble, chart.carrier});
  }
  if (mark != PlayMark::kNoPlay && mark != PlayMark::kKick) return;
  chart = {.snap_s = chart.snap_s,
           .scrimmage = chart.scrimmage,
           .yards_to_goal = chart.yards_to_goal,
           .hash = chart.hash,
           .chances = chart.chances};
  for (const Track& track : play.tracks) chart.players.push_back({track.player});
  play.percepts.clear();
  if (mark == PlayMark::kKick) {
    chart.call.type = PlayType::kKick;
    if (!chart.chances.known()) return;
    chart.chances = labeling::CertainChances(chart);
    chart.call.kick =
        labeling::KickOf(chart.chances.kinds.Likeliest(), chart.yards_to_goal, FieldOf(play.field));
    play.review = {};
  } else {
    play.review = Review::Skipped(ReviewReason::kMarkedNoPlay);
  }
}

}  // namespace

struct Corrector::Shared {
  explicit Shared(Resources where) : resources(std::move(where)) {}

  Resources resources;
  std::mutex mutex;
  std::optional<labeling::LabelingModels> models;
};

Corrector::Corrector(library::Library library, Resources resources)
    : library_(std::move(library)), shared_(std::make_shared<Shared>(std::move(resources))) {}

const labeling::LabelingModels& Corrector::models() const {
  const std::lock_guard lock(shared_->mutex);
  if (!shared_->models) shared_->models.emplace(shared_->resources);
  return *shared_->models;
}

Play Corrector::Load(const std::string& id, const Overrides& rulings) const {
  return Apply(library_.LoadStored(id), LoadCorrections(library_, id), rulings);
}

Play Corrector::Apply(const library::StoredPlay& file, std::span<const Correction> corrections,
                      const Overrides& rulings) const {
  const Play& stored = file.play;
  if (corrections.empty() && rulings == Overrides()) return stored;
  CorrectionSet set(stored);
  for (const Correction& correction : corrections) set.Add(correction);
  const Overrides corrected = set.overrides();
  set.Add(rulings);
  Play play = set.ChangesLabels()
                  ? Relabel(file,
                            {set.tracks, set.AllOverrides(file.recording.has_value()),
                             ParseNumber(set.ValueOf(CorrectionKind::kLine))},
                            models())
                  : stored;

  ApplyMark(FromName<PlayMark>(set.ValueOf(CorrectionKind::kMark)).value_or(PlayMark::kNone), play);
  for (PlayerChart& player : play.chart.players) player.jersey = set.jerseys[player.player];
  play.tags.down = WholeNumber(set.ValueOf(CorrectionKind::kDown));
  play.tags.distance = WholeNumber(set.ValueOf(CorrectionKind::kDistance));
  const auto source = [](bool is_corrected) {
    return is_corrected ? Source::kCoach : Source::kNone;
  };
  play.tags.down_source = source(play.tags.down.has_value());
  play.tags.outcome_source = source(corrected.outcome != Outcome::kUnknown);
  play.tags.gain_source = source(corrected.gain.has_value());
  play.tags.staff_formation = set.ValueOf(CorrectionKind::kFormation);
  play.tags.staff_play = set.ValueOf(CorrectionKind::kCall);

  play.tags.reviewed = set.ValueOf(CorrectionKind::kConfirm) == ConfirmedFacts(stored);
  if (play.tags.reviewed) {
    play.review.Withdraw(
        [](ReviewReason reason) { return reason != ReviewReason::kUnknownYardLine; });
    if (play.chart.chances.known() && !play.review.skipped())
      play.chart.chances = labeling::CertainChances(play.chart);
  } else if (set.lost_a_player) {
    play.review.Flag(ReviewReason::kCorrectedPlayerLost);
  } else if (!set.ValueOf(CorrectionKind::kConfirm).empty()) {
    play.review.Flag(ReviewReason::kConfirmationLapsed);
  }
  labeling::AssessChart(play.chart, play.tags.reviewed, play.review);
  return play;
}

std::string ConfirmedFacts(const Play& stored) {
  const Chart& chart = stored.chart;
  return fmt::format("{}/{}/{}/{}/{}", Name(chart.scrimmage.direction), chart.formation.receivers,
                     Name(chart.call.type), Name(chart.call.side), Name(chart.outcome));
}

}  // namespace filmroom::pipeline
