#include "data/library/stored_paths.h"

namespace filmroom::library {
namespace {

constexpr std::string_view kInLibrary = "./";

void ChangePath(Play& play, std::string path) {
  if (play.source == play.origin.path) play.source = path;
  play.origin.path = std::move(path);
}

}  // namespace

StoredPaths::StoredPaths(const std::filesystem::path& library_folder)
    : folder_((std::filesystem::absolute(library_folder) / "").lexically_normal()) {}

std::string StoredPaths::Relative(const std::string& full_path) const {
  return full_path.starts_with(folder_) ? std::string(kInLibrary) + full_path.substr(folder_.size())
                                        : full_path;
}

std::string StoredPaths::Full(const std::string& stored_path) const {
  if (stored_path.starts_with(kInLibrary)) return folder_ + stored_path.substr(kInLibrary.size());
  // Format 1 stored the full paths of uploads, which are in LIB/film.
  const size_t film = stored_path.rfind("/film/");
  if (film == std::string::npos) return stored_path;
  const std::string here = folder_ + stored_path.substr(film + 1);
  std::error_code absent;
  return std::filesystem::exists(here, absent) && !std::filesystem::exists(stored_path, absent)
             ? here
             : stored_path;
}

void StoredPaths::MakeRelative(Play& play) const { ChangePath(play, Relative(play.origin.path)); }

void StoredPaths::MakeFull(Play& play) const { ChangePath(play, Full(play.origin.path)); }

}  // namespace filmroom::library
