#include "pipeline/corrections/corrector.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "data/library/corrections.h"
#include "data/model/statistics.h"
#include "pipeline/corrections/relabeling.h"
#include "pipeline/corrections/retracking.h"

namespace filmroom::pipeline {
namespace {

// A play's corrections, taken in order so that the later of two stands.
class Verdict {
 public:
  explicit Verdict(const Play& stored)
      : tracks(stored.tracks), stored_(stored), ball_player_(BallPlayerOf(stored.chart)) {}

  void Add(const Correction& correction) {
    if (correction.player.player.empty()) return AddOfPlay(correction);
    const std::optional<size_t> index = FindMentioned(correction.player, stored_);
    if (index) AddOfPlayer(correction, tracks[*index]);
    lost_a_player |= !index;
  }

  // Empty if it was never given, or has been cleared.
  std::string Said(Fix fix) const { return said_.contains(fix) ? said_.at(fix) : ""; }

  bool ChangesLabels() const {
    return rulings_ != Rulings() || tracks != stored_.tracks || !Said(Fix::kLine).empty();
  }

  // A table's own ball and events told more than its tracks can, so their story stands.
  Rulings AllRulings() const {
    Rulings all = rulings_;
    if (!stored_.footage.aims.empty() || all.direction != Direction::kUnknown ||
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
    said_[correction.fix] = value;
    if (correction.fix == Fix::kSnap) rulings_.snap_s = ParseNumber(value);
    if (correction.fix == Fix::kOutcome)
      rulings_.outcome = FromName<Outcome>(value).value_or(Outcome::kUnknown);
    // The other team has the ball now, so what was ruled of the players no longer holds.
    if (correction.fix == Fix::kDirection)
      rulings_ = {rulings_.snap_s, FromName<Direction>(value).value_or(Direction::kUnknown)};
  }

  void AddOfPlayer(const Correction& correction, Track& track) {
    const std::string& value = correction.value;
    if (correction.fix == Fix::kSwap) Swap(correction, track);
    if (correction.fix == Fix::kRoute) rulings_.routes[track.player] = value;
    if (correction.fix == Fix::kCarrier) rulings_.carrier = track.player;
    if (correction.fix == Fix::kJersey) jerseys[track.player] = value;
    if (correction.fix == Fix::kRole) {
      std::erase_if(rulings_.roles, [&](const auto& ruled) { return ruled.second == value; });
      rulings_.roles[track.player] = value;
    }
  }

  // The ball stays with the path that it took.
  void Swap(const Correction& correction, Track& first) {
    const std::optional<size_t> index = FindMentioned(correction.other, stored_);
    lost_a_player |= !index;
    if (!index) return;
    Track& second = tracks[*index];
    TradeBack(rulings_.snap_s.value_or(correction.player.time_s), correction.time_s, first, second);
    for (std::string* holder : {&ball_player_, &rulings_.carrier}) {
      if (*holder == first.player || *holder == second.player)
        *holder = *holder == first.player ? second.player : first.player;
    }
  }

  const Play& stored_;
  std::string ball_player_;
  Rulings rulings_;
  std::map<Fix, std::string> said_;
};

Play Relabelled(const Play& stored, const Verdict& verdict, const labeling::Knowledge& knowledge) {
  Play play = Relabel(stored, verdict.tracks, verdict.AllRulings(), knowledge);
  const std::optional<double> line = ParseNumber(verdict.Said(Fix::kLine));
  if (!line || play.chart.scrimmage.direction == Direction::kUnknown) return play;
  // The goal line has moved, and a score or a gain may change with it.
  PlaceBall(*line, play);
  play = Relabel(play, play.tracks, verdict.AllRulings(), knowledge);
  play.chart.yards_to_goal = line;
  return play;
}

void ApplyMark(Mark mark, Play& play) {
  play.tags.mark = mark;
  Chart& chart = play.chart;
  if (mark == Mark::kFumble) {
    play.Settle(
        [](const std::string& doubt) { return doubt.find("fumbled") != std::string::npos; });
    if (chart.end_s) chart.events.push_back({*chart.end_s, EventKind::kFumble, chart.carrier});
  }
  if (mark != Mark::kNoPlay && mark != Mark::kKick) return;
  chart = {.snap_s = chart.snap_s,
           .scrimmage = chart.scrimmage,
           .yards_to_goal = chart.yards_to_goal,
           .hash = chart.hash};
  for (const Track& track : play.tracks) chart.players.push_back({track.player});
  play.percepts.clear();
  if (mark == Mark::kKick) {
    chart.call.type = PlayType::kKick;
  } else {
    play.status = Status::kSkipped;
    play.note = "marked as no play";
  }
}

std::optional<int> WholeNumber(const std::string& text) {
  const std::optional<double> number = ParseNumber(text);
  return number ? std::optional(Round(*number)) : std::nullopt;
}

}  // namespace

struct Corrector::Shared {
  explicit Shared(Resources where) : resources(std::move(where)) {}

  Resources resources;
  std::mutex mutex;
  std::optional<labeling::Knowledge> knowledge;
};

Corrector::Corrector(library::Library library, Resources resources)
    : library_(std::move(library)), shared_(std::make_shared<Shared>(std::move(resources))) {}

const labeling::Knowledge& Corrector::knowledge() const {
  const std::lock_guard lock(shared_->mutex);
  if (!shared_->knowledge) shared_->knowledge.emplace(shared_->resources);
  return *shared_->knowledge;
}

Play Corrector::Load(const std::string& id) const {
  return Apply(library_.Load(id), LoadCorrections(library_, id));
}

Play Corrector::Apply(Play stored, std::span<const Correction> corrections) const {
  if (corrections.empty()) return stored;
  Verdict verdict(stored);
  for (const Correction& correction : corrections) verdict.Add(correction);
  Play play = verdict.ChangesLabels() ? Relabelled(stored, verdict, knowledge()) : stored;

  ApplyMark(FromName<Mark>(verdict.Said(Fix::kMark)).value_or(Mark::kNone), play);
  for (PlayerChart& player : play.chart.players) player.jersey = verdict.jerseys[player.player];
  play.tags.down = WholeNumber(verdict.Said(Fix::kDown));
  play.tags.distance = WholeNumber(verdict.Said(Fix::kDistance));
  play.tags.staff_formation = verdict.Said(Fix::kFormation);
  play.tags.staff_play = verdict.Said(Fix::kCall);

  play.tags.reviewed = verdict.Said(Fix::kConfirm) == GistOf(stored);
  if (play.tags.reviewed) {
    play.Settle([](const std::string& doubt) { return doubt != kNoYardLine; });
  } else if (verdict.lost_a_player) {
    play.Doubt("it was read again, and a corrected player is no longer found");
  } else if (!verdict.Said(Fix::kConfirm).empty()) {
    play.Doubt("it was read again, and has changed since it was confirmed");
  }
  return play;
}

std::string GistOf(const Play& stored) {
  const Chart& chart = stored.chart;
  return fmt::format("{}/{}/{}/{}/{}", Name(chart.scrimmage.direction), chart.formation.receivers,
                     Name(chart.call.type), Name(chart.call.side), Name(chart.outcome));
}

}  // namespace filmroom::pipeline
