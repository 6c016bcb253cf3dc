#include "pipeline/job/program_stamp.h"

#include <fmt/core.h>

#include <random>
#include <set>

#include "data/base/digest.h"
#include "data/base/platform.h"

namespace filmroom::pipeline {
namespace {

// Unlike a FileStamp, this is the same in every container and on every machine that has the file.
// It is empty if there is no such file.
std::string SizeAndTime(const std::filesystem::path& path) {
  std::error_code absent;
  const uintmax_t size = file_size(path, absent);
  if (absent) return "";
  return fmt::format("{} {}", size, last_write_time(path, absent).time_since_epoch().count());
}

// A program that has been replaced while it runs shares its results with no other.
std::string StampOfExecutable() {
  const std::string stamp = SizeAndTime(ExecutablePath());
  return stamp.empty() ? std::to_string(std::random_device()()) : stamp;
}

}  // namespace

std::string ProgramStamp(const Resources& resources, std::initializer_list<const char*> folders) {
  static const std::string kOfExecutable = StampOfExecutable();
  std::set<std::filesystem::path> files;
  for (const char* folder : folders) {
    for (const std::string& name : resources.Shipped(folder)) files.insert(resources(name));
    if (resources.own().empty()) continue;
    std::error_code no_such_folder;
    for (const auto& own :
         std::filesystem::directory_iterator(resources.own() / folder, no_such_folder))
      files.insert(own.path());
  }
  std::multiset<std::string> stamps;
  for (const auto& file : files) stamps.insert(file.filename().string() + " " + SizeAndTime(file));
  std::string text = kOfExecutable;
  for (const std::string& stamp : stamps) text.append("\n").append(stamp);
  return Digest(text);
}

}  // namespace filmroom::pipeline
