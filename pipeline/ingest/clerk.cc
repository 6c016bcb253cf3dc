#include "pipeline/ingest/clerk.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "data/library/records.h"
#include "data/model/error.h"
#include "pipeline/ingest/ledger.h"
#include "pipeline/ingest/replay.h"

namespace filmroom::pipeline {
namespace {

Play SkippedRow(const std::string& id, const Play& from, const std::string& note) {
  return {.id = id,
          .source = from.source,
          .status = Status::kSkipped,
          .note = note,
          .origin = from.origin};
}

auto Promise(const Play& play) {
  return std::tuple(play.status != Status::kSkipped, play.chart.snap_s.has_value(),
                    play.footage.aims.size());
}

bool IsAnotherPlay(const library::Library& library, const Play& play) try {
  if (!library.Has(play.id)) return false;
  const Play stored = library.Load(play.id);
  return stored.origin.path != play.origin.path && stored.tracks != play.tracks;
} catch (const InputError&) {
  return false;  // a damaged file is better replaced
}

// After an interruption, this may be the play that the next shot replays.
std::optional<Play> LastStoredPlay(const library::Library& library, const Input& input) {
  std::optional<Play> last;
  for (const std::string& id : input.stored_ids) {
    Play stored = library.Load(id);
    if (stored.chart.snap_s && (!last || stored.origin.to_s > last->origin.to_s))
      last = std::move(stored);
  }
  return last;
}

}  // namespace

int IngestSummary::With(Status status) const {
  return static_cast<int>(
      std::ranges::count_if(plays, [&](const auto& play) { return play.second == status; }));
}

Clerk::Clerk(const library::Library& library, Observer& observer)
    : library_(library), observer_(observer) {
  for (const Play& play : library.List().plays) {
    earlier_ids_.insert(play.id);
    earlier_ids_by_path_.emplace(play.origin.path, play.id);
  }
}

void Clerk::FileShot(const Input& input, ShotPlay shot) {
  Play& play = shot.play;
  if (input_ids_.empty() && !stand_in_) last_play_ = LastStoredPlay(library_, input);
  if (!shot.surely_a_play) {
    if (!stand_in_) {
      stand_in_ = std::move(shot);
      return;
    }
    if (Promise(play) > Promise(stand_in_->play)) std::swap(shot, *stand_in_);
    LeaveOut(shot);
  } else if (last_play_ && SameSnap(*last_play_, play)) {
    Store(SkippedRow(play.id, play, "a replay of " + last_play_->id));
  } else {
    Store(play);
    last_play_ = std::move(play);
  }
}

void Clerk::FileTablePlay(Play play, bool id_names_game) {
  // Play 12 of one table is not play 12 of another, unless both name the game.
  const std::string id = play.id;
  for (int number = 2; !id_names_game && IsAnotherPlay(library_, play); ++number) {
    play.id = id + "~" + std::to_string(number);
  }
  Store(play);
}

void Clerk::CloseInput(const Input& input, const InputEnd& end) {
  ++summary_.inputs;
  input_ids_.insert(input.stored_ids.begin(), input.stored_ids.end());
  if (stand_in_ && input_ids_.empty()) {
    const Play& play = stand_in_->play;
    Store(play);
    if (play.status == Status::kSkipped) observer_.Notice(input.path.string() + ": " + play.note);
  } else if (stand_in_) {
    LeaveOut(*stand_in_);
  }
  const Play row{.source = input.path, .origin = {InFull(input.path)}};
  if (!end.failure.empty()) {
    ++summary_.failed_inputs;
    observer_.Failure(input.path.string() + ": " + end.failure);
    Store(SkippedRow(UnreadId(input.path), row, end.failure));
  } else if (!input.same_as.empty()) {
    observer_.Notice(input.path.string() + ": the same content as " + input.same_as);
    Store(SkippedRow(UnreadId(input.path), row, "the same content as " + input.same_as));
    RemoveSuperseded(input);
  } else {
    RemoveSuperseded(input);
    library::Store(library_, library::Receipt{row.origin.path,
                                              input.stamp,
                                              input.fingerprint,
                                              input.reading,
                                              {input_ids_.begin(), input_ids_.end()}});
  }
  observer_.Stored(input.path, end.failure);
  input_ids_.clear();
  stand_in_.reset();
  last_play_.reset();
}

// What stood for the input before: the plays of the file that it has replaced, of its other angles,
// and of the same film under other options, which may have been in other shots.
void Clerk::RemoveSuperseded(const Input& input) {
  std::vector<std::string> ids = {UnreadId(input.path)};
  std::vector<std::filesystem::path> paths = input.other_angles;
  paths.push_back(input.path);
  for (const std::filesystem::path& path : paths) {
    for (auto [entry, end] = earlier_ids_by_path_.equal_range(InFull(path)); entry != end; ++entry)
      ids.push_back(entry->second);
  }
  const std::string prefix = input.fingerprint + "-";
  for (auto id = earlier_ids_.lower_bound(prefix);
       input.same_as.empty() && id != earlier_ids_.end() && id->starts_with(prefix); ++id)
    ids.push_back(*id);
  for (const std::string& id : ids) {
    if (earlier_ids_.contains(id) && !input_ids_.contains(id) && !summary_.plays.contains(id))
      library_.Remove(id);
  }
}

void Clerk::LeaveOut(const ShotPlay& shot) {
  constexpr double kWorthTellingS = 1;
  const Play& play = shot.play;
  if (play.origin.to_s - play.origin.from_s < kWorthTellingS) return;
  observer_.Notice(fmt::format(
      "{}: left out {:.1f} to {:.1f} s: {}", play.source, play.origin.from_s, play.origin.to_s,
      play.status == Status::kSkipped ? play.note : "it does not show the start of a play"));
}

void Clerk::Store(const Play& play) {
  library_.Store(play);
  input_ids_.insert(play.id);
  summary_.plays[play.id] = play.status;
  if (!play.footage.aims.empty()) summary_.filmed_plays.push_back(play.id);
}

}  // namespace filmroom::pipeline
