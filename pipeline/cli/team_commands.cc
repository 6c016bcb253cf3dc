#include "pipeline/cli/team_commands.h"

#include <algorithm>
#include <optional>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/catalog/naming.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/catalog/teams.h"
#include "pipeline/cli/shared_options.h"
#include "pipeline/cli/text_table.h"

namespace filmroom::cli {
namespace {

struct TeamsArguments {
  std::filesystem::path library;
  std::string team;
  std::optional<std::string> new_name;
  std::optional<bool> ours;
  std::vector<std::string> players;  // as in "12=Cooks"

  void AddTo(CLI::App& command) {
    AddLibrary(command, library);
    CLI::Option* team_option = command.add_option("TEAM", team, "One team, to show its roster");
    command
        .add_option_function<std::string>(
            "--rename", [this](const std::string& name) { new_name = name; },
            "Rename it in all its games")
        ->type_name("NAME")
        ->needs(team_option);
    command
        .add_flag_function(
            "--ours,!--not-ours", [this](int64_t count) { ours = count > 0; },
            "Mark it as your own team")
        ->needs(team_option);
    command.add_option("--player", players, "Name a player, by his jersey or a table's id")
        ->type_name("NUMBER=NAME")
        ->needs(team_option);
  }
};

void ChangeTeam(const TeamsArguments& arguments, const pipeline::Catalog& catalog) {
  const std::string& team = arguments.team;
  const std::vector<pipeline::RosterRow> roster = RosterOf(catalog, team);
  for (const std::string& pair : arguments.players) {
    const size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw InputError("team " + team, "give --player as 'JERSEY=NAME' or 'ID=NAME'");
    const std::string who = pair.substr(0, equals);
    const bool is_id =
        who.size() > 2 || std::ranges::count(roster, who, &pipeline::RosterRow::id) > 0;
    NamePlayer(catalog, team, is_id ? who : "", who, pair.substr(equals + 1));
  }
  if (arguments.ours == true) SetOurTeam(catalog, team);
  if (arguments.ours == false && Lowercase(catalog.our_team) == Lowercase(team))
    SetOurTeam(catalog, "");
}

void PrintRoster(const pipeline::Catalog& catalog, const std::string& team, Console& console) {
  std::vector<TableRow> rows = {{"jersey", "name", "id", "role", "plays", "touches"}};
  for (const pipeline::RosterRow& row : RosterOf(catalog, team)) {
    rows.push_back({row.jersey, row.name, row.id, row.role, std::to_string(row.plays),
                    std::to_string(row.touches)});
  }
  if (rows.size() == 1) return console.Summary("No jersey of " + team + " is known yet.");
  PrintTable(rows, console);
}

void PrintTeams(const pipeline::Catalog& catalog, Console& console) {
  std::vector<TableRow> rows = {{"team", "games", "ours"}};
  for (const pipeline::KnownTeam& team : KnownTeams(catalog))
    rows.push_back(
        {team.name, std::to_string(team.games), team.name == catalog.our_team ? "yes" : ""});
  if (rows.size() == 1)
    return console.Summary("No team has a name yet; 'filmroom games' gives one.");
  PrintTable(rows, console);
}

void ShowOrChangeTeams(const TeamsArguments& arguments, Context& context) {
  const auto read = [&] { return SelectAllPlays(arguments.library, context).catalog; };
  if (arguments.ours || !arguments.players.empty()) ChangeTeam(arguments, *read());
  if (arguments.new_name) RenameTeam(*read(), arguments.team, *arguments.new_name);
  if (arguments.team.empty() || arguments.new_name || arguments.ours) {
    PrintTeams(*read(), context.console);
  } else {
    PrintRoster(*read(), arguments.team, context.console);
  }
}

}  // namespace

void AddTeamCommands(CommandLine& commands) {
  commands.Add("teams", ShowOrChangeTeams,
               "List or rename a library's teams, or name their players",
               "library Eagles --player 12=Cooks");
}

}  // namespace filmroom::cli
