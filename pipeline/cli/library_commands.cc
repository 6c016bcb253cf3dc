#include "pipeline/cli/library_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/columns.h"
#include "data/tables/review_text.h"
#include "labeling/scouting/similarity.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/naming.h"
#include "pipeline/catalog/play_views.h"
#include "pipeline/catalog/removal.h"
#include "pipeline/catalog/row_plays.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/cli/text_table.h"

namespace filmroom::cli {
namespace {

using pipeline::Selection;

std::string Text(const std::string& text) { return text; }
std::string Text(NamedEnum auto value) { return std::string(Name(value)); }
std::string Text(std::span<const ReviewFlag> flags) { return tables::NoteOf(flags); }
std::string Text(double number) { return NumberText(std::round(10 * number) / 10 + 0.0); }
template <typename T>
std::string Text(const std::optional<T>& value) {
  return value ? Text(*value) : "";
}

const TableRow kPlayHeader = {"play",      "game", "#",      "team", "down",  "to goal",
                              "formation", "call", "result", "gain", "status"};

TableRow PlayRow(const Play& play) {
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
          tags.row_only ? "no film" : Text(play.review.status)};
}

void List(const SelectionArguments& arguments, Context& context) {
  const Selection selection = SelectPlays(arguments, context);
  std::vector<TableRow> rows = {kPlayHeader};
  for (const size_t i : InGameOrder(selection))
    rows.push_back(PlayRow(selection.catalog->entries[i].play));
  PrintTable(rows, context.console);
  context.console.Notice(fmt::format("{} of {}.", selection.chosen.size(),
                                     Counted(Count(selection.catalog->entries), "play")));
}

void PrintRow(const pipeline::Entry& entry, const pipeline::Game& game, Console& console) {
  if (!entry.row || !game.sheet) return;
  std::vector<TableRow> rows = {{"on the sheet", ""}};
  for (size_t column = 0; column < game.sheet->header.size(); ++column) {
    if (const std::string_view cell = game.Cell(*entry.row, column); !cell.empty())
      rows.push_back({game.sheet->header[column], std::string(cell)});
  }
  console.Summary("");
  PrintTable(rows, console);
}

void Show(const PlayArguments& arguments, Context& context) {
  const Selection selection = SelectAllPlays(arguments.library, context);
  const pipeline::Entry& entry = selection.catalog->PlayCalled(arguments.id);
  const Play play = selection.catalog->Load(entry);
  const auto print = [&](std::string_view name, const auto& value) {
    if (!Text(value).empty()) context.console.Summary(fmt::format("{:<16} {}", name, Text(value)));
  };
  tables::PlayColumns(play, print);
  tables::TagColumns(play, print);
  if (play.review.chance) print("chance", NumberText(*play.review.chance));
  print("kick", play.chart.call.kick);
  tables::LaterTagColumns(play, print);
  tables::DefenseColumns(play.chart.front, print);
  if (play.tags.row_only)
    return PrintRow(entry, selection.catalog->games[entry.game], context.console);
  std::vector<TableRow> rows = {{"role", "player", "route", "goal"}};
  for (const PlayerChart& player : play.chart.players) {
    if (player.side == Side::kOffense)
      rows.push_back({player.role, player.player, player.route, ToText(player.goal)});
  }
  context.console.Summary("");
  PrintTable(rows, context.console);
  rows = {{"defender", "player", "technique", "job", "target"}};
  for (const PlayerChart& player : play.chart.players) {
    const auto& [technique, job, target] = player.defender;
    if (job != Job::kUnknown)
      rows.push_back({player.role, player.player, technique, std::string(Name(job)), target});
  }
  if (rows.size() == 1) return;
  context.console.Summary("");
  PrintTable(rows, context.console);
}

struct ColumnsArguments {
  SelectionArguments selection;
  std::string column;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    command.add_option("COLUMN", column, "One column, to count all its values");
  }
};

std::vector<TableRow> ValueRows(const Selection& selection, const std::string& column) {
  const pipeline::Catalog& catalog = *selection.catalog;
  std::vector<TableRow> rows = {{column, "plays"}};
  for (const auto& [value, plays] :
       CountValues(catalog, selection.chosen, ColumnCalled(catalog, column)))
    rows.push_back({value, std::to_string(plays)});
  return rows;
}

