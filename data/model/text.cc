#include "data/model/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <system_error>

#include "data/model/digest.h"
#include "data/model/error.h"

namespace filmroom {
namespace {

std::string Shifted(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return result;
}

// Each number is led by its length, so that plain comparison orders numbers by size.
std::string NaturalKey(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::string key;
  while (!text.empty()) {
    const size_t words = std::min(text.find_first_of(kDigits), text.size());
    key += Lowercase(text.substr(0, words));
    text.remove_prefix(words);
    std::string_view number = text.substr(0, text.find_first_not_of(kDigits));
    text.remove_prefix(number.size());
    if (number.empty()) break;
    number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
    key.append({'0', static_cast<char>(std::min<size_t>(number.size(), 127))}).append(number);
  }
  return key;
}

std::string LastSystemError() { return std::generic_category().message(errno); }

}  // namespace

std::string_view Trimmed(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string Lowercase(std::string_view text) { return Shifted(text, 'A', 'a'); }
std::string Uppercase(std::string_view text) { return Shifted(text, 'a', 'A'); }

std::string Letters(std::string_view text) {
  std::string letters = Lowercase(text);
  std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
  return letters;
}

bool NaturallyBefore(std::string_view a, std::string_view b) {
  return a != b && std::pair(NaturalKey(a), a) < std::pair(NaturalKey(b), b);
}

std::string AsUtf8(std::string_view text) {
  const auto continues = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  std::string valid;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    const size_t length = std::max(std::countl_one(lead), 1);
    const bool well_formed =
        lead < 0x80 || (lead >= 0xC2 && lead <= 0xF4 && length <= text.size() &&
                        std::ranges::all_of(text.substr(1, length - 1), continues));
    if (well_formed) {
      valid += text.substr(0, length);
    } else {
      valid += {static_cast<char>(0xC0 | (lead >> 6)), static_cast<char>(0x80 | (lead & 0x3F))};
    }
    text.remove_prefix(well_formed ? length : 1);
  }
  return valid;
}

std::optional<double> ParseNumber(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool whole = error == std::errc() && end == text.data() + text.size();
  return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string NumberText(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string ReadTextFile(const std::filesystem::path& path, size_t most_bytes) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError(path, "cannot be read: " + error.message());
  if (size > most_bytes) {
    throw InputError(path, "is larger than the limit of " + std::to_string(most_bytes) + " bytes");
  }
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw InputError(path, "cannot be read: " + LastSystemError());
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

void WriteFile(const std::filesystem::path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  file << content;
  file.close();
  if (!file) throw InputError(path, "cannot be written: " + LastSystemError());
}

void MakeFolder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw InputError(path, "this folder cannot be made: " + error.message());
}

std::string FileNameFor(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  constexpr size_t kLongestName = 200;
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
  return name.size() > kLongestName ? name.substr(0, kLongestName) + "__" + Digest(text) : name;
}

}  // namespace filmroom
