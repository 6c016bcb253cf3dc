#include "data/library/decks.h"

#include "labeling/cards/diagram_model.h"
#include "tests/support/served.h"

namespace filmroom {
namespace {

class CardDecks : public ServerTest {
 protected:
  CardDecks() {
    for (Play play : {Label(TossRight()), Label(BuckSweep())}) {
      play.id = library.Has("toss") ? "buck" : "toss";
      library.Store({play});
    }
  }

  Json Send(const std::string& route, Json body) {
    body["deck"] = deck;
    return Post(route, body.dump());
  }

  void StartWithTwoCards() {
    Start();
    deck = Post("decks", R"({"name": "Tuesday"})").at("id");
    Send("deck/add", Json::parse(R"({"cards": [{"play": "toss"}, {"play": "buck"}]})"));
  }

  Json Card(int id) { return Get("deck/card?deck=" + deck + "&card=" + std::to_string(id)); }

  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
  std::string deck;
};

TEST_F(CardDecks, KeepEveryPartOfADrawingAndLoseOnlyADamagedDeck) {
  const Deck stored = CreateDeck(
      library, {.name = "Week 3",
                .cards = {{"toss", true, Flank::kLeft, "3-4", Side::kDefense, "Title", "Note"},
                          {.drawing = labeling::DiagramModelOf(Label(WildcatKeeper()))}},
                .labels = CardLabels::kJerseys,
                .per_page = 1});
  EXPECT_EQ(DeckCalled(library, "WEEK 3"), stored);
  EXPECT_THAT(Refusal([&] { CreateDeck(library, {.name = "week 3"}); }), HasSubstr("already"));
  scratch.Write("lib/decks/" + CreateDeck(library, {.name = "Other"}).id + ".h5", "damaged");
  std::vector<std::string> faults;
  EXPECT_THAT(ListDecks(library, faults), ElementsAre(stored));
  EXPECT_EQ(faults.size(), 1U);
}

TEST_F(CardDecks, LoseNoChangeThatIsMadeAtTheSameTime) {
  const std::string id = CreateDeck(library, {.name = "Shared"}).id;
  const auto add_ten = [&] {
    for (int i = 0; i < 10; ++i)
      ChangeDeck(library, id, [](Deck& latest) { latest.cards.push_back({"toss"}); });
  };
  std::thread other(add_ten);
  add_ten();
  other.join();
  EXPECT_EQ(LoadDeck(library, id).cards.size(), 20U);
}

TEST_F(CardDecks, RefuseAStaleOrFaultyDrawingAndSayWhy) {
  StartWithTwoCards();
  const Json drawing = Card(1).at("drawing");
  const auto refusal = [&](int revision, const std::string& pointer, const Json& value) {
    Json body = {{"card", 1}, {"revision", revision}, {"drawing", drawing}};
    body[Json::json_pointer(pointer)] = value;
    return Send("deck/card", body).value("error", "");
  };
  EXPECT_EQ(refusal(0, "/drawing/offense/0/letter", "<b>"), "");
  EXPECT_THAT(Card(1).at("svg").get<std::string>(), HasSubstr("&lt;b&gt;"));
  EXPECT_THAT(refusal(0, "/title", "Late"), HasSubstr("somebody else"));
  EXPECT_THAT(refusal(1, "/drawing/offense/0/place/1", 2), HasSubstr("offside"));
  EXPECT_THAT(refusal(1, "/drawing/offense/0/place/0", 1e300), HasSubstr("off the field"));
  EXPECT_THAT(refusal(1, "/drawing/offense/0/target", "nobody"), HasSubstr("target"));
  EXPECT_THAT(refusal(1, "/drawing/offense/0/job", "dance"), HasSubstr("pull"));
  EXPECT_THAT(refusal(1, "/drawing/defense/-", drawing["defense"][0]), HasSubstr("as many men"));
  EXPECT_THAT(refusal(1, "/note", std::string(301, 'n')), HasSubstr("300 characters"));
  EXPECT_EQ(Card(1).at("revision"), 1);
  const Json full = Send("deck/add", {{"cards", std::vector<Json>(199, {{"play", "toss"}})}});
  EXPECT_EQ(full.at("cards").size(), 200U);
  EXPECT_EQ(full.at("refused").size(), 1U);
}

TEST_F(CardDecks, ArePrintedAndExportedByNameAfterAPlayIsRemoved) {
  StartWithTwoCards();
  Send("deck/cards", {{"cards", {2}}, {"title", "Buck <Rt>"}, {"note", "Guards pull"}});
  Send("deck/cards", {{"cards", {2}}, {"front", "5-2"}});
  Send("deck/move", {{"card", 2}, {"before", 1}});
  ASSERT_EQ(Filmroom("remove lib --play toss"), 0) << err;
  ASSERT_EQ(Filmroom("cards lib cards.html --deck tuesday --per-page 1 --rush rush"), 0) << err;
  EXPECT_THAT(err, HasSubstr("card 2: its play is no longer in the library"));
  const std::string page = Slurp(scratch / "cards.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Guards pull"), HasSubstr("against 5-2"), HasSubstr("toss")));
  EXPECT_LT(page.find("Buck &lt;Rt&gt;"), page.rfind("<section"));
  EXPECT_GT(page.find("no longer in the library"), page.rfind("<section"));
  EXPECT_EQ(Slurp(scratch / "rush/plays.txt"), "plays/1-buck-rt.play\n");
  EXPECT_EQ(Filmroom("simulate rush --runs 2"), 0) << err;
  EXPECT_THAT(err, Not(HasSubstr("no skill")));

  EXPECT_EQ(Filmroom("cards lib cards.html --deck Friday"), 1);
  EXPECT_THAT(err, HasSubstr("it has 'Tuesday'"));
  EXPECT_EQ(Filmroom("cards lib cards.html --deck Tuesday --down 3"), 2);
  EXPECT_EQ(Filmroom("cards lib --deck Tuesday"), 2);
}

}  // namespace
}  // namespace filmroom
