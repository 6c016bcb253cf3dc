#include "data/tables/text_source.h"

#include <zlib.h>

#include <algorithm>

#include "data/model/error.h"

namespace filmroom::tables {
namespace {

constexpr int kPieceBytes = 1 << 18;

void AppendUtf8(char32_t point, std::string& text) {
  const int extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  const char32_t lead = extra == 0 ? 0 : 0xFF80U >> extra;
  text += static_cast<char>(lead | (point >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i)
    text += static_cast<char>(0x80 | ((point >> (6 * i)) & 0x3F));
}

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
  if (error != Z_OK && bytes.empty()) {
    throw InputError(path_, "the compressed file is cut off or damaged; copy it again");
  }
  if (encoding_ == Encoding::kUndecided) {
    encoding_ = bytes.starts_with("\xFF\xFE")   ? Encoding::kUtf16Little
                : bytes.starts_with("\xFE\xFF") ? Encoding::kUtf16Big
                                                : Encoding::kBytes;
    bytes.erase(0, encoding_ != Encoding::kBytes ? 2 : bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  }
  return encoding_ == Encoding::kBytes ? bytes : FromUtf16(bytes);
}

std::string TextSource::FromUtf16(const std::string& bytes) {
  const size_t high = encoding_ == Encoding::kUtf16Little ? 1 : 0;
  std::string text;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[i + high]) * 256U +
                          static_cast<unsigned char>(bytes[i + 1 - high]);
    if (unit >= 0xD800 && unit < 0xDC00) {
      high_surrogate_ = unit - 0xD800;
    } else {
      const bool low_surrogate = unit >= 0xDC00 && unit < 0xE000;
      AppendUtf8(low_surrogate ? 0x10000 + (high_surrogate_ << 10) + (unit - 0xDC00) : unit, text);
    }
  }
  return text;
}

std::string TextSource::Rest(size_t most_mb) {
  std::string text;
  for (std::string piece = Next(); !piece.empty(); piece = Next()) {
    text += piece;
    if (text.size() > most_mb << 20)
      throw InputError(path_, "it is larger than the limit of " + std::to_string(most_mb) + " MB");
  }
  return text;
}

double TextSource::progress() const {
  return std::min(static_cast<double>(gzoffset(file_.get())) / std::max(bytes_, 1.0), 1.0);
}

}  // namespace filmroom::tables
