#pragma once

#include <filesystem>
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

// Only the ASCII letters and digits, in lower case.
std::string Letters(std::string_view text);

// As people sort names: `Clip 9` before `Clip 10`, whatever the letters' case.
bool NaturallyBefore(std::string_view a, std::string_view b);

// Bytes that are not UTF-8 are taken to be Latin-1, as in an old file name.
std::string AsUtf8(std::string_view text);

// Empty unless the whole text is one finite number.
std::optional<double> ParseNumber(std::string_view text);

// The shortest text that reads back as the same number.
std::string NumberText(double number);

// Without any byte-order mark. Throws InputError if the file is unreadable or over the limit.
std::string ReadTextFile(const std::filesystem::path& path, size_t most_bytes);

// Throws InputError if the file cannot be written in full.
void WriteFile(const std::filesystem::path& path, std::string_view content);

// Throws InputError if the folder is absent and cannot be made.
void MakeFolder(const std::filesystem::path& path);

// A name that is safe for a file and in a URL, and different for each text.
std::string FileNameFor(std::string_view text);

}  // namespace filmroom
