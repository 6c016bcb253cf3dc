#pragma once

// The named columns that filters and reports' rows share. Those of filmroom's own facts have names
// in lower case, and those of a staff's sheets in upper case: `result` is the play's outcome
// wherever it came from, and `RESULT` is the cell as it was typed.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives an entry's value in a coach's words, or nothing. It refers to the catalog that it is of.
using ColumnReader = std::function<std::string(const Entry&)>;

// filmroom's own columns come first.
std::vector<std::string> ColumnNames(const Catalog& catalog);

// Case matters only where a sheet's column has the name of one of filmroom's. Throws InputError if
// there is no such column.
ColumnReader ColumnCalled(const Catalog& catalog, std::string_view name);

struct ValueCount {
  std::string value;
  int plays = 0;
};

// The values that some entries have in a column, the commonest first. Those that differ only in
// case count as one, and a blank is left out.
std::vector<ValueCount> CountValues(const Catalog& catalog, std::span<const size_t> entries,
                                    const ColumnReader& column);

}  // namespace filmroom::pipeline
