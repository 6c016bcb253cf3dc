#include "pipeline/batch/play_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/library/corrections.h"
#include "data/library/origins.h"
#include "data/library/records.h"
#include "data/tables/review_text.h"
#include "labeling/scouting/replay.h"
#include "pipeline/batch/input_identity.h"
#include "pipeline/catalog/clip_names.h"

namespace filmroom::pipeline {
namespace {

library::StoredPlay SkippedRow(const std::string& id, const Play& from, ReviewReason reason,
                               const std::string& detail) {
  return {{{.id = id, .review = Review::Skipped(reason, {detail})}, from.source, from.origin}};
}

// Of two shots with no sure play, the one that ranks higher stands for its clip.
auto Rank(const Play& play) {
  return std::tuple(!play.review.skipped(), play.chart.snap_s.has_value(),
                    play.footage.aims.size());
}

// Play 12 of one table is not play 12 of another, unless both name the game. And whatever a table
// says, an id that has corrections stays with the play that they were made on.
bool IsIdOfAnotherPlay(const library::Library& library, const Play& play) try {
  if (const std::optional<Play> corrected = library::LoadCorrectedOriginal(library, play.id))
    return !labeling::SameAction(*corrected, play);
  if (!play.origin.game.empty() || !library.Has(play.id)) return false;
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

PlayWriter::PlayWriter(const library::Library& library, Observer& observer)
    : library_(library), observer_(observer) {
  for (const library::PlayOrigin& play : ListOrigins(library)) {
    earlier_ids_.insert(play.id);
    earlier_ids_by_path_.emplace(play.origin.path, play.id);
  }
}

void PlayWriter::Add(Result result) {
  auto* finished = std::get_if<FinishedPlay>(&result.content);
  if (finished == nullptr) return CloseInput(*result.input, std::get<InputEnd>(result.content));
  if (finished->from_table) return AddTablePlay(std::move(finished->stored));
  AddShot(*result.input, std::move(*finished));
}

void PlayWriter::AddShot(const Input& input, FinishedPlay shot) {
  const Play& play = shot.stored.play;
  if (input_ids_.empty() && !stand_in_) last_play_ = LastStoredPlay(library_, input);
  if (!shot.shows_start) {
    if (!stand_in_) {
      stand_in_ = std::move(shot.stored);
      return;
    }
    if (Rank(play) > Rank(stand_in_->play)) std::swap(shot.stored, *stand_in_);
    LeaveOut(play);
  } else if (last_play_ && labeling::SameSnap(*last_play_, play)) {
    Store(SkippedRow(play.id, play, ReviewReason::kReplay, last_play_->id));
  } else {
    last_play_ = play;
    Store(std::move(shot.stored));
  }
}

void PlayWriter::AddTablePlay(library::StoredPlay stored) {
  Play& play = stored.play;
  const std::string id = play.id;
  for (int number = 2; IsIdOfAnotherPlay(library_, play); ++number)
    play.id = id + "~" + std::to_string(number);
  Store(std::move(stored));
}

void PlayWriter::CloseInput(const Input& input, const InputEnd& end) {
  ++summary_.inputs;
  input_ids_.insert(input.stored_ids.begin(), input.stored_ids.end());
  if (stand_in_ && input_ids_.empty()) {
    const Play& play = stand_in_->play;
    Store(*stand_in_);
    if (play.review.skipped())
      observer_.Notice(input.path.string() + ": " + tables::NoteOf(play.review));
  } else if (stand_in_) {
    LeaveOut(stand_in_->play);
  }
  NumberWholeGame();
  const Play row{.source = input.path, .origin = {InFull(input.path)}};
  if (!end.failure.empty()) {
    ++summary_.failed_inputs;
    observer_.Failure(input.path.string() + ": " + end.failure);
    Store(SkippedRow(UnreadId(input.path), row, ReviewReason::kUnreadable, end.failure));
  } else if (!input.same_as.empty()) {
    observer_.Notice(input.path.string() + ": the same content as " + input.same_as);
    Store(SkippedRow(UnreadId(input.path), row, ReviewReason::kDuplicate, input.same_as));
    RemoveSuperseded(input);
  } else {
    RemoveSuperseded(input);
    library::Store(library_, TableRoster{row.origin.path, end.players});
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

// Removes what stood for the input before: the plays of the file that it has replaced, of its other
// angles and later parts, and of the same film under other options, which may have been in other
// shots.
void PlayWriter::RemoveSuperseded(const Input& input) {
  std::vector<std::string> ids = {UnreadId(input.path)};
  std::vector<std::filesystem::path> paths = input.other_angles;
  paths.push_back(input.path);
  paths.insert(paths.end(), input.later_parts.begin(), input.later_parts.end());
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

void PlayWriter::LeaveOut(const Play& play) {
  constexpr double kWorthTellingS = 1;

  if (play.origin.to_s - play.origin.from_s < kWorthTellingS) return;
  observer_.Notice(fmt::format("{}: left out {:.1f} to {:.1f} s: {}", play.source,
                               play.origin.from_s, play.origin.to_s,
                               play.review.skipped() ? tables::NoteOf(play.review)
                                                     : "it does not show the start of a play"));
}

void PlayWriter::Store(library::StoredPlay stored) {
  Play& play = stored.play;
  play.origin.number = NumberByName(play);
  input_ids_.insert(play.id);
  summary_.plays[play.id] = play.review.status;
  if (!play.footage.aims.empty()) summary_.filmed_plays.push_back(play.id);
  library_.Store(std::move(stored));
}

// The numbers are stored, so that removing one play of a game does not renumber the rest.
void PlayWriter::NumberWholeGame() const {
  if (Count(input_ids_) < kMinPlaysInWholeGame) return;
  std::multimap<double, std::string> in_order;
  int plays = 0;
  for (const std::string& id : input_ids_) {
    const Play play = library_.Load(id);
    if (play.origin.from_table()) return;
    in_order.emplace(play.origin.from_s, id);
    plays += play.review.counts_in_game() ? 1 : 0;
  }
  if (plays < kMinPlaysInWholeGame) return;
  int number = 0;
  for (const auto& [from_s, id] : in_order) {
    library::StoredPlay stored = library_.LoadStored(id);
    stored.play.origin.whole_game = true;
    stored.play.origin.number =
        stored.play.review.counts_in_game() ? std::optional(++number) : std::nullopt;
    library_.Store(std::move(stored));
  }
}

}  // namespace filmroom::pipeline