void ListColumns(const ColumnsArguments& arguments, Context& context) {
  constexpr size_t kValuesShown = 4;
  const Selection selection = SelectPlays(arguments.selection, context);
  if (!arguments.column.empty())
    return PrintTable(ValueRows(selection, arguments.column), context.console);
  std::vector<TableRow> rows = {{"column", "values", "commonest"}};
  for (const std::string& name : ColumnNames(*selection.catalog)) {
    const std::vector<TableRow> values = ValueRows(selection, name);
    std::string commonest;
    for (size_t i = 1; i < std::min(values.size(), kValuesShown + 1); ++i)
      commonest += fmt::format("{}{:.24} ({})", i > 1 ? ", " : "", values[i][0], values[i][1]);
    if (values.size() > 1) rows.push_back({name, std::to_string(values.size() - 1), commonest});
  }
  PrintTable(rows, context.console);
}

struct SimilarArguments {
  SelectionArguments selection;
  std::string play;
  size_t count = 10;

  void AddTo(CLI::App& command) {
    selection.AddTo(command);
    AddPlayId(command, play);
    command.add_option("--count", count, "How many")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
  }
};

void Similar(const SimilarArguments& arguments, Context& context) {
  const Selection selection = SelectPlays(arguments.selection, context);
  const pipeline::Entry& entry = selection.catalog->PlayCalled(arguments.play);
  if (entry.play.tags.row_only)
    throw InputError("play " + arguments.play, "it is a sheet's row with no film to compare");
  if (entry.summary.paths.empty())
    throw InputError("play " + arguments.play, "it shows no run or pass to compare");
  const std::vector<labeling::PlayView> plays = ViewsOf(selection.catalog->entries);
  const size_t query = &entry - selection.catalog->entries.data();
  std::vector<TableRow> rows = {kPlayHeader};
  rows.front().insert(rows.front().end(), {"yd apart", "flipped"});
  for (const auto& [index, distance] :
       FindSimilarPlays(plays, query, selection.chosen, arguments.count)) {
    TableRow& row = rows.emplace_back(PlayRow(plays[index].play));
    row.insert(row.end(), {Text(distance.mean_yd), distance.mirrored ? "mirrored" : ""});
  }
  PrintTable(rows, context.console);
}

struct RemoveArguments {
  SelectionArguments selection;

  void AddTo(CLI::App& command) {
    AddLibrary(command, selection.library);
    AddFilters(command, selection.filter)->require_option();
  }
};

void Remove(const RemoveArguments& arguments, Context& context) {
  // A script's unset variable gives a blank filter, which would match every play.
  const pipeline::PlayFilter& filter = arguments.selection.filter;
  if (filter == pipeline::PlayFilter() || filter.HasBlankValue())
    throw InputError("remove", "a filter is blank, so nothing is removed");
  const Selection selection = SelectPlays(arguments.selection, context);
  RemovePlays(*selection.catalog, selection.chosen);
  const bool has_rows = WithFilm(selection).chosen != selection.chosen;
  context.console.Summary(
      "Removed " + Counted(Count(selection.chosen), "play") +
      (has_rows ? ". Your film and sheets are untouched." : ". The film itself is untouched."));
}

struct GamesArguments {
  std::filesystem::path library;
  std::string game;
  std::vector<std::string> team_names;  // as in "white=Eagles"
  std::optional<bool> flip_odk;
  std::optional<std::string> new_name;

  void AddTo(CLI::App& command) {
    AddLibrary(command, library);
    CLI::Option* game_option = command.add_option("GAME", game, "One game");
    command.add_option("--name", team_names, "Name the team in a color, or under a sheet's name")
        ->type_name("COLOR=NAME")
        ->needs(game_option);
    command.add_option("--rename", new_name, "Give the game another name")
        ->type_name("NAME")
        ->needs(game_option);
    command
        .add_flag_function(
            "--flip-odk,!--unflip-odk", [this](int64_t count) { flip_odk = count > 0; },
            "Read the sheet's ODK from the other team's side")
        ->needs(game_option);
  }
};

