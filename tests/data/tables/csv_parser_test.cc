#include "data/tables/csv_parser.h"

#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

// Each row as its number and its cells, with bars between them.
std::vector<std::string> ParsedInPieces(std::string_view text, size_t piece_bytes) {
  std::vector<std::string> rows;
  CsvParser parser("a.csv", ',', [&](size_t row, std::span<const std::string> cells) {
    rows.push_back(std::to_string(row));
    for (const std::string& cell : cells) rows.back() += "|" + cell;
  });
  for (size_t at = 0; at < text.size(); at += piece_bytes)
    parser.Feed(text.substr(at, piece_bytes));
  parser.Finish();
  return rows;
}

TEST(CsvParser, ReadsQuotesAndEveryLineEndingInPiecesOfAnySize) {
  const std::string text =
      "a, \"b,c\" ,\r\n\r\n\"two\nlines\",\"say \"\"go\"\"\"\r,\n6\" tall,\"the \"Z\" spot\"";
  for (size_t piece_bytes = 1; piece_bytes <= text.size(); ++piece_bytes) {
    EXPECT_THAT(ParsedInPieces(text, piece_bytes),
                testing::ElementsAre("1|a|b,c|", "3|two\nlines|say \"go\"", "4||",
                                     "5|6\" tall|\"the \"Z\" spot\""));
  }
}

TEST(CsvParser, LosesNoRowToAStrayQuote) {
  const std::string text = "n,call\n1,\"Buck\" sweep\n2,\"Fade\n3,gain of 6\"\n4,\"open\n5,last\n";
  for (size_t piece_bytes = 1; piece_bytes <= text.size(); ++piece_bytes) {
    EXPECT_THAT(ParsedInPieces(text, piece_bytes),
                ElementsAre("1|n|call", "2|1|\"Buck\" sweep", "3|2|\"Fade", "4|3|gain of 6\"",
                            "5|4|\"open", "6|5|last"));
  }
}

TEST(CsvParser, GivesTheSameRowsHoweverAnyTextIsCutUp) {
  std::mt19937 rng(1);
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string text = Mutated("a,b\r\n\"c\nd\",\"e\"\"\"\n\"f\" ,g\n", "\",\r\n ", rng);
    EXPECT_EQ(ParsedInPieces(text, 1), ParsedInPieces(text, text.size() + 1)) << text;
  }
}

TEST(CsvParser, NamesTheRowThatIsTooLong) {
  const std::string text = "a\n" + std::string(CsvParser::kMaxRowBytes + 1, 'x');
  EXPECT_THAT(Refusal([&] { ParsedInPieces(text, 1 << 18); }), HasSubstr("row 2 is longer"));
}

}  // namespace
}  // namespace filmroom::tables
