#include "pipeline/catalog/track_edits.h"

#include <algorithm>

#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

constexpr std::string_view kAddedPrefix = "added-";

}  // namespace

std::string TrackEdits::Find(const Mention& mention) const {
  const std::span added = std::span(tracks_).subspan(stored_.tracks.size());
  if (std::ranges::count(added, mention.player, &Track::player) > 0) return mention.player;
  const std::optional<size_t> index = FindMentioned(mention, stored_);
  return index ? tracks_[*index].player : "";
}

void TrackEdits::Swap(const std::string& first, const std::string& second, double snap_s,
                      double time_s) {
  UndoIdentitySwitch(snap_s, time_s, TrackOf(first), TrackOf(second));
}

void TrackEdits::Move(const std::string& player, double snap_s, const TrackSample& place) {
  DragTrack(place, snap_s, placed_s_[player], TrackOf(player));
  placed_s_[player].insert(place.time_s);
}

void TrackEdits::Add(const std::string& teammate, const TrackSample& place) {
  Track track = TrackAmongTeammates(place, TrackOf(teammate).team, Result());
  track.player =
      std::string(kAddedPrefix) + std::to_string(tracks_.size() - stored_.tracks.size() + 1);
  placed_s_[track.player].insert(place.time_s);
  tracks_.push_back(std::move(track));
}

std::vector<Track> TrackEdits::Result() const {
  std::vector<Track> kept = tracks_;
  std::erase_if(kept, [&](const Track& track) { return removed_.contains(track.player); });
  return kept;
}

Track& TrackEdits::TrackOf(const std::string& player) {
  return *std::ranges::find(tracks_, player, &Track::player);
}

}  // namespace filmroom::pipeline
