#include "pipeline/job/resources.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/platform.h"

namespace filmroom::pipeline {

namespace fs = std::filesystem;

// In a build tree share/ lies beside the program; installed, it lies beside the program's folder.
Resources::Resources(fs::path own) : own_(std::move(own)) {
  const fs::path folder = ExecutablePath().parent_path();
  shipped_ = (fs::is_directory(folder / "share/filmroom") ? folder : folder.parent_path()) /
             "share/filmroom";
  if (!own_.empty() && !fs::is_directory(own_))
    throw InputError(own_, "no such folder of resources");
}

fs::path Resources::operator()(const std::string& name) const {
  return !own_.empty() && fs::exists(own_ / name) ? own_ / name : shipped_ / name;
}

std::vector<std::string> Resources::Shipped(const std::string& folder) const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(shipped_ / folder))
    names.push_back(folder / entry.path().filename());
  std::ranges::sort(names);
  return names;
}

std::vector<fs::path> Resources::Own(const std::string& folder,
                                     const std::string& extension) const {
  std::vector<fs::path> files;
  if (own_.empty()) return files;
  std::error_code no_such_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(own_ / folder, no_such_folder)) {
    const fs::path& path = entry.path();
    if (path.extension() == extension && !path.filename().string().starts_with('.'))
      files.push_back(path);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace filmroom::pipeline
