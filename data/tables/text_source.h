#pragma once

#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace filmroom::tables {

// A text file, plain or gzipped, in UTF-8 or UTF-16, read in pieces as UTF-8 with no byte-order
// mark. Every member throws InputError if the file cannot be read.
class TextSource {
 public:
  explicit TextSource(const std::filesystem::path& path);

  // Empty at the end.
  std::string Next();

  // All that is left. Throws InputError if it is more than `most_mb` megabytes.
  std::string Rest(size_t most_mb);

  // The share of the file that has been read, from 0 to 1.
  double progress() const;

 private:
  enum class Encoding { kUndecided, kBytes, kUtf16Little, kUtf16Big };

  std::string FromUtf16(const std::string& bytes);

  std::filesystem::path path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  double bytes_ = 0;
  Encoding encoding_ = Encoding::kUndecided;
  char32_t high_surrogate_ = 0;
};

}  // namespace filmroom::tables
