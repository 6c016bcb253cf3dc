// Correcting and removing plays.

#include <set>

#include "data/base/error.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/removal.h"
#include "pipeline/web/endpoints.h"

namespace filmroom::web {
namespace {

using pipeline::Outdated;

constexpr const char* kNoSuchPlay = "the library has no such play";

// Changes each of the body's plays. One that is refused does not stop the rest.
Reply ChangePlays(ServerState& state, const Request& request,
                  const std::function<Outdated(const std::string& id)>& change) {
  int changed = 0;
  Json refused = Json::array();
  for (const std::string& id : request.body.at("plays").get<std::vector<std::string>>()) {
    try {
      if (!state.library().Has(id) && state.CatalogFor(id)->FindPlay(id) == nullptr)
        throw InputError("play " + id, kNoSuchPlay);
      const Outdated outdated = change(id);
      state.NoteChange(id);
      if (outdated == Outdated::kReading) state.ReadAgain(state.library().Load(id));
      if (outdated == Outdated::kSkills) state.CatchUp();
      ++changed;
    } catch (const InputError& error) {
      refused.push_back({{"play", id}, {"cause", error.cause()}});
    }
  }
  return JsonReply({{"changed", changed}, {"refused", refused}});
}

Reply Correct(ServerState& state, const Request& request) {
  constexpr size_t kMaxEdits = 20;
  std::vector<pipeline::Edit> edits;
  for (const Json& edit : request.body.at("edits")) {
    const std::optional<CorrectionKind> fix =
        FromName<CorrectionKind>(edit.at("fix").get<std::string>());
    if (!fix || edits.size() == kMaxEdits)
      throw HttpError(HttpStatus::kBadRequest, "edits: expected at most 20, each with a known fix");
    edits.push_back(
        {*fix, edit.value("player", ""), edit.value("other", ""), {}, edit.value("value", "")});
    if (edit.contains("time_s")) edits.back().time_s = edit.at("time_s").get<double>();
  }
  return ChangePlays(state, request, [&](const std::string& id) {
    return pipeline::Correct(*state.CatalogFor(id), id, edits);
  });
}

Reply Undo(ServerState& state, const Request& request) {
  return ChangePlays(state, request, [&](const std::string& id) {
    const std::optional<Outdated> outdated = pipeline::Undo(state.library(), id);
    if (!outdated) throw InputError("play " + id, "it has no correction to undo");
    return *outdated;
  });
}

Reply Remove(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const auto ids = request.body.at("plays").get<std::set<std::string>>();
  std::vector<size_t> entries;
  for (size_t i = 0; i < catalog->entries.size(); ++i) {
    if (ids.contains(catalog->entries[i].play.id)) entries.push_back(i);
  }
  RemovePlays(*catalog, entries);
  state.NoteChange();
  state.CatchUp();
  Json refused = Json::array();
  for (const std::string& id : ids) {
    if (catalog->FindPlay(id) == nullptr) refused.push_back({{"play", id}, {"cause", kNoSuchPlay}});
  }
  return JsonReply({{"changed", entries.size()}, {"refused", refused}});
}

}  // namespace

Endpoints CorrectionEndpoints() {
  return {
      {"POST /api/corrections", Correct}, {"POST /api/undo", Undo}, {"POST /api/remove", Remove}};
}

}  // namespace filmroom::web
