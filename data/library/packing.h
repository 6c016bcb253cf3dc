#pragma once

// Packs values into bytes for a cache. The bytes suit only the program that made them.
//
// Numbers, enums, strings, optionals, pairs and vectors are known. Any other type needs a function
// `Members(value, visit)`, in its own namespace or in this one, that passes its members to `visit`.

#include <concepts>
#include <cstring>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "data/library/archive.h"

namespace filmroom::library {

// The type, whether const or not.
template <typename Given, typename Type>
concept Either = std::same_as<std::remove_const_t<Given>, Type>;

class Packer {
 public:
  void operator()(const auto&... values) { (Add(values), ...); }

  std::string bytes;

 private:
  template <typename T>
  void Add(const T& value) {
    if constexpr (std::is_scalar_v<T>) {
      static_assert(!std::is_pointer_v<T>);
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      Add(value.size());
      bytes += value;
    } else if constexpr (std::ranges::sized_range<T>) {
      Add(value.size());
      for (const auto& element : value) Add(element);
    } else {
      Members(value, *this);
    }
  }
  template <typename T>
  void Add(const std::optional<T>& value) {
    Add(value.has_value());
    if (value) Add(*value);
  }
  template <typename First, typename Second>
  void Add(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
};

// Throws DamagedArchive if the bytes run out.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  void operator()(auto&... values) { (Read(values), ...); }

 private:
  template <typename T>
  void Read(T& value) {
    if constexpr (std::is_scalar_v<T>) {
      std::memcpy(&value, Take(sizeof value).data(), sizeof value);
    } else {
      Members(value, *this);
    }
  }
  void Read(std::string& text) { text = Take(ReadSize()); }
  template <typename T>
  void Read(std::vector<T>& values) {
    values.resize(ReadSize());
    for (T& value : values) Read(value);
  }
  template <typename T>
  void Read(std::optional<T>& value) {
    if (Take(sizeof(bool)).front() != 0) Read(value.emplace());
  }
  template <typename First, typename Second>
  void Read(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }

  size_t ReadSize() {
    size_t size = 0;
    Read(size);
    if (size > rest_.size()) throw DamagedArchive("a packed value is cut short");
    return size;
  }
  std::string_view Take(size_t count) {
    if (count > rest_.size()) throw DamagedArchive("a packed value is cut short");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  std::string_view rest_;
};

std::string Pack(const auto&... values) {
  Packer packer;
  packer(values...);
  return std::move(packer.bytes);
}

// Empty if the bytes are too few.
template <typename T>
std::optional<T> Unpack(std::string_view bytes) try {
  T value{};
  Unpacker{bytes}(value);
  return value;
} catch (const DamagedArchive&) {
  return std::nullopt;
}

}  // namespace filmroom::library
