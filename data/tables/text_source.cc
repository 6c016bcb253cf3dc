#include "data/tables/text_source.h"

#include <zlib.h>

#include <algorithm>

#include <array>
#include <utility>
#include "data/base/error.h"
#include "data/base/text.h"

namespace filmroom::tables {
namespace {

constexpr int kPieceBytes = 1 << 18;

constexpr std::array<std::pair<std::string_view, const char*>, 3> kByteOrderMarks = {
    {{"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}, {"\xEF\xBB\xBF", nullptr}}};

}  // namespace

TextSource::TextSource(const std::filesystem::path& path) : path_(path), file_(nullptr, gzclose) {
  std::error_code error;
  bytes_ = static_cast<double>(std::filesystem::file_size(path, error));
  if (!error) file_.reset(gzopen(path.c_str(), "rb"));
  if (!file_) throw InputError(path, "cannot be read; check the path and its permissions");
}

std::string TextSource::Next() {
  std::string bytes(kPieceBytes, '\0');
  bytes.resize(std::max(gzread(file_.get(), bytes.data(), kPieceBytes), 0));
  int error = Z_OK;
  gzerror(file_.get(), &error);
  // Newer versions of zlib report the error only once, along with the last bytes before it.
  damaged_ |= error != Z_OK;
  if (damaged_ && bytes.empty()) {
    throw InputError(path_, "the compressed file is cut off or damaged; copy it again");
  }
  if (!std::exchange(started_, true)) {
    for (const auto& [mark, encoding] : kByteOrderMarks) {
      if (!bytes.starts_with(mark)) continue;
      bytes.erase(0, mark.size());
      encoding_ = encoding;
    }
  }
  if (encoding_ == nullptr) return bytes;
  // A piece may end in the middle of a character.
  std::string_view unread = unread_ += bytes;
  std::string text = TakeAsUtf8(unread, encoding_);
  unread_ = std::string(unread);
  if (unread_.size() > 2) throw InputError(path_, "its UTF-16 text is damaged; save it again");
  return text;
}

std::string TextSource::Rest(size_t max_mb) {
  std::string text;
  for (std::string piece = Next(); !piece.empty(); piece = Next()) {
    text += piece;
    if (text.size() > max_mb << 20)
      throw InputError(path_, "it is larger than the limit of " + std::to_string(max_mb) + " MB");
  }
  return text;
}

double TextSource::progress() const {
  return std::min(static_cast<double>(gzoffset(file_.get())) / std::max(bytes_, 1.0), 1.0);
}

}  // namespace filmroom::tables
