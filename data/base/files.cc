#include "data/base/files.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "data/base/atomic_file.h"
#include "data/base/digest.h"
#include "data/base/error.h"

namespace filmroom {
namespace {

std::string LastSystemError() { return std::generic_category().message(errno); }

}  // namespace

std::string ReadTextFile(const std::filesystem::path& path, size_t max_bytes) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError(path, "cannot be read: " + error.message());
  if (size > max_bytes) {
    throw InputError(path, "is larger than the limit of " + std::to_string(max_bytes) + " bytes");
  }
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw InputError(path, "cannot be read: " + LastSystemError());
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string ReadOpening(const std::filesystem::path& path, size_t max_bytes) {
  std::string bytes(max_bytes, '\0');
  bytes.resize(
      std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

void WriteFile(const std::filesystem::path& path, std::string_view content) {
  AtomicFile file(path);
  file.Write(content);
  file.Commit();
}

void MakeFolder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw InputError(path, "this folder cannot be made: " + error.message());
}

std::string FileNameFor(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  constexpr size_t kMaxNameLength = 200;
  std::string name;
  for (const char c : text) {
    // Capitals are escaped too, because some disks do not tell them from small letters.
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c == '-' && !name.empty())) {
      name += c;
    } else {
      const auto byte = static_cast<unsigned char>(c);
      name += {'_', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return name.size() > kMaxNameLength ? name.substr(0, kMaxNameLength) + "__" + Digest(text) : name;
}

std::filesystem::path InFull(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).lexically_normal();
}

std::filesystem::path FolderOf(const std::filesystem::path& path) {
  return InFull(path).parent_path();
}

}  // namespace filmroom
