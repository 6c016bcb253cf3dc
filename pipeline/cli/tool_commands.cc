#include "pipeline/cli/tool_commands.h"

#include <fmt/core.h>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/output_guard.h"
#include "data/tables/csv_writer.h"
#include "pipeline/cli/shared_options.h"
#include "tracking/association/still_players.h"
#include "tracking/synthetic/film_renderer.h"
#include "tracking/synthetic/script.h"
#include "tracking/video/video_writer.h"

namespace filmroom::cli {
namespace {

struct DetectArguments {
  std::vector<std::filesystem::path> pictures;

  void AddTo(CLI::App& command) {
    command.add_option("PICTURE", pictures, "Pictures; of a video, the first frame")->required();
  }
};

void Detect(const DetectArguments& arguments, Context& context) {
  const tracking::Int8Network network(context.Resources()("models/players.int8"));
  fmt::print("source,left,top,width,height,score\n");
  for (const std::filesystem::path& path : arguments.pictures) {
    try {
      for (const auto& [box, score, non_player_score] :
           tracking::FindPlayersInPicture(path, network)) {
        fmt::print("{},{:.1f},{:.1f},{:.1f},{:.1f},{:.3f}\n", tables::TextCell(path.string()),
                   box.x, box.y, box.width, box.height, score);
      }
    } catch (const InputError& error) {
      context.console.Failure(error.what());
    }
  }
}

struct RenderArguments {
  std::filesystem::path video;
  std::string field;
  bool force = false;

  void AddTo(CLI::App& command) {
    command.add_option("VIDEO", video, "The MP4 file to write")->required();
    AddField(command, field, "The field to draw (default nfl)");
    AddForce(command, force);
  }
};

void Render(const RenderArguments& arguments, Context& context) {
  const Field field = FindField(arguments.field).value_or(KnownFields().front());
  // The ball is on the offense's own 35, on the left hash.
  const Scrimmage scrimmage{{field.left_goal() + 35, field.width / 2 + 3}, Direction::kRight};
  OutputGuard(arguments.force).Check(arguments.video, tracking::IsWrittenByVideoWriter);
  MakeFolder(std::filesystem::absolute(arguments.video).parent_path());
  synthetic::FilmRenderer(synthetic::SimulatePlay(synthetic::OutRoutePass(), {field, scrimmage}))
      .WriteVideo(arguments.video);
  context.console.Summary("Rendered a scripted pass play, not real film, to " +
                          arguments.video.string());
}

}  // namespace

void AddToolCommands(CommandLine& commands) {
  commands.Add("detect", Detect, "List the players in pictures, as CSV", "frame.jpg > boxes.csv");
  commands.Add("render", Render, "Draw a demo clip of a scripted play", "demo.mp4");
}

}  // namespace filmroom::cli
