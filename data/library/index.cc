#include "data/library/index.h"

#include <algorithm>
#include <unordered_map>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/hdf5_file.h"
#include "data/library/layout.h"
#include "data/library/summarize.h"
#include "data/tables/columns.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

// Goes up when an entry gains a column, so that older entries are made again.
constexpr const char* kIndexVersion = " 8";

struct IndexEntry {
  std::string stamp;  // with the file's name
  Play play;
  PlaySummary summary;
};

void IndexColumns(auto& entry, auto&& visit) {
  visit("file_stamp", entry.stamp);
  FactColumns(entry.play, visit);
  tables::OriginColumns(entry.play.origin, visit);
  visit("routes", entry.summary.routes);
  visit("jobs", entry.summary.jobs);
  visit("offense_team", entry.summary.offense_team);
  visit("ball_player", entry.summary.ball_player);
  visit("ball_role", entry.summary.ball_role);
  visit("ball_jersey", entry.summary.ball_jersey);
  visit("ball_route", entry.summary.ball_route);
  visit("ball_goes_left", entry.summary.ball_goes_left);
  // The tags that corrections give.
  visit("down", entry.play.tags.down);
  visit("distance", entry.play.tags.distance);
  visit("staff_formation", entry.play.tags.staff_formation);
  visit("staff_play", entry.play.tags.staff_play);
  visit("reviewed", entry.play.tags.reviewed);
  visit("mark", entry.play.tags.mark);
  tables::LaterTagColumns(entry.play, visit);
}

// Each line is a fact's name, a space and its value. A correction's value has no line break.
std::string ToLines(const TypedFacts& facts) {
  std::string lines;
  for (const auto& [fact, value] : facts) lines.append(Name(fact)).append(" " + value + "\n");
  return lines;
}

TypedFacts FromLines(std::string_view lines) {
  TypedFacts facts;
  for (const std::string_view line : Split(lines, '\n')) {
    const size_t space = line.find(' ');
    const auto fact = FromName<CorrectionKind>(line.substr(0, space));
    if (fact && space != std::string_view::npos) facts[*fact] = line.substr(space + 1);
  }
  return facts;
}

// An id may have any printable character, so it comes last and a control character ends it.
constexpr char kEndOfPlayer = '\x1e';

// Each is his side and his team as a digit each, his role, a space, his jersey, a space and his id.
std::string PackedPlayers(std::span<const PlayerSummary> players) {
  std::string text;
  for (const PlayerSummary& player : players) {
    text += static_cast<char>('0' + static_cast<int>(player.side));
    text += static_cast<char>('0' + player.team);
    text.append(player.role).append(" ").append(player.jersey).append(" ");
    std::ranges::remove_copy(player.id, std::back_inserter(text), kEndOfPlayer);
    text += kEndOfPlayer;
  }
  return text;
}

std::vector<PlayerSummary> UnpackedPlayers(std::string_view text) {
  std::vector<PlayerSummary> players;
  players.reserve(std::ranges::count(text, kEndOfPlayer));
  for (const std::string_view packed : Split(text, kEndOfPlayer)) {
    if (packed.empty()) continue;
    const size_t jersey = packed.find(' ') + 1;
    const size_t id = packed.find(' ', jersey) + 1;
    const size_t side = packed[0] - '0';
    if (jersey < 3 || id == 0 || side >= NamesOf(Side()).size())
      throw DamagedArchive("its players are damaged");
    players.push_back({std::string(packed.substr(id)), std::string(packed.substr(2, jersey - 3)),
                       std::string(packed.substr(jersey, id - jersey - 1)), static_cast<Side>(side),
                       packed[1] == '1' ? 1 : 0});
  }
  return players;
}

void Append(const IndexEntry& entry, Appender& append) {
  IndexColumns(entry, append);
  std::vector<double> paths;
  for (const PathSamples& path : entry.summary.paths) {
    for (const Vec2 at : path) paths.insert(paths.end(), {at.x, at.y});
  }
  std::vector<double> jerseys;
  if (entry.summary.jerseys) {
    for (const Lab& jersey : *entry.summary.jerseys)
      jerseys.insert(jerseys.end(), jersey.begin(), jersey.end());
  }
  append("paths", paths);
  append("jerseys", jerseys);
  append("players", PackedPlayers(entry.summary.players));
  append("typed", ToLines(entry.play.tags.typed));
}

