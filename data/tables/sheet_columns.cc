#include "data/tables/sheet_columns.h"

#include <algorithm>
#include <map>
#include <set>

#include "data/base/text.h"

namespace filmroom::tables {
namespace {

// Two names with one key are the same name.
std::string ColumnKey(std::string_view name) {
  static const std::map<std::string, std::string> kSpellings = {
      {"playno", "play"},   {"playnum", "play"},    {"playnumber", "play"}, {"down", "dn"},
      {"distance", "dist"}, {"yardline", "yardln"}, {"gainloss", "gnls"},   {"quarter", "qtr"}};
  const std::string letters = LowercaseAlphanumerics(name);
  return kSpellings.contains(letters) ? kSpellings.at(letters) : letters;
}

// These stand for a column only in a sheet that lacks it, and the earlier ones are preferred.
std::span<const std::string_view> SynonymsOf(std::string_view hudl_name) {
  static const std::map<std::string_view, std::vector<std::string_view>> kSynonyms = {
      {"PLAY #", {"playid", "clip", "clipno", "clipnumber"}},
      {"ODK", {"odks"}},
      {"DN", {"dwn"}},
      {"DIST", {"dst", "togo", "yardstogo", "ydstogo", "ytg"}},
      {"HASH", {"hashmark"}},
      {"YARD LN", {"ydln", "ydline", "yl", "ballon", "los", "fieldposition", "fieldpos"}},
      {"PLAY TYPE", {"runpass", "rp"}},
      {"GN/LS", {"gain", "gl", "yardsgained", "ydsgained"}},
      {"OFF FORM",
       {"offformation", "offensiveformation", "offenseformation", "oformation", "oform",
        "formation", "form"}},
      {"OFF PLAY",
       {"offensiveplay", "offenseplay", "oplay", "offplaycall", "playcall", "playname"}},
      {"OFF STR", {"offstrength", "strength"}},
      {"PLAY DIR", {"playdirection", "direction", "dir"}},
      {"DEF FRONT", {"defensivefront", "dfront", "front"}},
      {"COVERAGE", {"defcoverage", "cov"}},
      {"QTR", {"qt", "q"}},
      {"PERSONNEL", {"offpersonnel", "offpers", "pers"}},
      {"BACKFIELD", {"backfieldset", "backfset", "backset"}},
      {"MOTION", {"offmotion", "mot"}},
      {"BC", {"ballcarrier", "carrier"}},
      {"OPP TEAM", {"opponent", "opponentteam"}},
      {"OFF TEAM", {"offenseteam", "offensiveteam"}},
      {"DEF TEAM", {"defenseteam", "defensiveteam"}}};
  const auto found = kSynonyms.find(hudl_name);
  return found == kSynonyms.end() ? std::span<const std::string_view>() : found->second;
}

std::optional<size_t> PlaceOf(std::span<const std::string> header, std::string_view hudl_name) {
  // `PLAY #` and a staff's own `PLAY` have the same letters, so the exact name comes first.
  auto found = std::ranges::find(header, hudl_name, Uppercase);
  if (found == header.end()) found = std::ranges::find(header, ColumnKey(hudl_name), ColumnKey);
  for (const std::string_view synonym : SynonymsOf(hudl_name)) {
    if (found == header.end()) found = std::ranges::find(header, synonym, ColumnKey);
  }
  return found == header.end() ? std::nullopt : std::optional<size_t>(found - header.begin());
}

std::vector<std::string_view> StandardNames() {
  std::vector<std::string_view> names(kHudlColumns.begin(), kHudlColumns.end());
  names.insert(names.end(), kCommonColumns.begin(), kCommonColumns.end());
  return names;
}

}  // namespace

// A tracking table may have a down and a quarter too, but a sheet has no positions and no frames.
bool IsSheetHeader(std::span<const std::string> cells) {
  std::set<std::string> keys;
  for (const std::string& cell : cells) keys.insert(ColumnKey(cell));
  const auto has = [&](std::string_view name) { return PlaceOf(cells, name).has_value(); };
  if ((keys.contains("x") && keys.contains("y")) || keys.contains("xposition")) return false;
  if (std::ranges::count(cells, "PLAY #", Uppercase) > 0) return true;
  const bool of_breakdown = keys.contains("odk") || keys.contains("offform") ||
                            keys.contains("offplay") ||
                            std::ranges::count(cells, "DN", Uppercase) > 0;
  if (of_breakdown) return std::ranges::count_if(kHudlColumns, has) >= 2;
  return keys.contains("dn") && has("DIST") && !keys.contains("frameid") && !keys.contains("nflid");
}

bool ListsManyGames(const Sheet& sheet) {
  return FindColumn(sheet, kGameIdColumn) &&
         std::ranges::count(sheet.header, "playid", ColumnKey) > 0;
}

std::optional<size_t> FindColumn(const Sheet& sheet, std::string_view hudl_name) {
  return PlaceOf(sheet.header, hudl_name);
}

std::optional<std::string_view> StandardName(std::string_view name) {
  static const auto kNamesByKey = [] {
    std::map<std::string, std::string_view> names;
    for (const std::string_view standard : StandardNames()) {
      names[ColumnKey(standard)] = standard;
      for (const std::string_view synonym : SynonymsOf(standard)) names.emplace(synonym, standard);
    }
    return names;
  }();
  const auto found = kNamesByKey.find(ColumnKey(name));
  return found == kNamesByKey.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> StandardHeader(const Sheet& sheet) {
  std::vector<std::string> header;
  header.reserve(sheet.header.size());
  for (const std::string& name : sheet.header) header.push_back(Uppercase(Trimmed(name)));
  for (const std::string_view name : StandardNames()) {
    if (const std::optional<size_t> column = FindColumn(sheet, name)) header[*column] = name;
  }
  return header;
}

std::optional<std::string_view> RepeatedColumn(const Sheet& sheet) {
  for (const std::string_view name : kHudlColumns) {
    if (name != "PLAY #" && std::ranges::count(sheet.header, ColumnKey(name), ColumnKey) > 1)
      return name;
  }
  return std::nullopt;
}

std::vector<std::string> UnknownColumns(const Sheet& sheet) {
  std::vector<std::string> names = sheet.header;
  const auto strike = [&](std::string_view name) {
    if (const std::optional<size_t> column = FindColumn(sheet, name)) names[*column].clear();
  };
  std::ranges::for_each(StandardNames(), strike);
  std::ranges::for_each(std::array{kStatusColumn, kSeriesColumn, kGameIdColumn}, strike);
  // The other columns that an export adds start with the status column's name.
  std::erase_if(names, [](const std::string& name) {
    return name.empty() || name.starts_with(kStatusColumn);
  });
  return names;
}

}  // namespace filmroom::tables
