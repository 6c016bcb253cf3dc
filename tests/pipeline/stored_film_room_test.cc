// samples/film_room_format_2 holds what a coach added to samples/filmed_format_1 in the film room.

#include "data/library/decks.h"
#include "data/library/names.h"
#include "data/library/playlists.h"
#include "pipeline/catalog/catalog.h"
#include "tests/support/fixtures.h"

namespace filmroom::pipeline {
namespace {

TEST(StoredFilmRoom, OpensWithItsCorrectionsNamesPlaylistAndDeck) {
  using std::filesystem::copy_options;
  const Scratch scratch;
  for (const std::string sample : {"filmed_format_1", "film_room_format_2"}) {
    std::filesystem::copy(FILMROOM_SOURCE "/tests/pipeline/samples/" + sample, scratch / "lib",
                          copy_options::recursive | copy_options::overwrite_existing);
  }
  const auto library = library::Library::Open(scratch / "lib");
  const Catalog catalog = ReadCatalog(library, Resources());
  const Play play = catalog.Load(catalog.entries.at(0));
  EXPECT_EQ(play.chart.gain, 21);
  EXPECT_EQ(play.tags.staff_front, "Okie");
  ASSERT_EQ(play.tracks.size(), library.Load(play.id).tracks.size());
  EXPECT_EQ(play.tracks.back().player, "added-1");
  EXPECT_EQ(LoadNames(library), (library::Names{"eagles", {{{"eagles", "", "12"}, "Passer"}}}));

  const Playlist playlist = LoadPlaylist(library, "Third downs");
  ASSERT_EQ(playlist.items.size(), 1U);
  EXPECT_EQ(playlist.items[0].play, play.id);
  EXPECT_EQ(playlist.items[0].note, "Watch the slot");

  const Deck deck = DeckCalled(library, "Tuesday");
  ASSERT_EQ(deck.cards.size(), 2U);
  EXPECT_EQ(deck.cards[0].play, play.id);
  EXPECT_TRUE(deck.cards[0].flipped);
  EXPECT_EQ(deck.cards[0].note, "Sell the go");
  EXPECT_EQ(deck.cards[1].title, "Blank");
  EXPECT_EQ(deck.cards[1].drawing.value().offense.size(), 11U);
}

}  // namespace
}  // namespace filmroom::pipeline
