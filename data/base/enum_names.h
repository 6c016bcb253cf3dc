#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace filmroom {

// An enum that appears in tables and libraries has an overload of NamesOf beside it, which lists
// its spellings in the order of its values. Stored data holds the spellings, never the numbers.
template <typename Enum>
concept NamedEnum = requires(Enum value) {
  NamesOf(value);
};

template <NamedEnum Enum>
constexpr std::string_view Name(Enum value) {
  return NamesOf(value).at(static_cast<size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> FromName(std::string_view name) {
  const auto names = NamesOf(Enum{});
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace filmroom
