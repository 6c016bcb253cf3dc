#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "data/model/field.h"
#include "pipeline/cli/commands.h"

namespace filmroom::cli {
namespace {

constexpr int kSomethingFailed = 1;
constexpr int kWrongUsage = 2;

using Action = void (*)(const Arguments&, Console&);

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "filmroom " FILMROOM_VERSION);
    app_.require_subcommand(1);
    app_.footer(
        "Example:\n  filmroom run week3/ -o library --field nfhs\n\n'filmroom COMMAND --help' "
        "explains a command.");

    CLI::App* run = Add("run", Run, "Do everything: ingest, learn, simulate, export and report",
                        "week3/ -o library --field nfhs");
    AddInputs(*run);
    AddSimulation(*run);
    AddInputs(*Add("ingest", Ingest, "Turn film, pictures or tracking tables into labelled plays",
                   "play.mp4 week1.csv.gz -o library --field nfl"));
    AddLibrary(*Add("learn", Learn, "Learn skills from a library's plays", "library"));

    AddRushCommands();

    CLI::App* exporter = Add("export", Export, "Write a library's tables or its Rush playbook",
                             "library --csv tables --rush playbook");
    AddLibrary(*exporter);
    CLI::Option_group* outputs = exporter->add_option_group("Outputs");
    outputs->add_option("--csv", arguments_.csv, "The folder for the tables")->type_name("DIR");
    outputs->add_option("--rush", arguments_.rush, "The folder for the skills and plays")
        ->type_name("DIR");
    outputs->require_option();
    exporter->add_flag("--tuned", arguments_.simulation.tuned,
                       "Put tuned plays in the playbook in place of filmed ones");

    AddLibrary(
        *Add("report", Report, "Write a library's report, to LIB/report/index.html", "library"));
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
      return app_.exit(error) == 0 ? 0 : kWrongUsage;
    }
    // The flow graph is the only source of parallelism.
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
    CLI::App* command = app_.add_subcommand(name, purpose);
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

  void AddRushCommands() {
    CLI::App* explain =
        Add("explain", Explain, "Show a player's skill tree in a play", "library 2018091001-75 QB");
    AddLibrary(*explain);
    explain->add_option("PLAY", arguments_.play, "The play's id")->required();
    explain->add_option("ROLE", arguments_.role, "The player's role or id")->required();

    CLI::App* simulate =
        Add("simulate", Simulate, "Run plays in Rush", "library --runs 32 --seed 7");
    simulate
        ->add_option("LIB", arguments_.library, "A library, an exported playbook or a play file")
        ->required();
    AddSimulation(*simulate);
    simulate->add_flag("--tuned", arguments_.simulation.tuned,
                       "Run a library's tuned plays in place of its filmed ones");
    simulate->add_flag("--instructions", arguments_.simulation.instructions,
                       "Have players follow their instructions, not their skills");
    simulate->add_option("--csv", arguments_.simulation.csv, "A folder for the rollouts' tables")
        ->type_name("DIR");

    CLI::App* tune =
        Add("tune", Tune, "Improve plays by playing them, and keep the filmed versions too",
            "library --play 2018091001-75");
    AddLibrary(*tune);
    tune->add_option("--play", arguments_.plays, "Only these plays")->type_name("ID");
    tune->add_option("--seed", arguments_.simulation.seed, "The same seed gives the same tuning")
        ->capture_default_str();

    Add("drive", Drive, "Play the offense for another simulator, over standard input and output",
        "playbook")
        ->add_option("PLAYBOOK", arguments_.rush, "An exported playbook")
        ->required();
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
  }

  void AddLibrary(CLI::App& command) {
    command.add_option("LIB", arguments_.library, "The library")->required();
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
