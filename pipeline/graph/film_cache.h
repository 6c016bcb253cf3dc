#pragma once

// LIB/cache/film keeps each segment's detections, paint and cameras, so that film can be tracked
// again without being decoded. When it is over its size, paint goes first and then the least
// recently used.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "data/library/hdf5_file.h"
#include "pipeline/graph/messages.h"

namespace filmroom::pipeline {

// The segments into which a film was split.
struct SegmentList {
  std::vector<std::string> ids;
  double last_frame_s = 0;
};

// Any thread or process may use it. It never throws for its own files: one that cannot be read is a
// miss, and one that cannot be written is left out.
class FilmCache {
 public:
  // The digests name all that detections and cameras follow from, apart from the film and the
  // hints.
  struct Keys {
    std::string detection;
    std::string registration;
  };

  FilmCache(const library::Library& library, Keys keys, uint64_t max_bytes);

  void StoreSegmentList(const Input& input, const SegmentList& list) const;
  std::optional<SegmentList> LoadSegmentList(const Input& input) const;

  void StoreDetections(const DetectedSegment& segment) const;
  void StoreRegistration(const ShotContext& shot, const Registration& registration) const;

  // Gives a segment's frames, window and times, without their paint.
  std::optional<DetectedSegment> LoadDetections(const PlaySource& source) const;
  // Adds the camera that was found under the segment's hints, or else the paint to find it from.
  // Returns false if the cache has neither.
  bool AddRegistrationOrPaint(DetectedSegment& segment) const;

 private:
  std::filesystem::path FileOf(const PlaySource& source, const std::string& key,
                               const char* kind) const;
  std::filesystem::path CameraFile(const ShotContext& shot) const;
  void Write(const std::filesystem::path& file, const library::Archive& archive,
             library::Compression compression) const;
  void Evict() const;

  std::filesystem::path folder_;
  Keys keys_;
  uint64_t max_bytes_;
};

}  // namespace filmroom::pipeline
