// Adding film and sheets, and following the work.

#include "data/library/records.h"
#include "data/model/error.h"
#include "data/tables/sheet_file.h"
#include "pipeline/ingest/clip_names.h"
#include "pipeline/web/film_shelf.h"
#include "pipeline/web/routes.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

// A sheet belongs to the game that it lies beside, so the library's copy is filed as if it lay
// beside that game's film, wherever that is.
void FileSheet(Room& room, Sheet sheet, const fs::path& path) {
  sheet.path = path;
  const auto catalog = room.Catalog();
  const auto game = std::ranges::find(catalog->games, path.parent_path().filename().string(),
                                      &pipeline::Game::name);
  if (game != catalog->games.end()) {
    const fs::path key = game->notes.key;
    const fs::path own_name = (key.is_absolute() ? key.stem() : key.filename()) += path.extension();
    sheet.path = game->folder / (key == game->folder ? path.filename() : own_name);
  }
  Store(room.library(), sheet);
  if (game != catalog->games.end() && game->sheet && game->sheet->path != sheet.path)
    RemoveSheet(room.library(), game->sheet->path);
  room.NoteChange();
}

Reply Upload(Room& room, const Request& request) {
  const std::optional<Field> field = FindField(request.Text("field"));
  if (!field && !request.Text("field").empty())
    throw Refused(HttpStatus::kBadRequest, "field: expected one of the vocabulary's codes");
  if (pipeline::IsStray(request.Text("name"), {})) {
    request.stream([](std::string_view /*bytes*/) {});
    return JsonReply({{"kind", "stray"}});
  }
  const fs::path path = ShelfPath(room.library(), request.Text("game"), request.Text("name"));
  Shelve(path, request.stream, request.Text("replace") == "1");
  if (std::optional<Sheet> sheet = tables::ReadSheet(path)) {
    FileSheet(room, *std::move(sheet), path);
    return JsonReply({{"kind", "sheet"}});
  }
  StartWaiting(path, field);
  return JsonReply({{"kind", "film"}, {"job", room.ReadFilm(path)}});
}

Json JobsJson(const JobQueue& queue) {
  Json jobs = Json::array();
  for (const Job& job : queue.List()) {
    jobs.push_back({{"id", job.id},
                    {"name", AsUtf8(job.name)},
                    {"state", Name(job.state)},
                    {"share", Brief(job.share)},
                    {"message", AsUtf8(job.message)}});
  }
  return jobs;
}

Reply Jobs(Room& room, const Request& /*request*/) {
  return JsonReply({{"film", JobsJson(room.film_jobs())},
                    {"downloads", JobsJson(room.downloads())},
                    {"learning", room.learning()},
                    {"version", room.Version()}});
}

Reply Cancel(Room& room, const Request& request) {
  int cancelled = 0;
  for (const int id : request.body.value("film", std::vector<int>()))
    cancelled += room.film_jobs().Cancel(id) ? 1 : 0;
  for (const int id : request.body.value("downloads", std::vector<int>()))
    cancelled += room.downloads().Cancel(id) ? 1 : 0;
  return JsonReply({{"cancelled", cancelled}});
}

Reply Clear(Room& room, const Request& /*request*/) {
  room.film_jobs().ForgetEnded();
  return JsonReply(Json::object());
}

}  // namespace

Routes FilmRoutes() {
  return {{"PUT /api/film", Upload},
          {"GET /api/jobs", Jobs},
          {"POST /api/jobs/cancel", Cancel},
          {"POST /api/jobs/clear", Clear}};
}

}  // namespace filmroom::web
