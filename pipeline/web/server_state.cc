#include "pipeline/web/server_state.h"

#include <algorithm>

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/decisions.h"
#include "pipeline/batch/ingest.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/web/uploads.h"
#include "sim_bridge/mapping/skill_learning.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// Corrections come in bursts, and so do the clips of a folder.
constexpr auto kCorrectionsDebounce = 1s;
constexpr auto kUploadsDebounce = 200ms;

}  // namespace

ServerState::ServerState(const fs::path& folder, pipeline::Resources resources)
    : library_(library::Library::OpenOrCreate(InFull(folder))),
      resources_(std::move(resources)),
      skill_jobs_(kCorrectionsDebounce),
      film_jobs_(kUploadsDebounce, [](const Job& job) { UnmarkPending(job.file); }) {
  RemoveHalfUploads(library_);
  for (const fs::path& file : PendingFilm(library_)) ReadFilm(file);
}

std::string ServerState::StampOf(std::initializer_list<const char*> folders) const {
  std::string stamps;
  for (const char* folder : folders) stamps += FileStamp(library_.folder() / folder) + " ";
  return stamps;
}

std::string ServerState::Version() const {
  const std::string stamps =
      StampOf({"plays", "breakdowns", "games", "names.h5", "rosters", "corrections"});
  const std::lock_guard lock(mutex_);
  return Digest(stamps + std::to_string(changes_));
}

void ServerState::NoteChange(const std::string& play_id) {
  const std::lock_guard lock(mutex_);
  corrected_[play_id] = ++changes_;
}

std::shared_ptr<const pipeline::Catalog> ServerState::Catalog() {
  const std::lock_guard reading(reading_);
  const std::string version = Version();
  const std::string plays_stamp = StampOf({"plays", "breakdowns", "games", "names.h5", "rosters"});
  std::unique_lock lock(mutex_);
  if (version == catalog_version_) return catalog_;
  const int changes = changes_;
  lock.unlock();
  auto catalog = std::make_shared<const pipeline::Catalog>(ReadCatalog(library_, resources_));
  lock.lock();
  catalog_version_ = version;
  plays_stamp_ = plays_stamp;
  std::erase_if(corrected_, [&](const auto& play) { return play.second <= changes; });
  return catalog_ = std::move(catalog);
}

std::shared_ptr<const pipeline::Catalog> ServerState::CatalogFor(const std::string& id) {
  const std::string plays_stamp = StampOf({"plays", "breakdowns", "games", "names.h5", "rosters"});
  std::unique_lock lock(mutex_);
  const bool only_others_corrected = !corrected_.empty() && !corrected_.contains(id) &&
                                     !corrected_.contains("") && plays_stamp == plays_stamp_;
  std::shared_ptr<const pipeline::Catalog> catalog = only_others_corrected ? catalog_ : nullptr;
  lock.unlock();
  return catalog ? catalog : Catalog();
}

Play ServerState::Load(const std::string& id) {
  const auto catalog = CatalogFor(id);
  const pipeline::Entry* entry = catalog->FindPlay(id);
  if (entry == nullptr || !(entry->play.tags.row_only || library_.Has(entry->play.id)))
    throw HttpError(HttpStatus::kNotFound, "the library has no such play");
  return catalog->Load(*entry);
}

learner::Knowledge ServerState::KnowledgeFor(const Play& play, Side side) const {
  learner::Knowledge knowledge = pipeline::LearnedSkills(library_, side).knowledge();
  if (knowledge.skills.empty()) knowledge = GivenKnowledge(resources_, side);
  sim_bridge::LearnFromPlay(play, knowledge, side);
  return knowledge;
}

std::shared_ptr<const Decisions> ServerState::LoadDecisions() {
  const std::scoped_lock lock(decisions_mutex_);
  const std::string stamp = FileStamp(library::DecisionsFile(library_));
  if (!decisions_ || stamp != decisions_stamp_)
    decisions_ = std::make_shared<Decisions>(library::LoadDecisions(library_));
  decisions_stamp_ = stamp;
  return decisions_;
}

int ServerState::ReadFilm(const fs::path& file) {
  const UploadSettings settings = SettingsOfPending(file);
  const std::string batch = file.parent_path() / settings.ToText();
  return film_jobs_.Add(
      {file.parent_path().filename() / file.filename(), file, batch},
      [this, settings](std::span<const fs::path> files, pipeline::Observer& observer) {
        Ingest(WithOtherAngles(files),
               {.field = settings.field, .players_a_side = settings.players_a_side}, library_,
               resources_, observer);
        NoteChange();
        CatchUp();
      });
}

void ServerState::ReadAgain(const Play& play) {
  const fs::path file = play.origin.path;
  film_jobs_.Add({file.parent_path().filename() / file.filename(), file, file},
                 [this, play](std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
                   pipeline::ReadAgain(play, library_, resources_, observer);
                   NoteChange();
                   CatchUp();
                 });
}

void ServerState::CatchUp() {
  skill_jobs_.ForgetEnded();
  skill_jobs_.Add({}, [this](std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
    pipeline::CatchUp(Catalog(), resources_, observer);
  });
}

bool ServerState::learning() const {
  return std::ranges::any_of(skill_jobs_.List(),
                             [](const Job& job) { return job.state <= Job::State::kRunning; });
}

}  // namespace filmroom::web
