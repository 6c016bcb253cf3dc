#include "pipeline/catalog/clip_names.h"

#include <algorithm>
#include <regex>

#include "data/base/files.h"
#include "data/base/text.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

bool IsAnyOf(const std::string& text, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, Lowercase(text)) > 0;
}

// In a match, group 2 is set for a wide angle.
const std::regex& AngleWords() {
  static const std::regex kWords(
      "(^|[^a-z])(?:(wide|side ?line|press ?box|(?:angle|cam|camera|view)[ _-]?0?1(?![0-9]))|"
      "tight|end[ _-]?zone|ez|(?:angle|cam|camera|view)[ _-]?0?[2-9](?![0-9]))(?![a-z])");
  return kWords;
}

// Whether a folder's name says nothing but an angle, as `End Zone` and `Wide view` do.
bool NamesOnlyAnAngle(const std::string& name) {
  const std::string lower = Lowercase(name);
  std::smatch word;
  return std::regex_search(lower, word, AngleWords()) && word.position() == 0 &&
         IsAnyOf(LowercaseAlphanumerics(word.suffix().str()),
                 {"", "angle", "cam", "camera", "view", "copy", "film"});
}

bool IsPicture(const fs::path& path) {
  return IsAnyOf(path.extension(), {".jpg", ".jpeg", ".png", ".webp"});
}

}  // namespace

std::optional<int> ClipNumber(const fs::path& path) {
  constexpr std::string_view kDigits = "0123456789";
  static const std::regex kNoPlayNumber(
      "(?:angle|cam|camera|view|copy)[ "
      "_-]?0?[0-9](?![0-9])|(?:480|720|1080|2160)[pi](?:[0-9]{2})?|[0-9]{2,3} ?fps|[ _-]4k");
  static const std::regex kGoProChapter("^g[xhp][0-9]{2}(?=[0-9]{4}$)");
  std::string stem = std::regex_replace(Lowercase(path.stem().string()), kGoProChapter, "");
  // `Camera 7` alone is the seventh clip.
  if (const std::string rest = std::regex_replace(stem, kNoPlayNumber, " ");
      rest.find_first_of(kDigits) != std::string::npos)
    stem = rest;
  // A browser marks a second download as `Clip 014 (1)`.
  if (stem.ends_with(')') && stem.find_first_of(kDigits) < stem.rfind('('))
    stem = stem.substr(0, stem.rfind('('));
  const size_t last = stem.find_last_of(kDigits);
  if (last == std::string::npos) return std::nullopt;
  const size_t first = stem.find_last_not_of(kDigits, last) + 1;
  const double number = ParseNumber(stem.substr(first, last + 1 - first)).value_or(1e9);
  return number < 1e6 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<int> NumberByName(const Play& play) {
  if (play.origin.from_table()) return ClipNumber(play.id.substr(0, play.id.find('~')) + ".id");
  return ClipNumber(play.origin.path.empty() ? play.source : play.origin.path);
}

fs::path GameFolderOf(const fs::path& file) {
  static const std::regex kCard(
      "/((private/)?((avchd/)?bdmv/stream|(m4root|xdroot)/clip)|dcim(/[^/]+)?)$",
      std::regex::icase);
  const fs::path folder = FolderOf(file);
  std::smatch card;
  const fs::path outside = std::regex_search(folder.native(), card, kCard) && card.position() > 0
                               ? fs::path(card.prefix().str())
                               : folder;
  return NamesOnlyAnAngle(outside.filename()) ? outside.parent_path() : outside;
}

std::optional<Angle> AngleOf(const fs::path& path) {
  const std::optional<int> number = ClipNumber(path);
  if (!number) return std::nullopt;
  const fs::path game = GameFolderOf(path);
  const std::string folder =
      Lowercase(InFull(path).lexically_relative(game).parent_path().string());
  const std::string stem = Lowercase(path.stem().string());
  std::smatch word;
  // Two cameras name their files differently, so between folders only the numbers need agree.
  if (std::regex_search(folder, word, AngleWords()))
    return Angle{game / std::to_string(*number), word[2].matched};
  if (!std::regex_search(stem, word, AngleWords())) return std::nullopt;
  const std::string rest =
      LowercaseAlphanumerics(word.prefix().str() + word.str(1) + word.suffix().str());
  return ClipNumber(rest) ? std::optional(Angle{game / rest, word[2].matched}) : std::nullopt;
}

std::vector<fs::path> LaterPartsOf(const Origin& origin) {
  std::vector<fs::path> parts;
  for (const std::string_view name : Split(origin.later_parts, '/')) {
    if (!name.empty()) parts.push_back(fs::path(origin.path).parent_path() / name);
  }
  return parts;
}

bool IsSideFile(const fs::path& path, std::span<const fs::path> neighbors) {
  const std::string name = Lowercase(path.filename().string());
  if (name.starts_with('.') || name.starts_with("~$") ||
      IsAnyOf(name, {"__macosx", "@eadir", "$recycle.bin", "system volume information",
                     "thumbnails", "thmbnl", "avf_info", "icon\r", "readme.txt"}) ||
      IsAnyOf(path.extension(),
              {".aac",   ".aae",  ".bak",        ".bdm", ".bdmv",   ".bin", ".bnp",  ".bup",
               ".clpi",  ".cpi",  ".crdownload", ".ctg", ".db",     ".doc", ".docx", ".download",
               ".gpx",   ".htm",  ".html",       ".ifo", ".ind",    ".ini", ".inp",  ".int",
               ".json",  ".key",  ".lnk",        ".log", ".lrf",    ".lrv", ".m4a",  ".md",
               ".md5",   ".modd", ".moff",       ".moi", ".mp3",    ".mpl", ".mpls", ".nfo",
               ".pages", ".part", ".pdf",        ".pek", ".plist",  ".ppt", ".pptx", ".prproj",
               ".rtf",   ".sav",  ".scr",        ".sfk", ".srt",    ".tdt", ".thm",  ".tid",
               ".tmp",   ".url",  ".vtt",        ".wav", ".webloc", ".xml", ".xmp"})) {
    return true;
  }
  const auto is_its_film = [&](const fs::path& other) {
    return IsAnyOf(other.extension(),
                   {".mp4", ".mov", ".mts", ".m4v", ".avi", ".mpg", ".mkv", ".wmv"}) &&
           (other.stem() == path.stem() || other.filename() == path.stem());
  };
  return IsPicture(path) &&
         (name.find("thumb") != std::string::npos || std::ranges::any_of(neighbors, is_its_film));
}

}  // namespace filmroom::pipeline
