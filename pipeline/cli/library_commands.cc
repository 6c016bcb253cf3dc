#include "pipeline/cli/library_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "data/library/records.h"
#include "data/model/error.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "data/tables/columns.h"
#include "pipeline/catalog/similarity.h"

namespace filmroom::cli {
namespace {

using pipeline::Selection;
using Row = std::vector<std::string>;

std::string Text(const std::string& text) { return text; }
std::string Text(NamedEnum auto value) { return std::string(Name(value)); }
std::string Text(double number) { return NumberText(std::round(10 * number) / 10 + 0.0); }
template <typename T>
std::string Text(const std::optional<T>& value) {
  return value ? Text(*value) : "";
}

size_t Width(const std::string& text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

// The first row names the columns. Those that are blank all the way down are left out.
void PrintTable(const std::vector<Row>& rows, Console& console) {
  std::vector<size_t> widths(rows.front().size());
  for (const Row& row : std::span(rows).subspan(1)) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty()) widths[i] = std::max({widths[i], Width(row[i]), Width(rows.front()[i])});
    }
  }
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      if (widths[i] > 0) line.append(row[i]).append(widths[i] + 2 - Width(row[i]), ' ');
    }
    if (!line.empty()) console.Summary(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

const Row kPlayHeader = {"play",      "game", "#",      "team", "down",  "to goal",
                         "formation", "call", "result", "gain", "status"};

Row PlayRow(const Play& play) {
  const Chart& chart = play.chart;
  const Tags& tags = play.tags;
  const std::string ours = Text(chart.call.type) + " " +
                           (chart.call.scheme.empty() ? chart.call.pass_zone : chart.call.scheme);
  const auto whole = [](const std::optional<double>& yards) {
    return yards ? std::to_string(Round(*yards)) : "";
  };
  return {play.id,
          tags.game,
          Text(tags.number),
          tags.team,
          Text(tags.down) + (tags.down && tags.distance ? "&" + Text(tags.distance) : ""),
          whole(chart.yards_to_goal),
          tags.staff_formation.empty() ? chart.formation.name : tags.staff_formation,
          tags.staff_play.empty() ? std::string(Trimmed(ours)) : tags.staff_play,
          Text(chart.outcome),
          whole(chart.gain),
          Text(play.status)};
}

void ChangeGame(const Arguments& arguments, const library::Library& library,
                const pipeline::Game& game) {
  GameNotes notes = game.notes;
  notes.flip_odk = arguments.flip_odk.value_or(notes.flip_odk);
  for (const std::string& pair : arguments.team_names) {
    const std::string colour = Lowercase(pair.substr(0, pair.find('=')));
    const auto* team = std::ranges::find(game.colours, colour, Lowercase);
    if (team == game.colours.end() || pair.size() <= colour.size() + 1) {
      throw InputError("game " + game.name, fmt::format("give --name as '{}=NAME' or '{}=NAME'",
                                                        game.colours[0], game.colours[1]));
    }
    notes.names[*team] = pair.substr(colour.size() + 1);
  }
  Store(library, notes);
}

}  // namespace

void List(const Arguments& arguments, Console& console) {
  const Selection selection = Chosen(arguments, console);
  std::vector<Row> rows = {kPlayHeader};
  for (const size_t i : InGameOrder(selection))
    rows.push_back(PlayRow(selection.catalog->entries[i].play));
  PrintTable(rows, console);
  console.Notice(fmt::format("{} of {}.", selection.chosen.size(),
                             Counted(Count(selection.catalog->entries), "play")));
}

void Show(const Arguments& arguments, Console& console) {
  const Selection selection = Chosen(arguments, console);
  const pipeline::Entry& entry = selection.catalog->PlayCalled(arguments.play);
  const Play play = selection.catalog->Load(entry);
  const auto print = [&](std::string_view name, const auto& value) {
    if (!Text(value).empty()) console.Summary(fmt::format("{:<16} {}", name, Text(value)));
  };
  tables::PlayColumns(play, print);
  tables::TagColumns(play, print);
  std::vector<Row> rows = {{"role", "player", "route", "goal"}};
  for (const PlayerChart& player : play.chart.players) {
    if (player.side == Side::kOffense)
      rows.push_back({player.role, player.player, player.route, ToText(player.goal)});
  }
  console.Summary("");
  PrintTable(rows, console);
}

void Similar(const Arguments& arguments, Console& console) {
  const Selection selection = Chosen(arguments, console);
  const pipeline::Entry& entry = selection.catalog->PlayCalled(arguments.play);
  if (entry.sketch.strokes.empty())
    throw InputError("play " + arguments.play, "it shows no run or pass to compare");
  std::vector<const pipeline::Entry*> among;
  for (const size_t i : selection.chosen) among.push_back(&selection.catalog->entries[i]);
  std::vector<Row> rows = {kPlayHeader};
  rows.front().insert(rows.front().end(), {"yd apart", "flipped"});
  for (const auto& [other, apart_yd, mirrored] : FindSimilar(entry, among, arguments.count)) {
    Row& row = rows.emplace_back(PlayRow(other->play));
    row.insert(row.end(), {Text(apart_yd), mirrored ? "mirrored" : ""});
  }
  PrintTable(rows, console);
}

void Remove(const Arguments& arguments, Console& console) {
  const Selection selection = Chosen(arguments, console);
  for (const size_t i : selection.chosen)
    selection.library.Remove(selection.catalog->entries[i].play.id);
  for (const pipeline::Game& game : selection.catalog->games) {
    const auto is_chosen = [&](size_t i) {
      return std::ranges::binary_search(selection.chosen, i);
    };
    if (game.sheet && std::ranges::all_of(game.entries, is_chosen))
      RemoveSheet(selection.library, game.sheet->path);
  }
  console.Summary("Removed " + Counted(Count(selection.chosen), "play") +
                  ". The film itself is untouched.");
}

void Games(const Arguments& arguments, Console& console) {
  Selection selection = Chosen(arguments, console);
  if (arguments.flip_odk || !arguments.team_names.empty()) {
    ChangeGame(arguments, selection.library, selection.catalog->GameCalled(arguments.game));
    selection = Chosen(arguments, console);
  }
  const pipeline::Catalog& catalog = *selection.catalog;
  std::vector<Row> rows = {{"game", "plays", "teams", "ODK is of", "sheet"}};
  std::vector<std::string> problems;
  for (const pipeline::Game& game : arguments.game.empty()
                                        ? std::span(catalog.games)
                                        : std::span(&catalog.GameCalled(arguments.game), 1)) {
    const auto team = [&](int i) {
      return game.colours.at(i) +
             (game.TeamName(i) == game.colours.at(i) ? "" : "=" + game.TeamName(i));
    };
    rows.push_back(
        {game.name, std::to_string(game.entries.size()), team(0) + ", " + team(1),
         game.tagger ? game.TeamName(*game.tagger) + (game.notes.flip_odk ? ", flipped" : "") : "",
         game.sheet ? std::filesystem::path(game.sheet->path).filename() : ""});
    for (const std::string& problem : game.problems) problems.push_back(game.name + ": " + problem);
  }
  PrintTable(rows, console);
  for (const std::string& problem : problems) console.Summary(problem);
}

}  // namespace filmroom::cli
