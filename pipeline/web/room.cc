#include "pipeline/web/room.h"

#include <algorithm>

#include "data/model/digest.h"
#include "data/model/error.h"
#include "pipeline/ingest/ingest.h"
#include "pipeline/playbook.h"
#include "pipeline/simulation.h"
#include "pipeline/web/film_shelf.h"
#include "sim_bridge/coaching.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// Corrections come in bursts, and so do the clips of a folder.
constexpr auto kCorrectionsLull = 3s;
constexpr auto kUploadsLull = 200ms;

}  // namespace

Room::Room(const fs::path& folder, pipeline::Resources resources)
    : library_(library::Library::OpenOrCreate(pipeline::InFull(folder))),
      resources_(std::move(resources)),
      skill_jobs_(kCorrectionsLull),
      film_jobs_(kUploadsLull, [](const Job& job) { StopWaiting(job.file); }) {
  for (const fs::path& file : WaitingFilm(library_)) ReadFilm(file);
}

std::string Room::StampOf(std::initializer_list<const char*> folders) const {
  std::string stamps;
  for (const char* folder : folders) stamps += library::StampOf(library_.folder() / folder) + " ";
  return stamps;
}

std::string Room::Version() const {
  const std::string stamps = StampOf({"plays", "breakdowns", "games", "corrections"});
  const std::lock_guard lock(mutex_);
  return Digest(stamps + std::to_string(changes_));
}

void Room::NoteChange(const std::string& play_id) {
  const std::lock_guard lock(mutex_);
  corrected_[play_id] = ++changes_;
}

std::shared_ptr<const pipeline::Catalog> Room::Catalog() {
  const std::lock_guard reading(reading_);
  const std::string version = Version();
  const std::string plays_stamp = StampOf({"plays", "breakdowns", "games"});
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

Play Room::Load(const std::string& id) {
  const std::string plays_stamp = StampOf({"plays", "breakdowns", "games"});
  std::unique_lock lock(mutex_);
  const bool only_others_corrected = !corrected_.empty() && !corrected_.contains(id) &&
                                     !corrected_.contains("") && plays_stamp == plays_stamp_;
  std::shared_ptr<const pipeline::Catalog> catalog = only_others_corrected ? catalog_ : nullptr;
  lock.unlock();
  if (!catalog) catalog = Catalog();
  if (!library_.Has(id)) throw Refused(HttpStatus::kNotFound, "the library has no such play");
  return catalog->Load(catalog->PlayCalled(id));
}

learner::Knowledge Room::KnowledgeFor(const Play& play) const {
  learner::Knowledge knowledge = pipeline::Playbook(library_).knowledge();
  if (knowledge.skills.empty()) knowledge = GivenKnowledge(resources_);
  sim_bridge::LearnFromPlay(play, knowledge);
  return knowledge;
}

int Room::ReadFilm(const fs::path& file) {
  const std::optional<Field> field = FieldOfWaiting(file);
  const std::string batch = file.parent_path() / (field ? field->code : "");
  return film_jobs_.Add(
      {file.parent_path().filename() / file.filename(), file, batch},
      [this, field](std::span<const fs::path> files, pipeline::Observer& observer) {
        Ingest(WithOtherAngles(files), {field}, library_, resources_, observer);
        NoteChange();
        CatchUp();
      });
}

void Room::ReadAgain(const Play& play) {
  const fs::path file = play.origin.path;
  film_jobs_.Add({file.parent_path().filename() / file.filename(), file, file},
                 [this, play](std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
                   pipeline::ReadAgain(play, library_, resources_, observer);
                   NoteChange();
                   CatchUp();
                 });
}

void Room::CatchUp() {
  skill_jobs_.ForgetEnded();
  skill_jobs_.Add({}, [this](std::span<const fs::path> /*files*/, pipeline::Observer& observer) {
    pipeline::CatchUp(library_, resources_, observer);
  });
}

bool Room::learning() const {
  return std::ranges::any_of(skill_jobs_.List(),
                             [](const Job& job) { return job.state <= Job::State::kRunning; });
}

}  // namespace filmroom::web
