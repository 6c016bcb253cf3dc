#pragma once

#include <memory>
#include <mutex>

#include <string>

#include "data/model/decisions.h"
#include "learner/skills/knowledge.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/web/jobs.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {

// The library that is being served, and the work that is being done on it. Any thread may use it.
class ServerState {
 public:
  // Makes the library if it is absent, and resumes reading any pending uploads.
  ServerState(const std::filesystem::path& folder, pipeline::Resources resources);

  const library::Library& library() const { return library_; }
  const pipeline::Resources& resources() const { return resources_; }

  // The version differs after any change to the plays, by this process or another.
  std::string Version() const;
  // Call this after each change, since two changes within one tick of the file system's clock look
  // like one.
  void NoteChange(const std::string& play_id = "");

  std::shared_ptr<const pipeline::Catalog> Catalog();
  // The same, but it is not read again if only other plays have changed.
  std::shared_ptr<const pipeline::Catalog> CatalogFor(const std::string& id);
  // Throws HttpError if there is no such play.
  Play Load(const std::string& id);

  // The library's skills, with whatever more this play teaches.
  learner::Knowledge KnowledgeFor(const Play& play, Side side = Side::kOffense) const;

  // The rules and designs, which are read again only when they have been learned again.
  std::shared_ptr<const Decisions> LoadDecisions();

  // These queue a job and return at once.
  int ReadFilm(const std::filesystem::path& file);
  void ReadAgain(const Play& play);
  void CatchUp();

  JobQueue& film_jobs() { return film_jobs_; }
  JobQueue& downloads() { return downloads_; }
  bool learning() const;

 private:
  std::string StampOf(std::initializer_list<const char*> folders) const;

  const library::Library library_;
  const pipeline::Resources resources_;

  mutable std::mutex mutex_;
  std::mutex reading_;  // held while a catalog is read
  std::shared_ptr<const pipeline::Catalog> catalog_;
  std::string catalog_version_;
  std::string plays_stamp_;               // when the catalog was read
  std::map<std::string, int> corrected_;  // the latest change to each play since then
  int changes_ = 0;

  std::mutex decisions_mutex_;
  std::shared_ptr<const Decisions> decisions_;
  std::string decisions_stamp_;

  JobQueue skill_jobs_;
  JobQueue film_jobs_;
  JobQueue downloads_;
};

}  // namespace filmroom::web