IndexEntry DecodeEntry(const Row& row) {
  IndexEntry entry;
  IndexColumns(entry, row);
  entry.play.tags.typed = FromLines(row.Get<std::string>("typed"));
  PlaySummary& summary = entry.summary;
  summary.players = UnpackedPlayers(row.Get<std::string>("players"));
  if (!summary.ball_route.empty()) {
    entry.play.chart.players = {
        {summary.ball_player, Side::kOffense, summary.ball_role, summary.ball_route}};
  }
  const std::vector<double> places = row.Get<std::vector<double>>("paths");
  summary.paths.resize(places.size() / 8);
  for (size_t i = 0; i < 4 * summary.paths.size(); ++i)
    summary.paths[i / 4].at(i % 4) = {places[2 * i], places[2 * i + 1]};
  if (const std::vector<double> lab = row.Get<std::vector<double>>("jerseys"); lab.size() == 6)
    summary.jerseys = {Lab{lab[0], lab[1], lab[2]}, Lab{lab[3], lab[4], lab[5]}};
  return entry;
}

IndexEntry EntryOf(Play play, const std::string& stamp, const StoredPaths& paths) {
  paths.MakeRelative(play);
  // Encoding and decoding the entry leaves exactly what a later listing will read from the index.
  Archive archive;
  Appender append(archive["plays"]);
  Append({stamp, play, Summarize(play)}, append);
  return DecodeEntry(RowsOf(archive, "plays").front());
}

std::unordered_map<std::string, IndexEntry> ReadIndex(const fs::path& path) try {
  return ReadAndDecode(path, [](const Archive& archive) {
    std::unordered_map<std::string, IndexEntry> entries;
    for (const Row& row : RowsOf(archive, "plays"))
      entries[row.Get<std::string>("file_stamp")] = DecodeEntry(row);
    return entries;
  });
} catch (const InputError&) {
  return {};
}

void WriteIndex(const fs::path& path, const std::vector<IndexEntry>& entries) try {
  Archive archive;
  Appender append(archive["plays"]);
  for (const IndexEntry& entry : entries) Append(entry, append);
  WriteArchive(path, archive);
} catch (const InputError&) {
  return;
}

}  // namespace

Listing ListPlays(std::span<const IndexedFile> sources,
                  const std::function<Play(const IndexedFile&)>& load, const fs::path& index,
                  const StoredPaths& paths, const ListingProgress& progress) {
  std::unordered_map<std::string, IndexEntry> cached = ReadIndex(index);
  Listing listing;
  std::vector<IndexEntry> entries;
  bool changed = false;
  entries.reserve(sources.size());
  for (const IndexedFile& source : sources) {
    const std::string stamp = source.path.filename().string() + " " + source.stamp + kIndexVersion;
    try {
      auto known = cached.extract(stamp);
      entries.push_back(known ? std::move(known.mapped()) : EntryOf(load(source), stamp, paths));
      changed |= !known;
      if (!known && progress) progress(1.0 * Count(entries) / Count(sources));
    } catch (const InputError& error) {
      // Another process may have removed it meanwhile.
      if (!FileStamp(source.path).empty()) listing.faults.emplace_back(error.what());
    }
  }
  if (changed || !cached.empty()) WriteIndex(index, entries);
  std::vector<IndexEntry*> in_order;
  for (IndexEntry& entry : entries) {
    // A copy under another name, such as a backup, is not a second play.
    if (entry.stamp.starts_with(FileNameFor(entry.play.id) + ".h5 ")) in_order.push_back(&entry);
  }
  std::ranges::sort(
      in_order, [](const IndexEntry* a, const IndexEntry* b) { return a->play.id < b->play.id; });
  listing.plays.reserve(in_order.size());
  for (IndexEntry* entry : in_order) {
    paths.MakeFull(entry->play);
    listing.plays.push_back(std::move(entry->play));
    listing.summaries.push_back(std::move(entry->summary));
  }
  return listing;
}

}  // namespace filmroom::library
