#include "data/base/atomic_file.h"

#include <cerrno>
#include <random>
#include <string>
#include <system_error>

#include "data/base/error.h"
#include "data/base/platform.h"

namespace filmroom {
namespace {

constexpr std::string_view kPartialPrefix = ".filmroom-";
constexpr std::string_view kPartialSuffix = ".partial";

// A process id is not enough: machines that share a disk may have the same one.
std::string NewPartialName() {
  std::random_device rng;
  return std::string(kPartialPrefix)
      .append(std::to_string(rng()))
      .append(std::to_string(rng()))
      .append(kPartialSuffix);
}

}  // namespace

AtomicFile::AtomicFile(const std::filesystem::path& path)
    : path_(path), target_(path), partial_(path), file_(nullptr, std::fclose) {
  std::error_code absent;
  const std::filesystem::file_status old = status(path, absent);
  const bool direct = exists(old) && !is_regular_file(old);
  if (!direct) {
    if (exists(old) && is_symlink(path, absent)) target_ = weakly_canonical(path);
    partial_ = target_.parent_path() / NewPartialName();
  }
  file_.reset(std::fopen(partial_.c_str(), direct ? "wbe" : "wbxe"));
  Check(file_ != nullptr);
  if (direct) return;
  TryLock(file_.get());  // which tells RemoveAbandonedFiles that the writer lives
  if (exists(old))
    permissions(partial_, old.permissions() | std::filesystem::perms::owner_write, absent);
}

AtomicFile::~AtomicFile() {
  if (partial_ != target_) std::remove(partial_.c_str());
}

void AtomicFile::Write(std::string_view bytes) {
  Check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

const std::filesystem::path& AtomicFile::PartialPath() {
  Check(std::fflush(file_.get()) == 0);
  return partial_;
}

void AtomicFile::Commit() {
  if (PartialPath() == target_) return;
  Check(SyncFile(file_.get()) && std::rename(partial_.c_str(), target_.c_str()) == 0);
  partial_ = target_;
  SyncFolder(target_.parent_path());
}

void AtomicFile::Check(bool succeeded) const {
  if (!succeeded)
    throw InputError(path_, "cannot be written: " + std::generic_category().message(errno));
}

void RemoveAbandonedFiles(const std::filesystem::path& folder) {
  std::error_code no_such_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_such_folder)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(kPartialPrefix) || !name.ends_with(kPartialSuffix)) continue;
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(entry.path().c_str(), "r+be"),
                                                     std::fclose);
    if (file && TryLock(file.get())) std::remove(entry.path().c_str());
  }
}

}  // namespace filmroom
