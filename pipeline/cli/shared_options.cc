#include "pipeline/cli/shared_options.h"

#include "data/base/text.h"
#include "data/model/field.h"
#include "labeling/scouting/situation.h"
#include "pipeline/report/scouting.h"

namespace filmroom::cli {
namespace {

// Leaves out the first name, which stands for unknown.
template <NamedEnum Enum>
std::vector<std::string> KnownNames() {
  constexpr auto kNames = NamesOf(Enum{});
  return {kNames.begin() + 1, kNames.end()};
}

}  // namespace

void AddLibrary(CLI::App& command, std::filesystem::path& library) {
  command.add_option("LIB", library, "The library")->required();
}

void AddPlayId(CLI::App& command, std::string& id) {
  command.add_option("PLAY", id, "The play's id")->required();
}

CLI::Option_group* AddFilters(CLI::App& command, pipeline::PlayFilter& filter) {
  CLI::Option_group* filters = command.add_option_group("Filters", "Each may be repeated");
  const auto add = [&](const std::string& name, std::vector<std::string>& values,
                       const std::string& help, const std::vector<std::string>& choices = {}) {
    CLI::Option* option = filters->add_option(name, values, help)->allow_extra_args(false);
    return choices.empty()
               ? option
               : option->delimiter(',')->transform(CLI::IsMember(choices, CLI::ignore_case));
  };
  add("--play", filter.plays, "A play's id");
  add("--game", filter.games, "A game's name");
  add("--team", filter.teams, "The offense, by name or color");
  add("--opponent", filter.opponents, "The defense, by name or color");
  add("--down", filter.downs, "From the breakdown sheet, or as read from the game",
      {"0", "1", "2", "3", "4"});
  add("--distance", filter.distances, "7, 4-6, 10+, short, medium or long")
      ->delimiter(',')
      ->check([](const std::string& text) {
        return pipeline::ParseDistance(text) ? "" : "expected 7, 4-6, 10+, short, medium or long";
      });
  add("--zone", filter.zones, "Where the ball is",
      {labeling::kFieldZones.begin(), labeling::kFieldZones.end()});
  add("--hash", filter.hashes, "From the offense's side", {"left", "middle", "right"});
  add("--formation", filter.formations, "The staff's name, or part of ours");
  add("--type", filter.types, "The play's type", {"run", "pass", "kick"});
  add("--call", filter.calls, "The staff's name for the play, or else our run scheme");
  add("--personnel", filter.personnel, "Backs and tight ends, as in 11, or the staff's word")
      ->delimiter(',');
  add("--quarter", filter.quarters, "1 to 4, or OT")->delimiter(',');
  add("--result", filter.results, "How the play went",
      {pipeline::kResultNames.begin(), pipeline::kResultNames.end()});
  add("--carrier", filter.carriers, "Who ran or was thrown to: a jersey, a name or a role");
  add("--odk", filter.odks, "From the breakdown sheet", {"O", "D", "K", "S"});
  add("--film", filter.filmed, "Whether it has film or tracks, or is only a sheet's row",
      {"yes", "no"});
  add("--where", filter.conditions, "Any column that 'filmroom columns' lists")
      ->type_name("COLUMN=VALUE")
      ->check([](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected COLUMN=VALUE, as in 'OFF PLAY=POWER'"
                                                   : "";
      });
  add("--route", filter.routes, "A route that someone runs");
  add("--status", filter.statuses, "The play's status", {"ok", "review", "skipped", "confirmed"});
  add("--defensive-front", filter.fronts,
      "over, under, even, odd, bear, a count such as 4-3, or the staff's word");
  add("--technique", filter.techniques, "A technique that some lineman plays",
      {kTechniques.begin(), kTechniques.end()});
  add("--box", filter.boxes, "How many defenders are in the box")
      ->delimiter(',')
      ->check(CLI::Range(0, 12));
  add("--shell", filter.shells, "How many safeties are deep", KnownNames<Shell>());
  add("--corners", filter.corners, "How the corners line up", KnownNames<Corners>());
  add("--blitz", filter.blitzes, "yes, no, or the staff's word")->delimiter(',');
  add("--coverage", filter.coverages,
      "man, zone, cover_0 to cover_6, cover_2_man, prevent, or the staff's word")
      ->delimiter(',')
      ->check([](const std::string& text) {
        const std::string name = Lowercase(text);
        return name.starts_with("cover_") && !FromName<Coverage>(name) ? "there is no such coverage"
                                                                       : "";
      });
  add("--job", filter.jobs, "A job that some defender has", KnownNames<Job>());
  return filters;
}

void AddField(CLI::App& command, std::string& code, const std::string& help) {
  std::vector<std::string> codes;
  for (const Field& field : KnownFields()) codes.emplace_back(field.code);
  command.add_option("--field", code, help)
      ->type_name("CODE")
      ->transform(CLI::IsMember(codes, CLI::ignore_case));
}

void AddForce(CLI::App& command, bool& force) {
  command.add_flag("--force", force,
                   "Replace even an input, or a file that filmroom did not write");
}

void AddRunsAndSeed(CLI::App& command, pipeline::SimulateOptions& options) {
  command
      .add_option("--runs", options.runs,
                  "Rollouts of each play; run i faces defensive formation i mod 4")
      ->check(CLI::Range(1, 10000))
      ->capture_default_str();
  command.add_option("--seed", options.seed, "The same seed gives the same rollouts")
      ->capture_default_str();
}

void SelectionArguments::AddTo(CLI::App& command) {
  AddLibrary(command, library);
  AddFilters(command, filter);
}

void PlayArguments::AddTo(CLI::App& command) {
  AddLibrary(command, library);
  AddPlayId(command, id);
}

pipeline::Selection SelectPlays(const SelectionArguments& arguments, Context& context) {
  if (arguments.catalog) return Select(arguments.catalog, arguments.filter);
  return Select(library::Library::Open(arguments.library), arguments.filter,
                context.ResourcesToRead(arguments.library), context.console);
}

pipeline::Selection SelectAllPlays(const std::filesystem::path& library, Context& context) {
  return SelectPlays({library}, context);
}

void AddBuckets(CLI::App& command, const std::string& name, std::vector<int>& buckets,
                const std::string& help) {
  command
      .add_option_function<std::string>(
          name,
          [&buckets](const std::string& text) { buckets = report::ParseBuckets(text).value(); },
          help)
      ->check([](const std::string& text) {
        return report::ParseBuckets(text) ? "" : "expected rising whole numbers, as in 3,6,10";
      });
}

bool IsOwnPage(std::string_view opening) {
  return opening.find(" · filmroom</title>") != std::string_view::npos;
}

}  // namespace filmroom::cli
