#include "pipeline/ingest/clip_names.h"

#include <algorithm>
#include <regex>

#include "data/model/text.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

bool IsAnyOf(const std::string& text, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, Lowercase(text)) > 0;
}

bool IsPicture(const fs::path& path) {
  return IsAnyOf(path.extension(), {".jpg", ".jpeg", ".png", ".webp"});
}

}  // namespace

std::optional<int> ClipNumber(const fs::path& path) {
  constexpr std::string_view kDigits = "0123456789";
  std::string stem = path.stem();
  // A browser marks a second download as `Clip 014 (1)`.
  if (stem.ends_with(')') && stem.find_first_of(kDigits) < stem.rfind('('))
    stem = stem.substr(0, stem.rfind('('));
  const size_t last = stem.find_last_of(kDigits);
  if (last == std::string::npos) return std::nullopt;
  const size_t first = stem.find_last_not_of(kDigits, last) + 1;
  const double number = ParseNumber(stem.substr(first, last + 1 - first)).value_or(1e9);
  return number < 1e6 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<Angle> AngleOf(const fs::path& path) {
  static const std::regex kWord("(^|[^a-z])(?:(wide|sideline)|tight|end[ _-]?zone)(?![a-z])");
  const std::string stem = Lowercase(path.stem().string());
  std::smatch word;
  if (!ClipNumber(path) || !std::regex_search(stem, word, kWord)) return std::nullopt;
  return Angle{
      path.parent_path() / Letters(word.prefix().str() + word.str(1) + word.suffix().str()),
      word[2].matched};
}

bool IsStray(const fs::path& path, std::span<const fs::path> neighbours) {
  const std::string name = Lowercase(path.filename().string());
  if (name.starts_with('.') || name.starts_with("~$") ||
      IsAnyOf(name, {"__macosx", "@eadir", "thumbnails", "thmbnl", "icon\r"}) ||
      IsAnyOf(path.extension(),
              {".bdm", ".cpi", ".crdownload", ".db", ".doc", ".docx", ".ini", ".lnk", ".lrf",
               ".lrv", ".mpl", ".part", ".pdf", ".pptx", ".srt", ".thm", ".tmp", ".url", ".xml"})) {
    return true;
  }
  const auto is_its_film = [&](const fs::path& other) {
    return IsAnyOf(other.extension(),
                   {".mp4", ".mov", ".mts", ".m4v", ".avi", ".mpg", ".mkv", ".wmv"}) &&
           (other.stem() == path.stem() || other.filename() == path.stem());
  };
  return IsPicture(path) &&
         (name.find("thumb") != std::string::npos || std::ranges::any_of(neighbours, is_its_film));
}

}  // namespace filmroom::pipeline
