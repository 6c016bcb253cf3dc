#include "data/library/corrections.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "data/library/encoding.h"
#include "data/library/hdf5_file.h"
#include "data/model/text.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* kCorrections = "corrections";

void MentionColumns(const std::string& name, auto& mention, auto& visit) {
  visit(name, mention.player);
  visit(name + "_time_s", mention.time_s);
  visit(name + "_x", mention.from_middle.x);
  visit(name + "_y", mention.from_middle.y);
}

void CorrectionColumns(auto& correction, auto&& visit) {
  visit("edit", correction.edit);
  visit("fix", correction.fix);
  MentionColumns("player", correction.player, visit);
  MentionColumns("other", correction.other, visit);
  visit("time_s", correction.time_s);
  visit("value", correction.value);
}

std::vector<Correction> Read(const fs::path& path) {
  if (StampOf(path).empty()) return {};
  return ReadAndDecode(path, [](const Archive& archive) {
    std::vector<Correction> corrections;
    for (const Row& row : RowsOf(archive, kCorrections))
      CorrectionColumns(corrections.emplace_back(), row);
    return corrections;
  });
}

// The system lets go of it if the process dies. A disk that has no locks is used without.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_;
};

}  // namespace

std::vector<Correction> LoadCorrections(const Library& library, const std::string& id) {
  return Read(library.FileOf(kCorrections, id));
}

std::vector<Correction> LoadCorrectionsUnder(const Library& library, const std::string& prefix) {
  std::vector<Correction> corrections;
  std::error_code no_such_folder;
  std::set<fs::path> paths;
  for (const auto& entry :
       fs::directory_iterator(library.folder() / kCorrections, no_such_folder)) {
    if (entry.path().filename().native().starts_with(prefix)) paths.insert(entry.path());
  }
  for (const fs::path& path : paths) std::ranges::move(Read(path), std::back_inserter(corrections));
  return corrections;
}

void ChangeCorrections(const Library& library, const std::string& id,
                       const std::function<void(std::vector<Correction>&)>& change) {
  MakeFolder(library.folder() / kCorrections);
  const FolderLock lock(library.folder() / kCorrections);
  const fs::path path = library.FileOf(kCorrections, id);
  std::vector<Correction> corrections = Read(path);
  change(corrections);
  if (std::error_code error; corrections.empty()) {
    fs::remove(path, error);
    if (error) throw InputError(path, "cannot be removed: " + error.message());
    return;
  }
  Archive archive = {{"play", {{"play", Texts{id}}}}};
  for (const Correction& correction : corrections)
    CorrectionColumns(correction, Appender(archive[kCorrections]));
  WriteArchive(path, archive);
}

Listing ListCorrected(const Library& library, const std::function<Play(Play)>& correct) {
  std::vector<Source> sources;
  for (const fs::path& path : ArchivesIn(library.folder() / kCorrections)) {
    const fs::path play = library.folder() / "plays" / path.filename();
    if (const std::string stamp = StampOf(play); !stamp.empty())
      sources.push_back({play, stamp + " " + StampOf(path)});
  }
  return ListPlays(
      sources,
      [&](const Source& source) { return correct(ReadAndDecode(source.path, DecodePlay)); },
      library.folder() / "corrected.h5");
}

}  // namespace filmroom::library
