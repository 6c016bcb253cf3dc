#pragma once

#include <algorithm>
#include <string_view>

namespace filmroom {

// Whether a byte of UTF-8 is the first of its code point.
inline bool StartsCharacter(unsigned char byte) { return (byte & 0xC0) != 0x80; }

// Counts the code points of UTF-8 text.
inline size_t CountCharacters(std::string_view text) {
  return std::ranges::count_if(text, StartsCharacter);
}

}  // namespace filmroom
