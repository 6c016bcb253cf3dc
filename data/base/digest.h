#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace filmroom {

// Sixteen hexadecimal digits that follow from the text alone, the same on every machine and in
// every release (64-bit FNV-1a). For naming and for noticing change, not for security.
inline std::string Digest(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) & 15];
  return digits;
}

}  // namespace filmroom
