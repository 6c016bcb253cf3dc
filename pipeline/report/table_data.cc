#include "pipeline/report/table_data.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::report {
namespace {

int PercentOf(size_t count, int out_of) {
  return out_of == 0 ? 0 : Round(100.0 * static_cast<double>(count) / out_of);
}

// Which of a table's optional columns and lists have anything in them.
struct FilledColumns {
  bool parts = false;
  bool gains = false;
  bool successes = false;
  bool guesses = false;
  std::vector<bool> lists;
  int plays = 0;
};

FilledColumns FilledColumnsOf(const Tendency& tendency) {
  FilledColumns filled{.lists = std::vector<bool>(tendency.lists.size())};
  for (const Tally& row : tendency.rows) {
    for (const PlaySet& part : row.parts) filled.parts |= !part.plays.empty();
    filled.gains |= row.mean_gain_yd && tendency.shows_gains;
    filled.successes |= row.graded > 0 && !tendency.success_heading.empty();
    filled.guesses |= !row.guesses.plays.empty();
    for (size_t i = 0; i < row.leaders.size(); ++i)
      filled.lists[i] = filled.lists[i] || !row.leaders[i].empty();
    filled.plays += Count(row.all.plays);
  }
  return filled;
}

Data LeadersData(std::span<const Leader> leaders, bool by_gain, const PlaySetUrl& url_of) {
  // A percentage of fewer plays claims too much.
  constexpr int kMinPlaysForPercent = 8;
  List items;
  for (const Leader& leader : leaders) {
    Data& item = items.emplace_back(FigureData(leader.set, leader.out_of, url_of));
    item["name"] = AsUtf8(leader.name);
    item["gain"] = TextOrFalse(by_gain ? YardsText(leader.mean_gain_yd) : "");
    item["shows_percent"] = !by_gain && leader.out_of >= kMinPlaysForPercent;
  }
  return Object{{"leaders", items}};
}

}  // namespace

std::string YardsText(std::optional<double> yards) {
  // Adding zero turns a rounded -0.0 into 0.0.
  return yards ? fmt::format("{:.1f}", std::round(*yards * 10) / 10 + 0.0) : "–";
}

Data TextOrFalse(const std::string& text) {
  return text.empty() ? Data(false) : Data(AsUtf8(text));
}

Data FigureData(const PlaySet& set, int out_of, const PlaySetUrl& url_of) {
  return Object{{"count", std::to_string(set.plays.size())},
                {"percent", std::to_string(PercentOf(set.plays.size(), out_of))},
                {"out_of", std::to_string(out_of)},
                {"any", Data(!set.plays.empty())},
                {"href", TextOrFalse(set.plays.empty() ? "" : url_of(set))}};
}

Data TallyData(const Tally& tally, std::span<const std::string> columns, const PlaySetUrl& url_of) {
  int in_parts = 0;
  for (const PlaySet& part : tally.parts) in_parts += Count(part.plays);
  List parts;
  for (size_t i = 0; i < columns.size(); ++i) {
    Data& part = parts.emplace_back(FigureData(tally.parts[i], in_parts, url_of));
    part["name"] = columns[i];
    part["known"] = in_parts > 0;
    part["class"] = LowercaseAlphanumerics(columns[i]);
  }
  const int plays = Count(tally.all.plays);
  return Object{{"label", AsUtf8(tally.label)},
                {"all", FigureData(tally.all, plays, url_of)},
                {"parts", parts},
                {"guesses", FigureData(tally.guesses, plays, url_of)},
                {"flagged", TextOrFalse(tally.flagged > 0 ? std::to_string(tally.flagged) : "")},
                {"success", tally.graded > 0 ? FigureData(tally.successes, tally.graded, url_of)
                                             : Data(false)},
                {"has_gain", Data(tally.mean_gain_yd.has_value())},
                {"gain", YardsText(tally.mean_gain_yd)}};
}

Data TendencyData(const Tendency& tendency, const PlaySetUrl& url_of) {
  const FilledColumns filled = FilledColumnsOf(tendency);
  const auto columns =
      std::span(tendency.columns).first(filled.parts ? tendency.columns.size() : 0);
  List rows;
  for (const Tally& tally : tendency.rows) {
    Data& row = rows.emplace_back(TallyData(tally, columns, url_of));
    row["all"]["percent"] = std::to_string(PercentOf(tally.all.plays.size(), filled.plays));
    row["lists"] = List();
    for (size_t i = 0; i < tendency.lists.size(); ++i) {
      if (filled.lists[i])
        row["lists"].push_back(LeadersData(tally.leaders[i], tendency.lists[i].by_gain, url_of));
    }
  }
  List headings;
  for (const std::string& column : columns)
    headings.emplace_back(Object{{"name", column}, {"class", LowercaseAlphanumerics(column)}});
  List list_headings;
  for (size_t i = 0; i < tendency.lists.size(); ++i) {
    if (filled.lists[i]) list_headings.emplace_back(tendency.lists[i].text);
  }
  return Object{{"title", AsUtf8(tendency.heading)},
                {"columns", headings},
                {"has_columns", Data(filled.parts)},
                {"list_headings", list_headings},
                {"wide", Data(tendency.lists.size() > 1)},
                {"has_gains", Data(filled.gains)},
                {"success_heading", TextOrFalse(filled.successes ? tendency.success_heading : "")},
                {"has_guesses", Data(filled.guesses)},
                {"rows", rows}};
}

List SectionsData(std::span<const Section> sections, const PlaySetUrl& url_of) {
  List list;
  for (const Section& section : sections) {
    List tables;
    for (const Tendency& tendency : section.tables)
      tables.push_back(TendencyData(tendency, url_of));
    list.emplace_back(Object{
        {"heading", section.heading}, {"note", TextOrFalse(section.note)}, {"tables", tables}});
  }
  return list;
}

}  // namespace filmroom::report
