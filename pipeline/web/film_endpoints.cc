// Adding film and sheets, and following the work.

#include <fmt/ranges.h>

#include "data/base/error.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/row_plays.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/uploads.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

const pipeline::Game* GameForUpload(const pipeline::Catalog& catalog, const std::string& name) {
  auto game = std::ranges::find(catalog.games, name, &pipeline::Game::name);
  if (game == catalog.games.end())
    game = std::ranges::find(catalog.games, name, &pipeline::Game::folder_name);
  return game == catalog.games.end() ? nullptr : &*game;
}

// The files of a game that has been renamed still go to the folder of its first name.
std::string FolderForUpload(ServerState& state, const std::string& name) {
  std::vector<std::string> reported_by_listing;
  // A folder's clips come one after another, and should not each wait for a catalog.
  if (name.empty() || std::ranges::count(LoadGameNotes(state.library(), reported_by_listing), name,
                                         &GameNotes::name) == 0)
    return name;
  const auto catalog = state.Catalog();
  const pipeline::Game* game = GameForUpload(*catalog, name);
  return game == nullptr ? name : game->folder_name;
}

// A sheet belongs to the game that it lies beside, so the library's copy is filed as if it lay
// beside that game's film, wherever that is. Returns the path that it is filed under.
std::string StoreSheetForGame(ServerState& state, Sheet sheet, const fs::path& path) {
  sheet.path = path;
  const auto catalog = state.Catalog();
  const pipeline::Game* game = GameForUpload(*catalog, path.parent_path().filename());
  const bool has_film = game != nullptr && !game->filmless;
  if (has_film) {
    const fs::path key = game->notes.key;
    const fs::path own_name = (key.is_absolute() ? key.stem() : key.filename()) += path.extension();
    sheet.path = game->folder / (key == game->folder ? path.filename() : own_name);
  }
  Store(state.library(), sheet);
  // The sheet that it replaces stays if it holds other games too.
  if (has_film && game->sheet && game->sheet->path != sheet.path && game->source.part.empty())
    RemoveSheet(state.library(), game->sheet->path);
  state.NoteChange();
  return sheet.path;
}

Json SheetReply(ServerState& state, const std::string& path) {
  const auto catalog = state.Catalog();
  Json games = Json::array();
  std::vector<std::string> lines;
  for (const pipeline::Game& game : catalog->games) {
    if (game.source.copies.contains(path))
      lines.push_back("Not counted again: the library has these plays in " + game.name + ".");
    if (!game.sheet || game.sheet->path != path) continue;
    const int rows = RowPlaysOf(game, catalog->entries);
    games.push_back(
        {{"name", AsUtf8(game.name)}, {"plays", game.entries.size()}, {"without_film", rows}});
    if (rows > 0) lines.push_back(SheetSummary(game, catalog->entries));
  }
  return {{"kind", "sheet"},
          {"games", games},
          {"message", AsUtf8(fmt::format("{}", fmt::join(lines, " ")))}};
}

Reply Upload(ServerState& state, const Request& request) {
  const std::optional<Field> field = FindField(request.Text("field"));
  if (!field && !request.Text("field").empty())
    throw HttpError(HttpStatus::kBadRequest, "field: expected one of the vocabulary's codes");
  const std::optional<int> players = PlayersASideIn(request.Text("players"));
  if (!players && !request.Text("players").empty())
    throw HttpError(HttpStatus::kBadRequest, "players: expected 8, 9, 11 or 12");
  if (pipeline::IsSideFile(request.Text("name"), {})) {
    request.stream([](std::string_view /*bytes*/) {});
    return JsonReply({{"kind", "stray"}});
  }
  const fs::path path = UploadPath(state.library(), FolderForUpload(state, request.Text("game")),
                                   request.Text("name"));
  if (std::optional<Sheet> sheet =
          StoreUpload(path, request.stream, request.Text("replace") == "1")) {
    return JsonReply(SheetReply(state, StoreSheetForGame(state, *std::move(sheet), path)));
  }
  MarkPending(path, {field, players});
  return JsonReply({{"kind", "film"}, {"job", state.ReadFilm(path)}});
}

Json JobsJson(const JobQueue& queue) {
  Json jobs = Json::array();
  for (const Job& job : queue.List()) {
    jobs.push_back({{"id", job.id},
                    {"name", AsUtf8(job.name)},
                    {"state", Name(job.state)},
                    {"share", Rounded(job.share)},
                    {"message", AsUtf8(job.message)}});
  }
  return jobs;
}

Reply Jobs(ServerState& state, const Request& /*request*/) {
  return JsonReply({{"film", JobsJson(state.film_jobs())},
                    {"downloads", JobsJson(state.downloads())},
                    {"learning", state.learning()},
                    {"version", state.Version()}});
}

Reply Cancel(ServerState& state, const Request& request) {
  int canceled = 0;
  for (const int id : request.body.value("film", std::vector<int>()))
    canceled += state.film_jobs().Cancel(id) ? 1 : 0;
  for (const int id : request.body.value("downloads", std::vector<int>()))
    canceled += state.downloads().Cancel(id) ? 1 : 0;
  return JsonReply({{"cancelled", canceled}});
}

Reply Clear(ServerState& state, const Request& /*request*/) {
  state.film_jobs().ForgetEnded();
  return JsonReply(Json::object());
}

}  // namespace

Endpoints FilmEndpoints() {
  return {{"PUT /api/film", Upload},
          {"GET /api/jobs", Jobs},
          {"POST /api/jobs/cancel", Cancel},
          {"POST /api/jobs/clear", Clear}};
}

}  // namespace filmroom::web
