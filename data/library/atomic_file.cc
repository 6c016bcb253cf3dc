#include "data/library/atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include "data/model/error.h"

namespace filmroom::library {
namespace {

bool WriteAndSync(const std::filesystem::path& path, std::string_view content) {
  FILE* file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return false;
  const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  return std::fclose(file) == 0 && written;
}

// Makes a rename in the folder survive a power cut.
void SyncFolder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

void WriteAtomically(const std::filesystem::path& path, std::string_view content) {
  // A process id is not enough: machines that share a disk may have the same one.
  std::random_device dice;
  const std::filesystem::path temporary =
      path.parent_path() /
      ("." + std::to_string(dice()) + "-" + std::to_string(dice()) + ".partial");
  if (!WriteAndSync(temporary, content) || std::rename(temporary.c_str(), path.c_str()) != 0) {
    const std::string cause = std::generic_category().message(errno);
    unlink(temporary.c_str());
    throw InputError(path, "cannot be written: " + cause);
  }
  SyncFolder(path.parent_path());
}

}  // namespace filmroom::library
