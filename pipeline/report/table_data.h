#pragma once

// Puts counted tables into the form that the templates headline.html and sections.html take.

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "pipeline/report/tabulation.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {

// Gives the address at which a set of plays can be seen, or nothing on a page without links.
using PlaySetUrl = std::function<std::string(const PlaySet&)>;

// A count with its link, and its percentage of `out_of`.
Data FigureData(const PlaySet& set, int out_of, const PlaySetUrl& url_of);

// `columns` are those of the row's table.
Data TallyData(const Tally& tally, std::span<const std::string> columns, const PlaySetUrl& url_of);
Data TendencyData(const Tendency& tendency, const PlaySetUrl& url_of);
List SectionsData(std::span<const Section> sections, const PlaySetUrl& url_of);

// As in "4.2", or a dash.
std::string YardsText(std::optional<double> yards);

// Templates take an empty text for true, so this makes it false.
Data TextOrFalse(const std::string& text);

}  // namespace filmroom::report
