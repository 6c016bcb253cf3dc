#include <malloc.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "data/model/field.h"
#include "pipeline/cli/commands.h"
#include "pipeline/cli/library_commands.h"
#include "pipeline/cli/staff_commands.h"
#include "pipeline/cli/teammate_commands.h"
#include "pipeline/report/fronts.h"

namespace filmroom::cli {
namespace {

constexpr int kSomethingFailed = 1;
constexpr int kWrongUsage = 2;

using Action = void (*)(const Arguments&, Console&);

// An option whose value is one of an enum's names.
template <NamedEnum Enum>
CLI::Option* AddNamed(CLI::App& command, const std::string& name, Enum& value,
                      const std::string& help) {
  std::vector<std::string> names;
  for (const std::string_view known : NamesOf(value)) {
    if (!known.empty()) names.emplace_back(known);
  }
  return command
      .add_option_function<std::string>(
          name, [&value](const std::string& text) { value = FromName<Enum>(text).value(); }, help)
      ->transform(CLI::IsMember(names, CLI::ignore_case));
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

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "filmroom " FILMROOM_VERSION);
    app_.require_subcommand(1);
    app_.footer(
        "Example:\n  filmroom run week3/ -o library --field nfhs\n\n'filmroom COMMAND --help' "
        "explains a command.");

    AddServe();
    CLI::App* run = Add("run", Run, "Do everything: ingest, learn, simulate, export and report",
                        "week3/ -o library --field nfhs");
    AddInputs(*run);
    AddSimulation(*run);
    AddInputs(*Add("ingest", Ingest, "Turn film, pictures or tracking tables into labelled plays",
                   "play.mp4 week1.csv.gz -o library --field nfl"));
    AddLibraryCommands();
    AddCorrectionCommands();
    AddChoice(*Add("learn", Learn, "Learn skills from a library's plays", "library"));

    AddRushCommands();
    AddTeammateCommands();

    CLI::App* exporter =
        Add("export", Export, "Write a library's tables, breakdown sheets or Rush playbook",
            "library --csv tables --rush playbook");
    AddChoice(*exporter);
    CLI::Option_group* outputs = exporter->add_option_group("Outputs");
    outputs->add_option("--csv", arguments_.csv, "The folder for the tables")->type_name("DIR");
    outputs->add_option("--rush", arguments_.rush, "The folder for the skills and plays")
        ->type_name("DIR");
    outputs
        ->add_option("--sheets", arguments_.sheets,
                     "The folder for each game's filled-in breakdown sheet")
        ->type_name("DIR");
    outputs->require_option();
    exporter->add_flag("--tuned", arguments_.simulation.tuned,
                       "Put tuned plays in the playbook in place of filmed ones");

    AddPrintingCommands();
    Add("detect", Detect, "List the players in pictures, as CSV", "frame.jpg > boxes.csv")
        ->add_option("PICTURE", arguments_.inputs, "Pictures; of a video, the first frame")
        ->required();

    CLI::App* render = Add("render", Render, "Draw a demo clip of a scripted play", "demo.mp4");
    render->add_option("VIDEO", arguments_.video, "The MP4 file to write")->required();
    AddField(*render, "The field to draw (default nfl)");
  }

