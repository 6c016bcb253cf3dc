#include "data/base/text.h"

#include <iconv.h>
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <memory>

namespace filmroom {
namespace {

std::string WithCase(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return result;
}

// Each number is prefixed with its length, so that plain comparison orders numbers by size.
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

std::string Lowercase(std::string_view text) { return WithCase(text, 'A', 'a'); }
std::string Uppercase(std::string_view text) { return WithCase(text, 'a', 'A'); }

std::string Capitalized(std::string_view text) {
  return text.empty() ? "" : Uppercase(text.substr(0, 1)).append(text.substr(1));
}

std::string LowercaseAlphanumerics(std::string_view text) {
  std::string letters = Lowercase(text);
  std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
  return letters;
}

bool NaturallyBefore(std::string_view a, std::string_view b) {
  return a != b && std::pair(NaturalKey(a), a) < std::pair(NaturalKey(b), b);
}

std::string TakeAsUtf8(std::string_view& bytes, const char* encoding) {
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding),
                                                          iconv_close);
  std::string text(3 * bytes.size(), '\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data();
  size_t unread = bytes.size();
  size_t room = text.size();
  iconv(converter.get(), &from, &unread, &to, &room);
  bytes.remove_prefix(bytes.size() - unread);
  text.resize(text.size() - room);
  return text;
}

std::string AsUtf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return std::string(text);
  std::string_view rest = text;
  std::string valid = TakeAsUtf8(rest, "UTF-8");
  return rest.empty() ? valid : TakeAsUtf8(text, "WINDOWS-1252//IGNORE");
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

}  // namespace filmroom
