#pragma once

// A path inside the library, such as that of uploaded film, is stored relative to the library's
// folder, so that it survives a move. Every other path is stored in full.

#include <filesystem>
#include <string>

#include "data/model/play.h"

namespace filmroom::library {

class StoredPaths {
 public:
  explicit StoredPaths(const std::filesystem::path& library_folder);

  // A relative result starts with "./". Anything that is not a full path is returned as it is.
  std::string Relative(const std::string& full_path) const;
  std::string Full(const std::string& stored_path) const;

  // These convert the origin's path, and the source if it is that same path.
  void MakeRelative(Play& play) const;
  void MakeFull(Play& play) const;

 private:
  std::string folder_;  // in full, as it was opened, and ending in a slash
};

}  // namespace filmroom::library
