#include "data/library/corrections.h"

#include <algorithm>
#include <set>

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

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
  if (FileStamp(path).empty()) return {};
  return ReadAndDecode(path, [](const Archive& archive) {
    std::vector<Correction> corrections;
    for (const Row& row : RowsOf(archive, kCorrections))
      CorrectionColumns(corrections.emplace_back(), row);
    return corrections;
  });
}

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

std::optional<Play> LoadCorrectedOriginal(const Library& library, const std::string& id) {
  if (FileStamp(library.FileOf(kCorrections, id)).empty()) return std::nullopt;
  if (library.Has(id)) return library.Load(id);
  const fs::path removed = library.FileOf(kRemoved, id);
  return FileStamp(removed).empty() ? std::nullopt : std::optional(library.LoadFile(removed).play);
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

Listing ListCorrected(const Library& library, const std::function<Play(StoredPlay)>& correct) {
  std::vector<IndexedFile> sources;
  for (const fs::path& path : ArchivesIn(library.folder() / kCorrections)) {
    const fs::path play = library.folder() / "plays" / path.filename();
    if (const std::string stamp = FileStamp(play); !stamp.empty())
      sources.push_back({play, stamp + " " + FileStamp(path)});
  }
  return ListPlays(
      sources, [&](const IndexedFile& source) { return correct(library.LoadFile(source.path)); },
      library.folder() / "corrected.h5", library.paths());
}

Listing ListRelabeled(const Library& library, const std::map<std::string, std::string>& stamps,
                      const std::string& name, const std::function<Play(StoredPlay)>& relabel) {
  std::vector<IndexedFile> sources;
  for (const auto& [id, stamp] : stamps) {
    const fs::path play = library.FileOf("plays", id);
    sources.push_back(
        {play, FileStamp(play) + " " + FileStamp(library.FileOf(kCorrections, id)) + " " + stamp});
  }
  return ListPlays(
      sources, [&](const IndexedFile& source) { return relabel(library.LoadFile(source.path)); },
      library.folder() / (name + ".h5"), library.paths());
}

}  // namespace filmroom::library
