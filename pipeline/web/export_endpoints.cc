// Downloads of cut-ups, sheets, tables and playbooks.

#include <set>

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "pipeline/batch/export.h"
#include "pipeline/batch/learning.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/report/clips.h"
#include "pipeline/web/access_control.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/requested_plays.h"
#include "pipeline/web/zip_folder.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

void WriteDownload(const std::string& kind, const pipeline::PlaySequence& sequence,
                   pipeline::Guesses guesses, const pipeline::Resources& resources,
                   const fs::path& path, pipeline::Observer& observer) {
  if (kind == "cut-up") {
    report::WriteCutUp(sequence, path, observer);
    return;
  }
  const pipeline::Selection& selection = sequence.selection;
  const TemporaryFolder staging(selection.library);
  if (kind == "sheets") WriteSheets(selection, staging.folder(), guesses);
  if (kind == "tables") ExportTables(selection, staging.folder(), {}, observer);
  if (kind == "rush") {
    Learn(Select(selection.catalog, {}), resources, observer);
    ExportRush(selection, staging.folder(), false, {}, observer);
  }
  if (fs::is_empty(staging.folder()))
    throw InputError("download", "none of the chosen plays has anything for it");
  ZipFolder(staging.folder(), path);
}

Reply StartDownload(ServerState& state, const Request& request) {
  const std::string kind = request.body.at("kind");
  if (kind != "cut-up" && kind != "sheets" && kind != "tables" && kind != "rush")
    throw HttpError(HttpStatus::kBadRequest, "kind: expected cut-up, sheets, tables or rush");
  const std::string name =
      kind + "-" + NewToken().substr(0, 8) + (kind == "cut-up" ? ".mp4" : ".zip");
  const auto guesses = request.body.value("guesses", true) ? pipeline::Guesses::kWrite
                                                           : pipeline::Guesses::kLeaveOut;
  const int id = state.downloads().Add(
      {kind, CachePath(state.library(), name), name},
      [&state, kind, name, guesses, sequence = RequestedPlays(state, request)](
          std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
        Cached(state.library(), name, [&](const fs::path& path) {
          WriteDownload(kind, sequence, guesses, state.resources(), path, observer);
        });
      });
  return JsonReply({{"job", id}});
}

// Says what the downloads of these plays would hold.
Reply SummarizeDownloads(ServerState& state, const Request& request) {
  const pipeline::PlaySequence sequence = RequestedPlays(state, request);
  constexpr size_t kRowsShown = 6;
  Json first = Json::array();
  std::set<size_t> games;
  std::map<std::string, int> counts = {{"in_cut_up", 0}, {"row_only", 0}};
  for (const std::string_view check : NamesOf(pipeline::PlayCheck()))
    counts[std::string(check)] = 0;
  for (const pipeline::PlaySequence::Item& item : sequence.items) {
    const pipeline::Entry& entry = sequence.selection.catalog->entries[item.entry];
    const Tags& tags = entry.play.tags;
    games.insert(entry.game);
    if (report::GoesInCutUp(sequence, item)) {
      ++counts["in_cut_up"];
      if (first.size() < kRowsShown) first.push_back(RowJson(entry.play));
    }
    ++counts[tags.row_only ? "row_only" : std::string(Name(pipeline::CheckOf(tags)))];
  }
  Json summary = counts;
  summary.update(
      {{"count", sequence.items.size()}, {"games", games.size()}, {"first_in_cut_up", first}});
  return JsonReply(summary);
}

Reply Download(ServerState& state, const Request& request) {
  for (const Job& job : state.downloads().List()) {
    if (std::to_string(job.id) == request.Text("job") && job.state == Job::State::kDone)
      return {.type = "application/octet-stream", .file = job.file, .is_download = true};
  }
  throw HttpError(HttpStatus::kNotFound, "no such download is ready");
}

}  // namespace

Endpoints ExportEndpoints() {
  return {{"POST /api/downloads", StartDownload},
          {"POST /api/downloads/summary", SummarizeDownloads},
          {"GET /api/download", Download}};
}

}  // namespace filmroom::web