// Splits `white=Eagles`.
std::pair<std::string, std::string> ColorAndName(const std::string& pair,
                                                 const pipeline::Game& game) {
  const std::string color = Lowercase(pair.substr(0, pair.find('=')));
  if (std::ranges::count(game.colors, color, Lowercase) == 0 || pair.size() <= color.size() + 1) {
    throw InputError("game " + game.name, fmt::format("give --name as '{}=NAME' or '{}=NAME'",
                                                      game.colors[0], game.colors[1]));
  }
  return {color, pair.substr(color.size() + 1)};
}

// Each change is made to the library as the last one left it. Returns the game's name from its
// folder or its sheet, which no change alters.
std::string ChangeGame(const GamesArguments& arguments, Selection& selection, Context& context) {
  const pipeline::Game& before = selection.catalog->GameCalled(arguments.game);
  std::string name = before.folder_name;
  std::vector<std::pair<std::string, std::string>> teams;
  teams.reserve(arguments.team_names.size());
  for (const std::string& pair : arguments.team_names) teams.push_back(ColorAndName(pair, before));
  const auto change = [&](const auto& store) {
    store(*selection.catalog, selection.catalog->GameCalled(name));
    selection = SelectAllPlays(arguments.library, context);
  };
  if (arguments.flip_odk) {
    change([&](const pipeline::Catalog& catalog, const pipeline::Game& game) {
      ChangeGameNotes(catalog, game,
                      [&](GameNotes& notes) { notes.flip_odk = arguments.flip_odk == true; });
    });
  }
  for (const auto& team : teams) {
    change([&](const pipeline::Catalog& catalog, const pipeline::Game& game) {
      NameTeam(catalog, game, team.first, team.second);
    });
  }
  if (arguments.new_name) {
    change([&](const pipeline::Catalog& catalog, const pipeline::Game& game) {
      RenameGame(catalog, game, arguments.new_name.value_or(""));
    });
  }
  return name;
}

void Games(const GamesArguments& arguments, Context& context) {
  Selection selection = SelectAllPlays(arguments.library, context);
  const std::string name = arguments.game.empty() ? "" : ChangeGame(arguments, selection, context);
  const pipeline::Catalog& catalog = *selection.catalog;
  std::vector<TableRow> rows = {{"game", "plays", "teams", "ODK is of", "sheet", "no film"}};
  std::vector<std::string> problems;
  for (const pipeline::Game& game :
       name.empty() ? std::span(catalog.games) : std::span(&catalog.GameCalled(name), 1)) {
    const auto team = [&](int i) {
      return game.colors.at(i) +
             (game.TeamName(i) == game.colors.at(i) ? "" : "=" + game.TeamName(i));
    };
    const int rows_only = RowPlaysOf(game, catalog.entries);
    rows.push_back(
        {game.name, std::to_string(game.entries.size()), team(0) + ", " + team(1),
         game.tagger ? game.TeamName(*game.tagger) + (game.notes.flip_odk ? ", flipped" : "") : "",
         game.sheet ? std::filesystem::path(game.sheet->path).filename() : "",
         rows_only > 0 ? std::to_string(rows_only) : ""});
    for (const std::string& problem : game.problems) problems.push_back(game.name + ": " + problem);
  }
  PrintTable(rows, context.console);
  for (const std::string& problem : problems) context.console.Summary(problem);
}

}  // namespace

void AddLibraryCommands(CommandLine& commands) {
  commands.Add("list", List, "List a library's plays",
               "library --team Eagles --down 3 --type pass");
  commands.Add("show", Show, "Show all that is known of a play", "library 2018091001-75");
  commands.Add("columns", ListColumns,
               "List the columns that can be filtered on, or count one's values",
               "library COVERAGE --down 3");
  commands.Add("similar", Similar, "Find the plays most like one, or like its mirror image",
               "library 2018091001-75 --count 5");
  commands.Add("remove", Remove, "Remove plays from a library", "library --game week3");
  commands.Add("games", Games, "List a library's games, name their teams, or flip their ODK",
               "library week3 --name white=Eagles");
}

}  // namespace filmroom::cli
