#include "pipeline/graph/film_cache.h"

#include <map>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/library/layout.h"
#include "pipeline/catalog/clicked_points.h"
#include "pipeline/graph/cache_encoding.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;
using library::Archive;
using library::Compression;

constexpr const char* kPaintFile = ".paint.h5";

// Returns whether the file was there and could be decoded.
bool ReadCached(const fs::path& file, const auto& decode) try {
  library::ReadAndDecode(file, decode);
  std::error_code read_only;
  fs::last_write_time(file, fs::file_time_type::clock::now(), read_only);
  return true;
} catch (const InputError&) {
  return false;
}

std::string HintsText(const tracking::FieldHints& hints) {
  std::string text(hints.field ? hints.field->code : "");
  text += ToText(hints.calibrations);
  if (hints.game_rig)
    library::RigColumns(*hints.game_rig, [&](const char* /*name*/, double value) {
      text.append(" ").append(NumberText(value));
    });
  return text;
}

}  // namespace

FilmCache::FilmCache(const library::Library& library, Keys keys, uint64_t max_bytes)
    : folder_(library.folder() / "cache" / "film"), keys_(std::move(keys)), max_bytes_(max_bytes) {
  Evict();
}

void FilmCache::StoreSegmentList(const Input& input, const SegmentList& list) const {
  Write(FileOf({&input, input.fingerprint}, "", ".segments.h5"),
        {{"segments", {{"id", list.ids}}},
         {"film", {{"last_frame_s", library::Numbers{list.last_frame_s}}}}},
        Compression::kDeflate);
}

std::optional<SegmentList> FilmCache::LoadSegmentList(const Input& input) const {
  SegmentList list;
  const bool found = ReadCached(
      FileOf({&input, input.fingerprint}, "", ".segments.h5"), [&](const Archive& archive) {
        for (const library::Row& row : library::RowsOf(archive, "segments"))
          row("id", list.ids.emplace_back());
        for (const library::Row& row : library::RowsOf(archive, "film"))
          row("last_frame_s", list.last_frame_s);
      });
  return found && !list.ids.empty() ? std::optional(list) : std::nullopt;
}

void FilmCache::StoreDetections(const DetectedSegment& segment) const {
  if (max_bytes_ == 0) return;
  const PlaySource& source = segment.shot.source;
  // These are large and nearly random, so compressing them would take long and save little.
  Write(FileOf(source, "", ".detections.h5"), EncodeDetections(segment), Compression::kNone);
  Write(FileOf(source, "", kPaintFile), EncodePaint(segment.frames), Compression::kNone);
}

void FilmCache::StoreRegistration(const ShotContext& shot, const Registration& registration) const {
  Write(CameraFile(shot), EncodeRegistration(registration), Compression::kDeflate);
}

std::optional<DetectedSegment> FilmCache::LoadDetections(const PlaySource& source) const {
  DetectedSegment segment{.shot = {source}, .from_cache = true};
  if (!ReadCached(FileOf(source, "", ".detections.h5"),
                  [&](const Archive& archive) { DecodeDetections(archive, segment); }))
    return std::nullopt;
  segment.shot.source.from_s = segment.frames.front().time_s;
  segment.shot.source.to_s = segment.frames.back().time_s;
  return segment;
}

bool FilmCache::AddRegistrationOrPaint(DetectedSegment& segment) const {
  const auto add_registration = [&](const Archive& archive) {
    segment.cached_registration = DecodeRegistration(archive, segment.frames.size());
  };
  const auto add_paint = [&](const Archive& archive) { DecodePaint(archive, segment.frames); };
  return ReadCached(CameraFile(segment.shot), add_registration) ||
         ReadCached(FileOf(segment.shot.source, "", kPaintFile), add_paint);
}

fs::path FilmCache::FileOf(const PlaySource& source, const std::string& key,
                           const char* kind) const {
  return folder_ / (FileNameFor(source.id) + "." +
                    Digest(keys_.detection + source.input->LaterPartsKey() + key) + kind);
}

fs::path FilmCache::CameraFile(const ShotContext& shot) const {
  return FileOf(shot.source, keys_.registration + HintsText(shot.hints), ".camera.h5");
}

void FilmCache::Write(const fs::path& file, const Archive& archive, Compression compression) const
    try {
  if (max_bytes_ == 0) return;
  MakeFolder(folder_);
  WriteArchive(file, archive, compression);
  Evict();
} catch (const InputError&) {
  return;  // a full disk is reported when the play itself cannot be stored
}

void FilmCache::Evict() const {
  std::error_code gone;
  std::multimap<std::pair<bool, fs::file_time_type>, fs::path, std::greater<>> best_first;
  for (const fs::path& file : library::ArchivesIn(folder_))
    best_first.emplace(
        std::pair(!file.native().ends_with(kPaintFile), fs::last_write_time(file, gone)), file);
  uint64_t bytes = 0;
  for (const auto& [rank, file] : best_first) {
    const uint64_t size = fs::file_size(file, gone);
    if (!gone && (bytes += size) > max_bytes_) fs::remove(file, gone);
  }
}

}  // namespace filmroom::pipeline
