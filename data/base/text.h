#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace filmroom {

std::string_view Trimmed(std::string_view text);
std::vector<std::string_view> Split(std::string_view text, char separator);

// These change ASCII letters only.
std::string Lowercase(std::string_view text);
std::string Uppercase(std::string_view text);
std::string Capitalized(std::string_view text);  // changes only the first character

// Keeps only the ASCII letters and digits, in lower case.
std::string LowercaseAlphanumerics(std::string_view text);

// Compares in natural sort order: `Clip 9` is before `Clip 10`, whatever the letters' case.
bool NaturallyBefore(std::string_view a, std::string_view b);

// Converts by iconv, and removes from `bytes` what it has converted. It stops at a character that
// is cut off or invalid.
std::string TakeAsUtf8(std::string_view& bytes, const char* encoding);

// A text that is not UTF-8 is taken to be Windows-1252, as Excel saves it.
std::string AsUtf8(std::string_view text);

// Empty unless the whole text is one finite number.
std::optional<double> ParseNumber(std::string_view text);

// The shortest text that reads back as the same number.
std::string NumberText(double number);

}  // namespace filmroom
