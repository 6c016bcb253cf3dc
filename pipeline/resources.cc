#include "pipeline/resources.h"

#include "data/model/error.h"

namespace filmroom::pipeline {

namespace fs = std::filesystem;

// In a build tree share/ lies beside the program; installed, it lies beside the program's folder.
Resources::Resources(fs::path own) : own_(std::move(own)) {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  shipped_ = (fs::is_directory(folder / "share/filmroom") ? folder : folder.parent_path()) /
             "share/filmroom";
  if (!own_.empty() && !fs::is_directory(own_))
    throw InputError(own_, "no such folder of resources");
}

fs::path Resources::operator()(const std::string& name) const {
  return !own_.empty() && fs::exists(own_ / name) ? own_ / name : shipped_ / name;
}

}  // namespace filmroom::pipeline
