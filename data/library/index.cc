#include "data/library/index.h"

#include <sys/stat.h>

#include <algorithm>
#include <unordered_map>

#include "data/library/hdf5_file.h"
#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/columns.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

// Goes up when a card gains a column, so that older cards are made again.
constexpr const char* kCardVersion = " 2";

struct Card {
  std::string stamp;  // with the file's name
  Play play;
  Sketch sketch;
};

std::string Joined(const std::vector<double>& numbers) {
  std::string text;
  for (const double number : numbers) text.append(NumberText(number)).push_back(' ');
  return text;
}

std::vector<double> NumbersIn(const std::string& text) {
  std::vector<double> numbers;
  for (const std::string_view word : Split(text, ' ')) {
    if (const std::optional<double> number = ParseNumber(word)) numbers.push_back(*number);
  }
  return numbers;
}

void CardColumns(auto& card, auto&& visit) {
  visit("file_stamp", card.stamp);
  tables::PlayColumns(card.play, visit);
  tables::OriginColumns(card.play.origin, visit);
  visit("routes", card.sketch.routes);
  visit("offense_team", card.sketch.offense_team);
  visit("ball_player", card.sketch.ball_player);
  visit("ball_role", card.sketch.ball_role);
  visit("ball_jersey", card.sketch.ball_jersey);
  visit("ball_goes_left", card.sketch.ball_goes_left);
  // The tags that corrections give.
  visit("down", card.play.tags.down);
  visit("distance", card.play.tags.distance);
  visit("staff_formation", card.play.tags.staff_formation);
  visit("staff_play", card.play.tags.staff_play);
  visit("reviewed", card.play.tags.reviewed);
  visit("mark", card.play.tags.mark);
}

void Append(const Card& card, Appender& append) {
  CardColumns(card, append);
  std::vector<double> strokes;
  for (const Stroke& stroke : card.sketch.strokes) {
    for (const Vec2 at : stroke) strokes.insert(strokes.end(), {at.x, at.y});
  }
  std::vector<double> jerseys;
  if (card.sketch.jerseys) {
    for (const Lab& jersey : *card.sketch.jerseys)
      jerseys.insert(jerseys.end(), jersey.begin(), jersey.end());
  }
  append("strokes", Joined(strokes));
  append("jerseys", Joined(jerseys));
}

Card CardIn(const Row& row) {
  Card card;
  CardColumns(card, row);
  const std::vector<double> places = NumbersIn(row.Get<std::string>("strokes"));
  card.sketch.strokes.resize(places.size() / 8);
  for (size_t i = 0; i < 4 * card.sketch.strokes.size(); ++i)
    card.sketch.strokes[i / 4].at(i % 4) = {places[2 * i], places[2 * i + 1]};
  if (const std::vector<double> lab = NumbersIn(row.Get<std::string>("jerseys")); lab.size() == 6)
    card.sketch.jerseys = {Lab{lab[0], lab[1], lab[2]}, Lab{lab[3], lab[4], lab[5]}};
  return card;
}

Card CardOf(const Play& play, const std::string& stamp) {
  // By way of a row, which keeps just what the index does.
  Archive archive;
  Appender append(archive["plays"]);
  Append({stamp, play, SketchOf(play)}, append);
  return CardIn(RowsOf(archive, "plays").front());
}

std::unordered_map<std::string, Card> ReadIndex(const fs::path& path) try {
  return ReadAndDecode(path, [](const Archive& archive) {
    std::unordered_map<std::string, Card> cards;
    for (const Row& row : RowsOf(archive, "plays"))
      cards[row.Get<std::string>("file_stamp")] = CardIn(row);
    return cards;
  });
} catch (const InputError&) {
  return {};
}

void WriteIndex(const fs::path& path, const std::vector<Card>& cards) try {
  Archive archive;
  Appender append(archive["plays"]);
  for (const Card& card : cards) Append(card, append);
  WriteArchive(path, archive);
} catch (const InputError&) {
  return;
}

}  // namespace

std::string StampOf(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return "";
  return std::to_string(status.st_ino) + " " + std::to_string(status.st_size) + " " +
         std::to_string(status.st_ctim.tv_sec) + "." + std::to_string(status.st_ctim.tv_nsec);
}

Listing ListPlays(std::span<const Source> sources, const std::function<Play(const Source&)>& load,
                  const fs::path& index) {
  std::unordered_map<std::string, Card> cached = ReadIndex(index);
  Listing listing;
  std::vector<Card> cards;
  bool changed = false;
  cards.reserve(sources.size());
  for (const Source& source : sources) {
    const std::string stamp = source.path.filename().string() + " " + source.stamp + kCardVersion;
    try {
      auto known = cached.extract(stamp);
      cards.push_back(known ? std::move(known.mapped()) : CardOf(load(source), stamp));
      changed |= !known;
    } catch (const InputError& error) {
      // Another process may have removed it meanwhile.
      if (!StampOf(source.path).empty()) listing.faults.emplace_back(error.what());
    }
  }
  if (changed || !cached.empty()) WriteIndex(index, cards);
  std::vector<Card*> in_order;
  for (Card& card : cards) {
    // A copy under another name, such as a backup, is not a second play.
    if (card.stamp.starts_with(FileNameFor(card.play.id) + ".h5 ")) in_order.push_back(&card);
  }
  std::ranges::sort(in_order, [](const Card* a, const Card* b) { return a->play.id < b->play.id; });
  listing.plays.reserve(in_order.size());
  for (Card* card : in_order) {
    listing.plays.push_back(std::move(card->play));
    listing.sketches.push_back(std::move(card->sketch));
  }
  return listing;
}

}  // namespace filmroom::library
