#include "pipeline/batch/export.h"

#include <fmt/ranges.h>

#include <fstream>
#include <map>
#include <set>

#include "data/base/atomic_file.h"
#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/library/result_cache.h"
#include "data/tables/csv_export.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/catalog/play_basis.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/playbook/playbook_folder.h"

namespace filmroom::pipeline {
namespace {

// A library remembers what it has exported into its own folders, which is where `run` writes.
std::filesystem::path ExportCacheFile(const library::Library& library, const std::string& kind,
                                      const std::filesystem::path& folder) {
  const std::filesystem::path within = (InFull(folder) / "").parent_path();
  if (within.parent_path() != (InFull(library.folder()) / "").parent_path()) return {};
  return DerivedFolder(library) / (kind + "-" + Digest(within.filename().string()) + ".h5");
}

// Where one play's rows are in the tables.
struct PlayRows {
  std::string basis;
  std::string recipe;                              // of its rollouts, if it has any
  std::vector<std::pair<size_t, size_t>> extents;  // their first byte and size, in each table
};

void Members(library::Either<PlayRows> auto& rows, auto& visit) {
  visit(rows.basis, rows.recipe, rows.extents);
}

// Writes the tables, and copies from the old ones the rows of the plays that have not changed.
class TableUpdate {
 public:
  TableUpdate(const library::Library& library, const std::filesystem::path& folder,
              const OutputGuard& guard)
      : lock_(folder), tables_(folder, guard), cache_(ExportCacheFile(library, "tables", folder)) {
    for (const tables::CsvWriter* table : writers_)
      old_files_.emplace_back(table->path(), std::ios::binary);
    old_ = cache_.Find<std::vector<PlayRows>>(kName, Stamps()).value_or(std::vector<PlayRows>());
    for (const PlayRows& rows : old_) old_by_basis_[rows.basis] = &rows;
  }

  // Whether the old tables have these plays already. If so, nothing more need be done.
  bool KeepIfSame(const std::vector<std::string>& bases) {
    if (old_.empty() || !std::ranges::equal(old_, bases, {}, &PlayRows::basis)) return false;
    written_ = old_;
    return true;
  }

  bool CanCopy(const std::string& basis) const { return old_by_basis_.contains(basis); }

  void Copy(const std::string& basis) {
    const PlayRows& old = *old_by_basis_.at(basis);
    Write(basis, old.recipe, [&] {
      for (size_t i = 0; i < writers_.size(); ++i) {
        const auto [first, size] = old.extents.at(i);
        buffer_.resize(size);
        if (!old_files_[i]
                 .seekg(static_cast<std::streamoff>(first))
                 .read(buffer_.data(), std::ssize(buffer_)))
          throw InputError(writers_[i]->path(), "it changed while it was being written; try again");
        writers_[i]->AddRows(buffer_);
      }
    });
  }

  void Add(const std::string& basis, const Play& play, std::span<const Rollout> rollouts) {
    Write(basis, rollouts.empty() ? "" : RecipeText(rollouts.front()),
          [&] { tables_.Add(play, rollouts); });
  }

  void Close() {
    tables_.Close();
    cache_.Put(kName, Stamps(), written_);
    cache_.Save([](const std::string& /*name*/) { return true; });
  }

  const std::vector<PlayRows>& written() const { return written_; }

 private:
  static constexpr const char* kName = "rows";

  std::string Stamps() const {
    std::string stamps;
    for (const tables::CsvWriter* table : writers_) stamps += FileStamp(table->path()) + "\n";
    return Digest(stamps);
  }

  void Write(const std::string& basis, const std::string& recipe, const auto& write) {
    PlayRows& rows = written_.emplace_back(PlayRows{basis, recipe});
    for (const tables::CsvWriter* table : writers_) rows.extents.emplace_back(table->size(), 0);
    write();
    for (size_t i = 0; i < writers_.size(); ++i)
      rows.extents[i].second = writers_[i]->size() - rows.extents[i].first;
  }

  FolderLock lock_;  // so that the stamps are of the files that were read and written
  tables::CsvExport tables_;
  std::vector<tables::CsvWriter*> writers_ = tables_.Writers();
  library::ResultCache cache_;
  std::vector<std::ifstream> old_files_;
  std::vector<PlayRows> old_;
  std::map<std::string, const PlayRows*> old_by_basis_;
  std::vector<PlayRows> written_;
  std::string buffer_;
};

// Which files a play has in a playbook.
struct PlaybookFiles {
  bool offense = false;
  bool defense = false;
};

void Members(library::Either<PlaybookFiles> auto& files, auto& visit) {
  visit(files.offense, files.defense);
}

// Adds plays to a playbook, and leaves alone the files of those that have not changed.
class PlaybookUpdate {
 public:
  // `tunings` is null if the filmed plays are wanted. All the arguments must outlive this.
  PlaybookUpdate(const Catalog& catalog, const std::filesystem::path& folder,
                 const LearnedSkills* tunings, bool with_defenses,
                 sim_bridge::PlaybookWriter& writer)
      : catalog_(catalog),
        tunings_(tunings),
        with_defenses_(with_defenses),
        writer_(writer),
        cache_(ExportCacheFile(catalog.corrector.library(), "playbook", folder)) {}

