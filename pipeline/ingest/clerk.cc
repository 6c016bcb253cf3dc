#include "pipeline/ingest/clerk.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "data/model/digest.h"
#include "data/model/error.h"
#include "pipeline/ingest/replay.h"

namespace filmroom::pipeline {
namespace {

// The id of the row that an input leaves when it has no content to be named by.
std::string UnreadId(const std::filesystem::path& path) {
  std::error_code ignored;
  return "unread-" + Digest(std::filesystem::absolute(path, ignored).lexically_normal().string());
}

auto Promise(const Play& play) {
  return std::tuple(play.status != Status::kSkipped, play.chart.snap_s.has_value(),
                    play.footage.aims.size());
}

bool IsAnotherPlay(const library::Library& library, const Play& play) try {
  if (!library.Has(play.id)) return false;
  const Play stored = library.Load(play.id);
  return stored.source != play.source && stored.tracks != play.tracks;
} catch (const InputError&) {
  return false;  // a damaged file is better replaced
}

}  // namespace

int IngestSummary::With(Status status) const {
  return static_cast<int>(
      std::ranges::count_if(plays, [&](const auto& play) { return play.second == status; }));
}

Clerk::Clerk(const library::Library& library, Observer& observer)
    : library_(library), observer_(observer) {
  for (const Play& play : library.List().plays) earlier_ids_.insert(play.id);
}

void Clerk::FileShot(ShotPlay shot) {
  Play& play = shot.play;
  if (!shot.surely_a_play) {
    if (!stand_in_) {
      stand_in_ = std::move(shot);
      return;
    }
    if (Promise(play) > Promise(stand_in_->play)) std::swap(shot, *stand_in_);
    LeaveOut(shot);
  } else if (last_play_ && SameSnap(*last_play_, play)) {
    Store({play.id, play.source, Status::kSkipped, "a replay of " + last_play_->id});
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
  if (!end.fingerprint.empty()) film_folders_.insert(FolderOf(input.path));
  if (stand_in_ && input_ids_.empty()) {
    const Play& play = stand_in_->play;
    Store(play);
    if (play.status == Status::kSkipped) observer_.Notice(input.path.string() + ": " + play.note);
  } else if (stand_in_) {
    LeaveOut(*stand_in_);
  }
  const std::string unread_id = UnreadId(input.path);
  if (!end.failure.empty()) {
    ++summary_.failed_inputs;
    observer_.Failure(input.path.string() + ": " + end.failure);
    Store({unread_id, input.path, Status::kSkipped, end.failure});
  } else if (!end.same_as.empty()) {
    observer_.Notice(input.path.string() + ": the same film as " + end.same_as);
    Store({unread_id, input.path, Status::kSkipped, "the same film as " + end.same_as});
  } else if (earlier_ids_.contains(unread_id)) {
    library_.Remove(unread_id);
  }
  // An earlier reading of the same film, under other options, may have found plays in other shots.
  const std::string prefix = end.fingerprint + "-";
  for (auto id = earlier_ids_.lower_bound(prefix);
       !end.fingerprint.empty() && id != earlier_ids_.end() && id->starts_with(prefix); ++id) {
    if (!input_ids_.contains(*id) && id->find('~') == std::string::npos) library_.Remove(*id);
  }
  input_ids_.clear();
  stand_in_.reset();
  last_play_.reset();
}

void Clerk::LeaveOut(const ShotPlay& shot) {
  constexpr double kWorthTellingS = 1;
  if (shot.to_s - shot.from_s < kWorthTellingS) return;
  const Play& play = shot.play;
  observer_.Notice(fmt::format(
      "{}: left out {:.1f} to {:.1f} s: {}", play.source, shot.from_s, shot.to_s,
      play.status == Status::kSkipped ? play.note : "it does not show the start of a play"));
}

void Clerk::Store(const Play& play) {
  library_.Store(play);
  input_ids_.insert(play.id);
  summary_.plays[play.id] = play.status;
  if (!play.footage.aims.empty()) summary_.filmed_plays.push_back(play.id);
}

}  // namespace filmroom::pipeline
