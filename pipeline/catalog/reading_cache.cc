#include "pipeline/catalog/reading_cache.h"

#include <fmt/ranges.h>

#include <algorithm>

#include <cmath>
#include <tuple>
#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/library/hdf5_file.h"
#include "data/library/layout.h"

namespace filmroom::pipeline {
namespace {

// Goes up when labeling/game gives another result for the same evidence.
constexpr int kGameVersion = 1;

std::string DigestOf(std::span<const labeling::PlayEvidence> plays, const Field& field) {
  constexpr int kNone = -1000;
  std::string text = fmt::format("{} {}", kGameVersion, field.code);
  for (const labeling::PlayEvidence& play : plays) {
    const Chances& chances = play.chances;
    const labeling::TypedEvidence& typed = play.typed;
    fmt::format_to(
        std::back_inserter(text), "{}{}{}{}{}", chances.kinds.values, chances.outcomes.values,
        chances.gain.by_yard,
        std::tuple(chances.gain.first_yd, chances.direction, chances.snap, Name(play.direction),
                   play.yards_to_goal, play.line_is_absolute, play.line_error_yd,
                   play.team.value_or(kNone), play.numbers_skipped, play.after_no_play),
        std::tuple(typed.team.value_or(kNone), typed.down.value_or(kNone),
                   typed.distance.value_or(kNone), typed.yards_to_goal.value_or(kNone),
                   typed.gain.value_or(kNone), Name(typed.mark)));
  }
  return Digest(text);
}

void ReadingColumns(auto& reading, auto&& visit) {
  library::ChanceColumns(reading.chances, visit);
  visit("team", reading.team);
  visit("down", reading.down);
  visit("distance", reading.distance);
  visit("series", reading.series);
  visit("yards_to_goal", reading.yards_to_goal);
}

}  // namespace

ReadingCache::ReadingCache(std::filesystem::path path) : path_(std::move(path)) {
  try {
    stored_ = library::ReadAndDecode(path_, [](const library::Archive& archive) {
      Readings games;
      for (const library::Row& row : library::RowsOf(archive, "games"))
        games[row.Get<std::string>("digest")];
      for (const library::Row& row : library::RowsOf(archive, "readings")) {
        labeling::PlayReading& reading = games[row.Get<std::string>("digest")].emplace_back();
        ReadingColumns(reading, row);
        if (const auto type = row.Get<std::optional<int>>("type"))
          reading.type = static_cast<labeling::SnapType>(*type);
        if (row.Get<bool>("has_result")) reading.result = row.Get<PlayResult>("result");
        if (reading.team > 1 || (reading.series && !reading.team) ||
            !(std::abs(reading.chances.gain.first_yd) < 1000))
          throw library::DamagedArchive("a reading is out of range");
      }
      return games;
    });
  } catch (const InputError&) {
    stored_.clear();
  }
}

std::vector<labeling::PlayReading> ReadingCache::ReadGame(
    std::span<const labeling::PlayEvidence> plays, const Field& field) {
  const std::string digest = DigestOf(plays, field);
  const auto stored = stored_.find(digest);
  const bool whole =
      stored != stored_.end() && (stored->second.empty() || stored->second.size() == plays.size());
  std::vector<labeling::PlayReading> readings =
      whole ? stored->second : labeling::ReadGame(plays, field);
  const std::lock_guard lock(mutex_);
  return used_[digest] = std::move(readings);
}

void ReadingCache::Save() try {
  if (std::ranges::equal(used_, stored_, {}, &Readings::value_type::first,
                         &Readings::value_type::first))
    return;
  library::Archive archive;
  for (const auto& [digest, readings] : used_) {
    library::Appender{archive["games"]}("digest", digest);
    for (const labeling::PlayReading& reading : readings) {
      library::Appender append(archive["readings"]);
      append("digest", digest);
      ReadingColumns(reading, append);
      append("type", reading.type);
      append("has_result", reading.result.has_value());
      append("result", reading.result.value_or(PlayResult::kNone));
    }
  }
  library::WriteArchive(path_, archive);
} catch (const InputError&) {
  return;
}

}  // namespace filmroom::pipeline
