// Adding film and sheets, and following the work.

#include "data/base/error.h"
#include "data/base/text.h"
#include "data/library/records.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/uploads.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

// A sheet belongs to the game that it lies beside, so the library's copy is filed as if it lay
// beside that game's film, wherever that is.
void StoreSheetForGame(ServerState& state, Sheet sheet, const fs::path& path) {
  sheet.path = path;
  const auto catalog = state.Catalog();
  const auto game = std::ranges::find(catalog->games, path.parent_path().filename().string(),
                                      &pipeline::Game::name);
  if (game != catalog->games.end()) {
    const fs::path key = game->notes.key;
    const fs::path own_name = (key.is_absolute() ? key.stem() : key.filename()) += path.extension();
    sheet.path = game->folder / (key == game->folder ? path.filename() : own_name);
  }
  Store(state.library(), sheet);
  if (game != catalog->games.end() && game->sheet && game->sheet->path != sheet.path)
    RemoveSheet(state.library(), game->sheet->path);
  state.NoteChange();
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
  const fs::path path = UploadPath(state.library(), request.Text("game"), request.Text("name"));
  if (std::optional<Sheet> sheet =
          StoreUpload(path, request.stream, request.Text("replace") == "1")) {
    StoreSheetForGame(state, *std::move(sheet), path);
    return JsonReply({{"kind", "sheet"}});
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
