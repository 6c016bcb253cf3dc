#pragma once

#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace filmroom::tables {

// A text file, plain or gzipped, read in pieces with no byte-order mark. UTF-16 becomes UTF-8, and
// other bytes are left for AsUtf8. Every member throws InputError if the file cannot be read.
class TextSource {
 public:
  explicit TextSource(const std::filesystem::path& path);

  // Returns the next piece, which is empty at the end.
  std::string Next();

  // Returns all that is left. Throws InputError if it is more than `max_mb` megabytes.
  std::string Rest(size_t max_mb);

  // The share of the file that has been read, from 0 to 1.
  double progress() const;

 private:
  std::filesystem::path path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  double bytes_ = 0;
  bool started_ = false;
  bool damaged_ = false;
  const char* encoding_ = nullptr;  // null if the bytes are passed on as they are
  std::string unread_;
};

}  // namespace filmroom::tables
