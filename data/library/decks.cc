#include "data/library/decks.h"

#include <algorithm>
#include <random>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/text.h"
#include "data/base/utf8.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

constexpr const char* kDecks = "decks";
constexpr size_t kMaxDecks = 200;

void DeckColumns(auto& deck, auto&& visit) {
  visit("id", deck.id);
  visit("name", deck.name);
  visit("labels", deck.labels);
  visit("per_page", deck.per_page);
  visit("last_card_id", deck.last_card_id);
}

void ScoutCardColumns(auto& card, auto&& visit) {
  visit("id", card.id);
  visit("revision", card.revision);
  visit("play", card.play);
  visit("flipped", card.flipped);
  visit("hash", card.hash);
  visit("front", card.front);
  visit("subject", card.subject);
  visit("title", card.title);
  visit("note", card.note);
  visit("origin", card.origin);
}

void DrawingColumns(auto& drawing, auto&& visit) {
  visit("field", drawing.field);
  visit("ball_from_left", drawing.ball_from_left);
  visit("ball_to", drawing.ball_to);
  visit("delivery", drawing.delivery);
}

void DrawnPlayerColumns(auto& player, auto&& visit) {
  visit("role", player.role);
  visit("letter", player.letter);
  visit("jersey", player.jersey);
  visit("x", player.place.x);
  visit("y", player.place.y);
  visit("job", player.job);
  visit("target", player.target);
  visit("unseen", player.unseen);
}

std::vector<double> CoordinatesOf(std::span<const Vec2> corners) {
  std::vector<double> coordinates;
  for (const Vec2 corner : corners) coordinates.insert(coordinates.end(), {corner.x, corner.y});
  return coordinates;
}

std::vector<Vec2> CornersIn(const Row& row, std::string_view column) {
  const auto coordinates = row.Get<std::vector<double>>(column);
  std::vector<Vec2> corners(coordinates.size() / 2);
  for (size_t i = 0; i < corners.size(); ++i)
    corners[i] = {coordinates[2 * i], coordinates[2 * i + 1]};
  return corners;
}

void EncodeDrawing(const Drawing& drawing, int card, Archive& archive) {
  Appender append(archive["drawings"]);
  append("parent", card);
  DrawingColumns(drawing, append);
  for (const auto& [table, side] :
       {std::pair("offense", &drawing.offense), {"defense", &drawing.defense}}) {
    for (const DrawnPlayer& player : *side) {
      Appender append_player(archive[table]);
      append_player("parent", card);
      DrawnPlayerColumns(player, append_player);
      append_player("motion", CoordinatesOf(player.motion));
      append_player("path", CoordinatesOf(player.path));
    }
  }
}

Archive EncodeDeck(const Deck& deck) {
  Archive archive;
  DeckColumns(deck, Appender(archive["deck"]));
  int number = 0;
  for (const ScoutCard& card : deck.cards) {
    ScoutCardColumns(card, Appender(archive["cards"]));
    if (card.drawing) EncodeDrawing(*card.drawing, number, archive);
    ++number;
  }
  return archive;
}

// Says which limit a deck breaks. Empty if it breaks none.
std::string FaultInDeck(const Deck& deck) {
  if (deck.name.empty() || CountCharacters(deck.name) > 80) return "a name has 1 to 80 characters";
  if (deck.cards.size() > kMaxCards)
    return "a deck holds at most " + std::to_string(kMaxCards) + " cards";
  if (std::ranges::count(kCardsPerPage, deck.per_page) == 0) return "a page has 1, 2 or 4 cards";
  for (const ScoutCard& card : deck.cards) {
    if (CountCharacters(card.title) > 80) return "a title has at most 80 characters";
    if (CountCharacters(card.note) > 300) return "a note has at most 300 characters";
    if (card.play.empty() && !card.drawing) return "a card needs a play or a drawing";
    if (std::string fault = card.drawing ? FaultInDrawing(*card.drawing) : ""; !fault.empty())
      return fault;
  }
  return "";
}

