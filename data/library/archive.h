#pragma once

#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include <algorithm>
#include <array>
#include "data/base/enum_names.h"
#include "data/model/goal.h"
#include "data/model/review.h"

namespace filmroom::library {

using Numbers = std::vector<double>;  // NaN for unknown
using Texts = std::vector<std::string>;
using Bytes = std::vector<unsigned char>;
using Column = std::variant<Numbers, Texts, Bytes>;
using Table = std::map<std::string, Column, std::less<>>;

// The content of one library file: named tables of named columns.
using Archive = std::map<std::string, Table, std::less<>>;

// Thrown when an archive is not what was written. The library adds the file's name.
struct DamagedArchive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A visitor for data/tables/columns.h that appends each value to its column.
class Appender {
 public:
  explicit Appender(Table& table) : table_(table) {}

  void operator()(std::string_view name, const std::string& text) {
    Find<Texts>(name).push_back(text);
  }
  void operator()(std::string_view name, const Goal& goal) { (*this)(name, ToText(goal)); }
  // Flags are stored as codes. Their words are stored too, for other programs that read the file.
  void operator()(std::string_view name, std::span<const ReviewFlag> flags);
  void operator()(std::string_view name, NamedEnum auto value) {
    (*this)(name, std::string(Name(value)));
  }
  // A short list is stored as text, with a space after each number.
  void operator()(std::string_view name, std::span<const double> numbers);
  void operator()(std::string_view name, double number) { Find<Numbers>(name).push_back(number); }
  template <typename T>
  void operator()(std::string_view name, const std::optional<T>& value) {
    (*this)(name, value ? static_cast<double>(*value) : std::numeric_limits<double>::quiet_NaN());
  }

 private:
  template <typename Values>
  Values& Find(std::string_view name) {
    auto column = table_.find(name);
    if (column == table_.end()) column = table_.emplace(name, Values()).first;
    return std::get<Values>(column->second);
  }

  Table& table_;
};

// A visitor that fills values from one row. One whose column is absent keeps what it has, so a
// file opens in a later release that has more columns.
class Row {
 public:
  Row(const Table& table, size_t index) : table_(&table), index_(index) {}

  void operator()(std::string_view name, std::string& text) const { Read<Texts>(name, text); }
  void operator()(std::string_view name, Goal& goal) const {
    goal = GoalFromText(Get<std::string>(name));
  }
  void operator()(std::string_view name, std::vector<ReviewFlag>& flags) const;
  void operator()(std::string_view name, std::vector<double>& numbers) const;
  template <size_t N>
  void operator()(std::string_view name, std::array<double, N>& numbers) const {
    auto listed = Get<std::vector<double>>(name);
    listed.resize(N);
    std::ranges::copy(listed, numbers.begin());
  }
  void operator()(std::string_view name, double& number) const { Read<Numbers>(name, number); }

  template <NamedEnum Enum>
  void operator()(std::string_view name, Enum& value) const {
    std::string text(Name(value));
    Read<Texts>(name, text);
    const std::optional<Enum> named = FromName<Enum>(text);
    if (!named) throw DamagedArchive("'" + text + "' is not a known " + std::string(name));
    value = *named;
  }

  template <std::integral Integer>
  void operator()(std::string_view name, Integer& value) const {
    auto number = static_cast<double>(value);
    Read<Numbers>(name, number);
    if (!(number >= 0 && number < 1e9))
      throw DamagedArchive(std::string(name) + " is out of range");
    value = static_cast<Integer>(number);
  }

  template <typename T>
  void operator()(std::string_view name, std::optional<T>& value) const {
    double number = std::numeric_limits<double>::quiet_NaN();
    Read<Numbers>(name, number);
    if (!std::isnan(number)) (*this)(name, value.emplace());
  }

  template <typename T>
  T Get(std::string_view name) const {
    T value{};
    (*this)(name, value);
    return value;
  }

  // The element whose index is in the named column.
  template <typename T>
  T& Pick(std::string_view name, std::vector<T>& elements) const {
    const auto index = Get<size_t>(name);
    if (index >= elements.size()) throw DamagedArchive(std::string(name) + " is out of range");
    return elements[index];
  }

 private:
  template <typename Values>
  void Read(std::string_view name, typename Values::value_type& value) const {
    const auto column = table_->find(name);
    if (column == table_->end()) return;
    const auto* values = std::get_if<Values>(&column->second);
    if (values == nullptr || index_ >= values->size())
      throw DamagedArchive("column " + std::string(name) + " is damaged");
    value = (*values)[index_];
  }

  const Table* table_;
  size_t index_;
};

// None if the archive has no such table.
inline std::vector<Row> RowsOf(const Archive& archive, std::string_view name) {
  const auto table = archive.find(name);
  if (table == archive.end() || table->second.empty()) return {};
  const size_t count =
      std::visit([](const auto& values) { return values.size(); }, table->second.begin()->second);
  std::vector<Row> rows;
  for (size_t i = 0; i < count; ++i) rows.emplace_back(table->second, i);
  return rows;
}

// The bytes of a column. Throws DamagedArchive if there is no such column.
const Bytes& BytesIn(const Archive& archive, std::string_view table, std::string_view column);

}  // namespace filmroom::library
