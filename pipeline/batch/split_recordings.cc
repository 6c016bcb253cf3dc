#include "pipeline/batch/split_recordings.h"

#include <fmt/core.h>

#include <optional>
#include <regex>
#include <set>

#include "data/base/files.h"
#include "data/base/text.h"
#include "tracking/video/video_reader.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

// FAT32 holds 4 GB in a file, and older cameras stop at 2.
bool FillsAFile(const fs::path& path) {
  std::error_code gone;
  const auto bytes = static_cast<double>(file_size(path, gone));
  return (bytes > 2.0e9 && bytes <= 0x1p31) || (bytes > 3.99e9 && bytes <= 0x1p32);
}

// The part just before or after a file, for a `step` of -1 or 1.
std::optional<fs::path> AdjacentPart(const fs::path& path, int step) {
  // GoPro's GX010042 goes on in GX020042, and its older GOPR0042 in GP010042.
  static const std::regex kChapter("(G[XHP])([0-9]{2})([0-9]{4})|(DJI_[0-9]{4}_)([0-9]{3})()",
                                   std::regex::icase);
  static const std::regex kCameraName("([A-Z_]{0,4})([0-9]{4,5})", std::regex::icase);
  std::string stem = path.stem();
  if (stem.starts_with("GOPR")) stem.replace(0, 4, "GP00");
  const auto renumbered = [&](const std::smatch& name, size_t group) -> std::optional<fs::path> {
    std::string other =
        fmt::format("{}{:0{}}{}", name.str(group), std::stoi(name.str(group + 1)) + step,
                    name.length(group + 1), name.str(group + 2));
    if (other.starts_with("GP00")) other.replace(0, 4, "GOPR");
    const fs::path file = (path.parent_path() / other) += path.extension();
    std::error_code absent;
    return is_regular_file(file, absent) ? std::optional(file) : std::nullopt;
  };
  std::smatch name;
  if (std::regex_match(stem, name, kChapter)) return renumbered(name, name[1].matched ? 1 : 4);
  // Other cameras number a part as they would a new recording.
  std::optional<fs::path> other =
      std::regex_match(stem, name, kCameraName) ? renumbered(name, 1) : std::nullopt;
  if (!other) return std::nullopt;
  const fs::path& first = step > 0 ? path : *other;
  const fs::path& second = step > 0 ? *other : path;
  const bool has_running_clock = Lowercase(path.extension().string()).ends_with("ts");
  return FillsAFile(first) || (has_running_clock && tracking::ClockRunsOn(first, second))
             ? other
             : std::nullopt;
}

}  // namespace

void JoinSplitRecordings(std::vector<Input>& inputs) {
  std::set<fs::path> taken;
  std::vector<Input> joined;
  for (Input& input : inputs) {
    if (input.bytes > 0 && taken.contains(InFull(input.path))) continue;
    if (input.bytes > 0) {
      while (const auto earlier = AdjacentPart(input.path, -1)) input.path = *earlier;
      for (auto part = AdjacentPart(input.path, 1); part; part = AdjacentPart(*part, 1))
        input.later_parts.push_back(*part);
    }
    taken.insert(InFull(input.path));
    for (const fs::path& part : input.later_parts) taken.insert(InFull(part));
    joined.push_back(std::move(input));
  }
  inputs = std::move(joined);
}

}  // namespace filmroom::pipeline