Deck DecodeDeck(const Archive& archive) {
  Deck deck;
  for (const Row& row : RowsOf(archive, "deck")) DeckColumns(deck, row);
  for (const Row& row : RowsOf(archive, "cards")) ScoutCardColumns(deck.cards.emplace_back(), row);
  for (const Row& row : RowsOf(archive, "drawings"))
    DrawingColumns(row.Pick("parent", deck.cards).drawing.emplace(), row);
  for (const auto& [table, side] :
       {std::pair("offense", &Drawing::offense), {"defense", &Drawing::defense}}) {
    for (const Row& row : RowsOf(archive, table)) {
      std::optional<Drawing>& drawing = row.Pick("parent", deck.cards).drawing;
      if (!drawing) throw DamagedArchive("a player belongs to no drawing");
      DrawnPlayer& player = ((*drawing).*side).emplace_back();
      DrawnPlayerColumns(player, row);
      player.motion = CornersIn(row, "motion");
      player.path = CornersIn(row, "path");
    }
  }
  if (const std::string fault = FaultInDeck(deck); !fault.empty()) throw DamagedArchive(fault);
  return deck;
}

std::filesystem::path ExistingDeckFile(const Library& library, const std::string& id) {
  std::filesystem::path file = library.FileOf(kDecks, id);
  if (FileStamp(file).empty()) throw InputError("deck", "it is no longer in the library");
  return file;
}

std::vector<Deck> ReadableDecks(const Library& library) {
  std::vector<std::string> faults;
  return ListDecks(library, faults);
}

void CheckDeckNameIsFree(const Library& library, const Deck& deck) {
  for (const Deck& other : ReadableDecks(library)) {
    if (other.id != deck.id && Lowercase(other.name) == Lowercase(deck.name))
      throw InputError("deck", "another is already called '" + other.name + "'");
  }
}

void StoreDeck(const Library& library, Deck& deck) {
  if (const std::string fault = FaultInDeck(deck); !fault.empty()) throw InputError("deck", fault);
  for (ScoutCard& card : deck.cards) {
    if (card.id == 0) card.id = ++deck.last_card_id;
  }
  WriteArchive(library.FileOf(kDecks, deck.id), EncodeDeck(deck));
}

}  // namespace

std::vector<Deck> ListDecks(const Library& library, std::vector<std::string>& faults) {
  std::vector<Deck> decks;
  for (const std::filesystem::path& path : ArchivesIn(library.folder() / kDecks)) {
    try {
      decks.push_back(ReadAndDecode(path, DecodeDeck));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  std::ranges::stable_sort(decks, NaturallyBefore, &Deck::name);
  return decks;
}

Deck LoadDeck(const Library& library, const std::string& id) {
  return ReadAndDecode(ExistingDeckFile(library, id), DecodeDeck);
}

Deck DeckCalled(const Library& library, const std::string& name) {
  std::vector<std::string> faults;
  std::string others;
  for (Deck& deck : ListDecks(library, faults)) {
    if (Lowercase(deck.name) == Lowercase(name)) return std::move(deck);
    others += (others.empty() ? "; it has '" : ", '") + deck.name + "'";
  }
  for (const std::string& fault : faults) others += "; " + fault;
  throw InputError(library.folder(), "it has no deck called '" + name + "'" + others);
}

Deck CreateDeck(const Library& library, Deck deck) {
  MakeFolder(library.folder() / kDecks);
  const FolderLock lock(library.folder() / kDecks);
  if (ArchivesIn(library.folder() / kDecks).size() >= kMaxDecks)
    throw InputError("deck", "a library holds at most " + std::to_string(kMaxDecks) +
                                 " decks; delete an old one");
  deck.id = Digest(deck.name + std::to_string(std::random_device()()));
  CheckDeckNameIsFree(library, deck);
  StoreDeck(library, deck);
  return deck;
}

Deck ChangeDeck(const Library& library, const std::string& id,
                const std::function<void(Deck&)>& change) {
  const FolderLock lock(ExistingDeckFile(library, id).parent_path());
  Deck deck = LoadDeck(library, id);
  const std::string old_name = deck.name;
  change(deck);
  if (deck.name != old_name) CheckDeckNameIsFree(library, deck);
  StoreDeck(library, deck);
  return deck;
}

void RemoveDeck(const Library& library, const std::string& id) {
  const std::filesystem::path file = ExistingDeckFile(library, id);
  const FolderLock lock(file.parent_path());
  std::error_code error;
  std::filesystem::remove(file, error);
  if (error) throw InputError(file, "cannot be removed: " + error.message());
}

}  // namespace filmroom::library