  int Main(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      if (app_.get_subcommands().empty() && argc > 1 && argv[1][0] != '-')
        std::fprintf(stderr, "There is no command '%s'.\n", Printable(argv[1]).c_str());
      return app_.exit(error) == 0 ? 0 : kWrongUsage;
    }
    // Each frame takes and frees several pictures. Kept in the heap, they cost no page faults.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    // TBB is the only source of parallelism.
    cv::setNumThreads(0);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    const int threads =
        arguments_.threads > 0 ? arguments_.threads : tbb::info::default_concurrency();
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    Console console;
    try {
      tbb::task_arena(threads).execute([&] { action_(arguments_, console); });
    } catch (const std::exception& error) {
      console.Failure(error.what());
    }
    return console.anything_failed() ? kSomethingFailed : 0;
  }

 private:
  CLI::App* Add(const std::string& name, Action action, const std::string& purpose,
                const std::string& example) {
    const size_t space = name.find(' ');
    CLI::App* command = space == std::string::npos
                            ? app_.add_subcommand(name, purpose)
                            : app_.get_subcommand(name.substr(0, space))
                                  ->add_subcommand(name.substr(space + 1), purpose);
    command->footer("Example:\n  filmroom " + name + " " + example);
    command->callback([this, action] { action_ = action; });
    command
        ->add_option("--threads", arguments_.threads,
                     "How many threads to use (default: every core)")
        ->check(CLI::Range(1, 1024));
    command
        ->add_option("--resources", arguments_.resources,
                     "A folder of your own glossary, knowledge or models")
        ->type_name("DIR")
        ->envname("FILMROOM_RESOURCES");
    return command;
  }

  void AddServe() {
    CLI::App* serve =
        Add("serve", Serve, "Open the film room, to add, review and scout film in a browser",
            "library");
    serve->add_option("LIB", arguments_.library,
                      "The library, made if it is absent (default: ~/filmroom-library)");
    serve->add_option("--port", arguments_.port, "0 takes any that is free")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    serve->add_option("--listen", arguments_.listen, "Open it to the network, behind a token")
        ->expected(0, 1)
        ->default_str("0.0.0.0")
        ->type_name("[ADDRESS]")
        ->check(CLI::ValidIPV4);
  }

  void AddCorrectionCommands() {
    pipeline::Edit& edit = arguments_.edit;
    CLI::App* correct =
        Add("correct", Correct, "Correct a play", "library 2018091001-75 route post --player LWR");
    AddPlay(*correct);
    AddNamed(*correct, "WHAT", edit.fix, "What to correct")->required();
    correct->add_option("VALUE", edit.value, "What it should be");
    correct->add_option("--player", edit.player, "Whom it concerns, by role or id");
    correct->add_option("--with", edit.other, "The other player of a swap");
    correct->add_option("--at", edit.time_s, "The film's time of a swap or of points, in seconds");
    AddPlay(*Add("undo", Undo, "Take back a play's latest correction", "library 2018091001-75"));
  }

  void AddPrintingCommands() {
    CLI::App* reporter = Add("report", Report, "Write a library's report, to LIB/report/index.html",
                             "library --team Eagles");
    AddChoice(*reporter);
    AddBuckets(*reporter, "--distances", arguments_.buckets.distances,
               "The last yard of each bucket of distance (default 3,6,10)");
    AddBuckets(*reporter, "--zones", arguments_.buckets.zones,
               "The same for yards to the goal (default 5,20,49,89)");

    CLI::App* cards = Add("cards", Cards, "Write scout cards, as a page to print",
                          "library cards.html --team Eagles --front 4-3");
    AddChoice(*cards);
    cards->add_option("PAGE", arguments_.page, "The HTML file to write")->required();
    cards
        ->add_option("--front", arguments_.diagram.front,
                     "The defense to draw (default: as filmed)")
        ->check(CLI::IsMember(report::FrontNames()));
    cards->add_flag("--flip", arguments_.diagram.flipped, "Exchange left and right");
    AddNamed(*cards, "--to-hash", arguments_.diagram.hash, "Where to put the ball");
    cards->add_option("--per-page", arguments_.cards_a_page, "Cards on a sheet")
        ->check(CLI::IsMember({2, 4}))
        ->capture_default_str();

    CLI::App* cut_up = Add("cut-up", CutUp, "Join the film of some plays into one video",
                           "library third.mp4 --down 3");
    AddChoice(*cut_up);
    cut_up->add_option("VIDEO", arguments_.video, "The MP4 file to write")->required();
  }

  void AddLibraryCommands() {
    AddChoice(
        *Add("list", List, "List a library's plays", "library --team Eagles --down 3 --type pass"));

    AddPlay(*Add("show", Show, "Show all that is known of a play", "library 2018091001-75"));

    CLI::App* similar =
        Add("similar", Similar, "Find the plays most like one, or like its mirror image",
            "library 2018091001-75 --count 5");
    AddChoice(*similar);
    similar->add_option("PLAY", arguments_.play, "The play's id")->required();
    similar->add_option("--count", arguments_.count, "How many")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();

    CLI::App* remove = Add("remove", Remove, "Remove plays from a library", "library --game week3");
    AddLibrary(*remove);
    AddFilters(*remove)->require_option();

    CLI::App* games =
        Add("games", Games, "List a library's games, name their teams, or flip their ODK",
            "library week3 --name white=Eagles");
    AddLibrary(*games);
    CLI::Option* game = games->add_option("GAME", arguments_.game, "One game");
    games->add_option("--name", arguments_.team_names, "Name the team in a colour")
        ->type_name("COLOUR=NAME")
        ->needs(game);
    games
        ->add_flag_function(
            "--flip-odk,!--unflip-odk", [this](int64_t count) { arguments_.flip_odk = count > 0; },
            "Read the sheet's ODK from the other team's side")
        ->needs(game);
  }

  CLI::Option_group* AddFilters(CLI::App& command) {
    CLI::Option_group* filters = command.add_option_group("Filters", "Each may be repeated");
    const auto add = [&](const std::string& name, std::vector<std::string>& values,
                         const std::string& help, const std::vector<std::string>& choices = {}) {
      CLI::Option* option = filters->add_option(name, values, help)->allow_extra_args(false);
      return choices.empty()
                 ? option
                 : option->delimiter(',')->transform(CLI::IsMember(choices, CLI::ignore_case));
    };
    pipeline::Filter& filter = arguments_.filter;
    add("--play", filter.plays, "A play's id");
    add("--game", filter.games, "A game's name");
    add("--team", filter.teams, "The offense, by name or colour");
    add("--opponent", filter.opponents, "The defense, by name or colour");
    add("--down", filter.downs, "From the breakdown sheet", {"0", "1", "2", "3", "4"});
    add("--distance", filter.distances, "7, 4-6, 10+, short, medium or long")
        ->delimiter(',')
        ->check([](const std::string& text) {
          return pipeline::ParseDistance(text) ? "" : "expected 7, 4-6, 10+, short, medium or long";
        });
    add("--zone", filter.zones, "Where the ball is",
        {pipeline::kZones.begin(), pipeline::kZones.end()});
    add("--hash", filter.hashes, "From the offense's side", {"left", "middle", "right"});
    add("--formation", filter.formations, "The staff's name, or part of ours");
    add("--type", filter.types, "The play's type", {"run", "pass", "kick"});
    add("--route", filter.routes, "A route that someone runs");
    add("--status", filter.statuses, "The play's status", {"ok", "review", "skipped"});
    return filters;
  }

  void AddChoice(CLI::App& command) {
    AddLibrary(command);
    AddFilters(command);
  }

  void AddRushCommands() {
    CLI::App* explain =
        Add("explain", Explain, "Show a player's skill tree in a play", "library 2018091001-75 QB");
    AddPlay(*explain);
    explain->add_option("ROLE", arguments_.role, "The player's role or id")->required();

    CLI::App* simulate =
        Add("simulate", Simulate, "Run plays in Rush", "library --runs 32 --seed 7");
    simulate
        ->add_option("LIB", arguments_.library, "A library, an exported playbook or a play file")
        ->required();
    AddSimulation(*simulate);
    AddFilters(*simulate);
    simulate->add_flag("--tuned", arguments_.simulation.tuned,
                       "Run a library's tuned plays in place of its filmed ones");
    simulate->add_flag("--instructions", arguments_.simulation.instructions,
                       "Have players follow their instructions, not their skills");
    simulate->add_option("--csv", arguments_.simulation.csv, "A folder for the rollouts' tables")
        ->type_name("DIR");

    simulate
        ->add_option("--teammate", arguments_.simulation.teammates,
                     "Field a case-based teammate in the roles that he has watched")
        ->type_name("NAME")
        ->allow_extra_args(false);
    simulate
        ->add_option("--drive", arguments_.simulation.orders,
                     "Drive a role, unit or side by a teammate, a goal, a script or 'random'")
        ->type_name("WHO=HOW")
        ->allow_extra_args(false)
        ->check([](const std::string& text) {
          return text.find('=') == std::string::npos ? "expected WHO=HOW, as in S1=random" : "";
        });

    CLI::App* tune =
        Add("tune", Tune, "Improve plays by playing them, and keep the filmed versions too",
            "library --play 2018091001-75");
    AddChoice(*tune);
    tune->add_option("--seed", arguments_.simulation.seed, "The same seed gives the same tuning")
        ->capture_default_str();

    Add("drive", Drive, "Play the offense for another simulator, over standard input and output",
        "playbook")
        ->add_option("PLAYBOOK", arguments_.rush, "An exported playbook")
        ->required();
  }

  CLI::App* WithTeammate(CLI::App* command) {
    AddLibrary(*command);
    command->add_option("NAME", arguments_.teammate.name, "The teammate's name")->required();
    return command;
  }

  CLI::Option* AddRoles(CLI::App& command) {
    return command
        .add_option("--role", arguments_.teammate.roles,
                    "Whom to watch: a role, offense, defense, or QB back line end wide DL LB CB S")
        ->allow_extra_args(false)
        ->delimiter(',');
  }

  void AddTraining() {
    CLI::App* train =
        WithTeammate(Add("teammate train", TrainTeammate, "Learn a role from the chosen plays",
                         "library eagles --role defense --opponent Eagles"));
    AddFilters(*train);
    AddRoles(*train)->required();
    pipeline::TeammateOptions& options = arguments_.teammate.options;
    CLI::Option_group* group = train->add_option_group("A new teammate");
    AddNamed(*group, "--engine", options.engine, "grid by default");
    group->add_flag("--all-symmetries", options.all_symmetries,
                    "grid: turn cases all eight ways, not only left for right");
    group->add_option("--look-ahead", options.look_ahead, "grid: steps in a solution (25)")
        ->check(CLI::Range(1, 200));
    group->add_option("--neighbours", options.neighbours, "grid: demonstrations to average (16)")
        ->check(CLI::Range(1, 100));
    group
        ->add_option("--close-enough", options.close_enough,
                     "grid: within this distance, priority decides (1)")
        ->check(CLI::Range(0.0, 1e6));
    AddNamed(*group, "--store", options.storing, "sight: which cases to keep (all)");
    group->add_option("--limit", options.most_cases, "sight: the most cases (a million)")
        ->check(CLI::Range(1, 1'000'000));
    group->add_option("--penalty", options.unmatched_penalty, "sight: for unmatched objects (0)")
        ->check(CLI::Range(0.0, 1.0));
    group
        ->add_option("--least-similarity", options.least_similarity,
                     "sight: below it he takes no action (0.7)")
        ->check(CLI::Range(0.0, 1.0));
    CLI::Option* add =
        train->add_flag("--add", arguments_.teammate.add, "Add to a teammate who exists");
    for (CLI::Option* option : group->get_options()) {
      if (option != group->get_help_ptr()) add->excludes(option);
    }
  }

  void AddTeammateCommands() {
    TeammateArguments& own = arguments_.teammate;
    app_.add_subcommand("teammate", "Train and measure players who learn by watching")
        ->require_subcommand(1);
    AddTraining();
    CLI::App* list = Add("teammate list", ListTeammates,
                         "List the teammates, or one's demonstrations by priority", "library");
    AddLibrary(*list);
    list->add_option("NAME", own.name, "One teammate");
    CLI::App* rank =
        WithTeammate(Add("teammate rank", RankDemonstration, "Set a demonstration's priority",
                         "library eagles week3-14 50"));
    rank->add_option("PLAY", arguments_.play, "The demonstration's name")->required();
    rank->add_option("PRIORITY", own.priority, "At first it is the yards that his side won")
        ->check(CLI::Range(-1e6, 1e6))
        ->required();
    WithTeammate(Add("teammate share", ShareCases, "Pass one teammate's cases to another",
                     "library eagles league"))
        ->add_option("OTHER", own.taker, "Who takes them; made if he is absent")
        ->required();
    WithTeammate(Add("teammate clear", ClearTeammate, "Empty a case base", "library eagles"));
    WithTeammate(Add("teammate remove", RemoveTeammate, "Remove a teammate", "library eagles"));

    CLI::App* evaluate = Add("teammate evaluate", EvaluateTeammates,
                             "Measure how well one library foretells another's players", "old new");
    evaluate->add_option("TRAIN_LIB", arguments_.library, "The plays to watch")->required();
    evaluate->add_option("TEST_LIB", own.test_library, "Plays of other games")->required();
    AddRoles(*evaluate);
    CLI::App* drill =
        Add("teammate drill", DrillTeammates, "Recover a loose ball", "explorer --trials 100");
    drill->add_option("DRILL", own.drill, "With the ball in view, or out of it")
        ->check(CLI::IsMember({"collector", "explorer"}))
        ->required();
    drill->add_option("--trials", own.trials)->check(CLI::Range(1, 100'000))->capture_default_str();
    CLI::App* study = Add("teammate study", StudyTeammates,
                          "Compare teams with a case-based and a random member", "library");
    AddChoice(*study);
    study->add_option("--plays", own.least_plays, "The fewest that each team runs")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    for (CLI::App* command : {drill, study})
      command->add_option("--seed", arguments_.simulation.seed)->capture_default_str();
  }

  void AddField(CLI::App& command, const std::string& help) {
    std::vector<std::string> codes;
    for (const Field& field : KnownFields()) codes.emplace_back(field.code);
    command.add_option("--field", arguments_.field, help)
        ->type_name("CODE")
        ->transform(CLI::IsMember(codes, CLI::ignore_case));
  }

  void AddInputs(CLI::App& command) {
    command
        .add_option("INPUT", arguments_.inputs,
                    "Film, pictures, tracking tables, or folders of them")
        ->required();
    command
        .add_option("-o,--output", arguments_.library,
                    "The library: a folder, made if it is absent")
        ->type_name("LIB")
        ->required();
    AddField(command, "The field's code. Without it, film is tried under each and tables are nfl");
    command
        .add_option("--calibration", arguments_.calibration,
                    "A table of four or more points, for film that does not register: "
                    "[source,time_s,]picture_x,picture_y,x,y")
        ->type_name("FILE")
        ->needs("--field");
    command.add_flag("--overlay", arguments_.overlay, "Also write each play's annotated video");
    command.add_flag("--timings", arguments_.timings, "Also print the seconds spent in each stage");
    command.add_flag("--again", arguments_.again, "Read even what the library already has");
    CLI::Option* shard =
        command
            .add_option("--shard", arguments_.shard, "Read only the I-th of N shares of the games")
            ->type_name("I/N")
            ->check([](const std::string& text) {
              return ParseShard(text) ? "" : "expected I/N with I from 1 to N, as in 2/8";
            });
    CLI::Option* slurm =
        command
            .add_flag("--slurm", arguments_.slurm,
                      "Submit the batch to Slurm, with a job after it to learn and report")
            ->excludes(shard);
    command
        .add_option("--tasks", arguments_.tasks,
                    "The most tasks in Slurm's array (default: one a game, up to 100)")
        ->check(CLI::Range(1, 10'000))
        ->needs(slurm);
  }

  void AddLibrary(CLI::App& command) {
    command.add_option("LIB", arguments_.library, "The library")->required();
  }

  void AddPlay(CLI::App& command) {
    AddLibrary(command);
    command.add_option("PLAY", arguments_.play, "The play's id")->required();
  }

  void AddSimulation(CLI::App& command) {
    command
        .add_option("--runs", arguments_.simulation.runs,
                    "Rollouts of each play; run i faces defensive formation i mod 4")
        ->check(CLI::Range(1, 10000))
        ->capture_default_str();
    command
        .add_option("--seed", arguments_.simulation.seed, "The same seed gives the same rollouts")
        ->capture_default_str();
  }

  CLI::App app_{"Turns American football film into tracks, labels, skills and runnable plays.",
                "filmroom"};
  Arguments arguments_;
  Action action_ = nullptr;
};

}  // namespace
}  // namespace filmroom::cli

int main(int argc, char** argv) try {
  return filmroom::cli::CommandLine().Main(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
