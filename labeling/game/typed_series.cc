#include "labeling/game/typed_series.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace filmroom::labeling {
namespace {

bool IsBetweenSeries(const TypedSnap& snap) {
  return snap.is_try || snap.kick == Kick::kKickoff || snap.kick == Kick::kTry;
}

bool ContinuesSeries(const TypedSnap& last, const TypedSnap& snap) {
  if (IsBetweenSeries(last) || IsBetweenSeries(snap) || last.team != snap.team) return false;
  if (last.kick == Kick::kFieldGoal && last.kick_is_good) return false;
  if (!last.series.empty() && !snap.series.empty()) return last.series == snap.series;
  if (EndsSeries(last.result) || EndsSeries(last.series_end)) return false;
  if (snap.kick != Kick::kUnknown) return true;
  // The other team's series takes at least this many numbers, with the kick that starts it.
  constexpr int kMinPlaysBetweenSeries = 3;
  const bool after_gap =
      last.number && snap.number && *snap.number - *last.number > kMinPlaysBetweenSeries;
  return snap.down != 0 && !(after_gap && snap.down == 1);
}

// `next` is null after the game's last snap.
PlayResult ResultOfLastSnap(const TypedSnap& snap, const TypedSnap* next, const Field& field) {
  using enum PlayResult;
  if (snap.kick == Kick::kFieldGoal) {
    const bool kickoff_follows = next != nullptr && next->kick == Kick::kKickoff;
    if (!snap.kick_is_good && next == nullptr) return kNone;
    return snap.kick_is_good.value_or(kickoff_follows) ? kFieldGoal : kMissedFieldGoal;
  }
  if (EndsSeries(snap.result) || snap.result == kPenalty) return snap.result;
  if (snap.series_end == kFumble || snap.series_end == kDowns || snap.series_end == kSafety)
    return snap.series_end;
  const bool try_follows = next != nullptr && (next->is_try || next->kick == Kick::kTry);
  if (try_follows && next->team == snap.team) return kTouchdown;
  if (next == nullptr || IsBetweenSeries(*next) || snap.series_end != kNone) return snap.result;
  if (snap.fumbled) return kFumble;
  return snap.down == field.downs && snap.result == kNone ? kDowns : snap.result;
}

}  // namespace

Field FieldOfMoves(std::span<const TypedMove> moves) {
  std::map<int, int> votes;  // by the length between the goal lines
  for (size_t i = 0; i < moves.size(); ++i) {
    const int line = std::abs(moves[i].yard_line);
    if (line > 50 && line <= 55) ++votes[110];
    if (line > 40) --votes[80];
    if (i > 0 && moves[i - 1].gain && moves[i - 1].yard_line < 0 && moves[i].yard_line > 0)
      ++votes[moves[i].yard_line + moves[i - 1].gain.value_or(0) - moves[i - 1].yard_line];
  }
  // A penalty of 10 yd makes one crossing look Canadian.
  constexpr int kMinVotes = 2;
  const auto wins = [&](int length) {
    return votes[length] >= std::max(votes[100] + 1, kMinVotes);
  };
  return FieldOf(wins(110) ? "cfl" : wins(80) ? "nfhs8" : "nfhs");
}

std::vector<SnapInSeries> DivideIntoSeries(std::span<const TypedSnap> snaps, const Field& field) {
  std::vector<SnapInSeries> divided(snaps.size());
  std::map<std::string, int> counts;  // by team
  for (size_t i = 0; i < snaps.size(); ++i) {
    const TypedSnap& snap = snaps[i];
    divided[i].result = snap.result;
    if (IsBetweenSeries(snap)) continue;
    if (i == 0 || !ContinuesSeries(snaps[i - 1], snap)) ++counts[snap.team];
    divided[i].series = counts[snap.team];
    const TypedSnap* next = i + 1 < snaps.size() ? &snaps[i + 1] : nullptr;
    if (next == nullptr || !ContinuesSeries(snap, *next))
      divided[i].result = ResultOfLastSnap(snap, next, field);
  }
  return divided;
}

}  // namespace filmroom::labeling
