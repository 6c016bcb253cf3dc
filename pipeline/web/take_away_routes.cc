// What a staff takes out of the film room: cards, cut-ups, sheets and exports.

#include <zip.h>

#include "data/model/digest.h"
#include "data/model/error.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/export.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/clips.h"
#include "pipeline/skills.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/choice.h"
#include "pipeline/web/guard.h"
#include "pipeline/web/routes.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

Reply MakeCards(Room& room, const Request& request) {
  const int per_page = request.body.value("per_page", 2);
  if ((per_page != 2 && per_page != 4) || request.body.at("cards").size() > report::kMostCards)
    throw Refused(HttpStatus::kBadRequest, "expected at most 200 cards, 2 or 4 to a page");
  std::vector<report::ScoutCard> cards;
  for (const Json& card : request.body.at("cards"))
    cards.push_back(
        {card.at("play"), DiagramOptionsOf(card.value("flip", false), card.value("hash", ""),
                                           card.value("front", ""))});
  const std::string html = CardsHtml(cards, per_page, *room.Catalog(), room.resources());
  Cached(room.library(), Digest(html) + ".html",
         [&](const fs::path& path) { WriteFile(path, html); });
  return JsonReply({{"url", "/cards?set=" + Digest(html)}});
}

Reply Cards(Room& room, const Request& request) {
  return {.type = "text/html; charset=utf-8",
          .file = CachePath(room.library(), Letters(request.Text("set")) + ".html")};
}

void WriteZip(const fs::path& folder, const fs::path& path) {
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_CREATE, nullptr),
                                               zip_discard);
  if (fs::is_empty(folder))
    throw InputError("download", "none of the chosen plays has anything for it");
  bool written = zip != nullptr;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!written || !entry.is_regular_file()) continue;
    written = zip_file_add(zip.get(), entry.path().lexically_relative(folder).c_str(),
                           zip_source_file(zip.get(), entry.path().c_str(), 0, -1), 0) >= 0;
  }
  if (!written || zip_close(zip.get()) != 0) throw InputError(path, "cannot be written");
  std::ignore = zip.release();
}

void WriteDownload(const std::string& kind, const pipeline::Selection& selection,
                   const pipeline::Resources& resources, const fs::path& path,
                   pipeline::Observer& observer) {
  if (kind == "cut-up") {
    report::WriteCutUp(selection, path, observer);
    return;
  }
  const Workbench bench(selection.library);
  if (kind == "sheets") ExportSheets(selection, bench.folder());
  if (kind == "tables") ExportTables(selection, bench.folder(), observer);
  if (kind == "rush") {
    Learn(Select(selection.catalog, {}), resources, observer);
    ExportRush(selection, bench.folder(), false, observer);
  }
  WriteZip(bench.folder(), path);
}

Reply StartDownload(Room& room, const Request& request) {
  const std::string kind = request.body.at("kind");
  if (kind != "cut-up" && kind != "sheets" && kind != "tables" && kind != "rush")
    throw Refused(HttpStatus::kBadRequest, "kind: expected cut-up, sheets, tables or rush");
  const std::string name =
      kind + "-" + NewToken().substr(0, 8) + (kind == "cut-up" ? ".mp4" : ".zip");
  const int id =
      room.downloads().Add({kind, CachePath(room.library(), name), name},
                           [&room, kind, name, selection = Chosen(room, request)](
                               std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
                             Cached(room.library(), name, [&](const fs::path& path) {
                               WriteDownload(kind, selection, room.resources(), path, observer);
                             });
                           });
  return JsonReply({{"job", id}});
}

Reply Download(Room& room, const Request& request) {
  for (const Job& job : room.downloads().List()) {
    if (std::to_string(job.id) == request.Text("job") && job.state == Job::State::kDone)
      return {.type = "application/octet-stream", .file = job.file, .is_download = true};
  }
  throw Refused(HttpStatus::kNotFound, "no such download is ready");
}

}  // namespace

Routes TakeAwayRoutes() {
  return {{"POST /api/cards", MakeCards},
          {"GET /cards", Cards},
          {"POST /api/downloads", StartDownload},
          {"GET /api/download", Download}};
}

}  // namespace filmroom::web
