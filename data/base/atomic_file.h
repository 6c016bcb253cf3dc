#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace filmroom {

// Every file that filmroom writes goes through this. It is written under a hidden name and then
// renamed, so a reader sees the old file or the new one and never a part. Without a commit, the
// old file stays. A pipe or a device is written directly.
// Every member throws InputError if the file cannot be written.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void Write(std::string_view bytes);
  // Where the content is until the commit, for a library that reads or writes a file by its name.
  const std::filesystem::path& PartialPath();
  void Commit();

 private:
  void Check(bool succeeded) const;

  std::filesystem::path path_;    // as the user gave it
  std::filesystem::path target_;  // with links followed
  std::filesystem::path partial_;
  std::unique_ptr<FILE, int (*)(FILE*)> file_;
};

// Deletes the partial files in a folder whose writers were killed.
void RemoveAbandonedFiles(const std::filesystem::path& folder);

}  // namespace filmroom