  Finish Recall(const Entry& entry) {
    const auto kept = cache_.Find<PlaybookFiles>(entry.play.id, BasisOf(entry));
    if (!kept) return {};
    return [this, &entry, files = *kept] {
      if (files.offense) writer_.KeepPlay(entry.play.id, entry.play.tags.team);
      if (files.defense) writer_.KeepDefense(entry.play.id);
      plays_ += files.offense ? 1 : 0;
    };
  }

  Finish Map(const Entry& entry, const Play& play) {
    std::optional<MappedPlay> mapped = MapBothSides(play);
    if (mapped && tunings_ != nullptr) mapped->filmed = tunings_->Tuned(mapped->filmed);
    return [this, &entry, mapped] {
      const PlaybookFiles files = mapped ? Write(*mapped) : PlaybookFiles();
      if (basis_.StillHolds(entry)) cache_.Put(entry.play.id, BasisOf(entry), files);
    };
  }

  // Returns the number of plays.
  int Close() {
    cache_.Save([&](const std::string& id) { return catalog_.FindPlay(id) != nullptr; });
    return plays_;
  }

 private:
  std::string BasisOf(const Entry& entry) const {
    const std::string& id = entry.play.id;
    const std::string tuning =
        tunings_ != nullptr ? FileStamp(catalog_.corrector.library().FileOf(library::kTuning, id))
                            : "";
    return Digest(
        library::Pack(basis_.OfAction(entry), with_defenses_, writer_.StampOfFiles(id), tuning));
  }

  PlaybookFiles Write(const MappedPlay& mapped) {
    writer_.Add(mapped.filmed);
    ++plays_;
    if (!with_defenses_ || !mapped.defense) return {true, false};
    writer_.Add(*mapped.defense);
    return {true, true};
  }

  const Catalog& catalog_;
  const LearnedSkills* tunings_;
  bool with_defenses_;
  sim_bridge::PlaybookWriter& writer_;
  PlayBasis basis_{catalog_};
  library::ResultCache cache_;
  int plays_ = 0;
};

}  // namespace

int ExportTables(const Selection& selection, const std::filesystem::path& folder,
                 const OutputGuard& guard, Observer& observer) {
  RunDueRollouts(selection, observer);
  const LearnedSkills playbook(selection.library);
  const Selection wanted = selection.asks_for_rows ? selection : WithFilm(selection);
  const PlayBasis basis(*selection.catalog);
  std::vector<std::string> bases;
  std::map<const Entry*, size_t> places;
  for (const size_t i : wanted.chosen) {
    const Entry& entry = selection.catalog->entries[i];
    places[&entry] = bases.size();
    bases.push_back(Digest(basis.OfWhole(entry) + playbook.RolloutsBasis(entry.play)));
  }
  MakeFolder(folder);
  RemoveAbandonedFiles(folder);
  TableUpdate tables(selection.library, folder, guard);
  if (!tables.KeepIfSame(bases)) {
    const auto recall = [&](const Entry& entry) -> Finish {
      if (!tables.CanCopy(bases[places.at(&entry)])) return {};
      return [&] { tables.Copy(bases[places.at(&entry)]); };
    };
    ForEachPlay(
        wanted, "export", observer, recall, [&](const Entry& entry, const Play& play) -> Finish {
          return [&, rollouts = playbook.RolloutsOf(play)] {
            tables.Add(basis.StillHolds(entry) ? bases[places.at(&entry)] : "", play, rollouts);
          };
        });
    tables.Close();
  }
  std::set<std::string> recipes;
  for (const PlayRows& rows : tables.written()) {
    if (!rows.recipe.empty()) recipes.insert(rows.recipe);
  }
  if (recipes.size() > 1)
    observer.Notice(fmt::format("The rollouts were not all made alike, so do not compare them: {}",
                                fmt::join(recipes, "; ")));
  return Count(tables.written());
}

int ExportRush(const Selection& selection, const std::filesystem::path& folder, bool tuned,
               const OutputGuard& guard, Observer& observer) {
  const LearnedSkills playbook = LearnedSkills::Learned(selection.library);
  const LearnedSkills defensive(selection.library, Side::kDefense);
  // A library that was learned by an earlier release has no defensive skills.
  const bool with_defenses = !defensive.knowledge().skills.empty();
  sim_bridge::PlaybookWriter writer(
      folder, {playbook.AnnotatedText(), defensive.AnnotatedText(), playbook.decisions_text()},
      guard);
  PlaybookUpdate plays(*selection.catalog, folder, tuned ? &playbook : nullptr, with_defenses,
                       writer);
  ForEachPlay(WithFilm(selection), "export", observer,
              std::bind_front(&PlaybookUpdate::Recall, &plays),
              std::bind_front(&PlaybookUpdate::Map, &plays));
  for (const sim_bridge::RushPlay& design : playbook.Designs(selection)) writer.Add(design);
  writer.Close();
  ExportTeammates(selection.library, folder, guard, observer);
  return plays.Close();
}

}  // namespace filmroom::pipeline
