#include "data/library/library.h"

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/encoding.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMarker = "library.h5";
constexpr const char* kIndex = "index.h5";

bool Exists(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::string TextIn(const Archive& archive, const char* table) {
  const std::vector<Row> rows = RowsOf(archive, table);
  return rows.empty() ? "" : rows.front().Get<std::string>("text");
}

}  // namespace

bool Library::IsLibrary(const fs::path& folder) { return Exists(folder / kMarker); }

Library Library::Open(const fs::path& folder) {
  if (!IsLibrary(folder)) {
    throw InputError(folder, "not a filmroom library; make one with 'filmroom ingest FILM -o LIB'");
  }
  ReadArchive(folder / kMarker);  // refuses a later format
  return Library(folder);
}

Library Library::OpenOrCreate(const fs::path& folder) {
  MakeFolder(folder);
  if (!IsLibrary(folder)) WriteArchive(folder / kMarker, {});
  return Open(folder);
}

fs::path Library::FileOf(const char* kind, const std::string& id) const {
  return folder_ / kind / (FileNameFor(id) + ".h5");
}

void Library::Store(StoredPlay stored) const {
  MakeFolder(folder_ / kPlays);
  paths_.MakeRelative(stored.play);
  WriteArchive(FileOf(kPlays, stored.play.id), EncodePlay(stored));
}

void Library::Remove(const std::string& id) const {
  if (Has(id) && Exists(FileOf(kCorrections, id))) {
    MakeFolder(folder_ / kRemoved);
    std::error_code reported_below;
    fs::rename(FileOf(kPlays, id), FileOf(kRemoved, id), reported_below);
  }
  for (const char* kind : {kRollouts, kTuning, kPlays}) {
    std::error_code error;
    fs::remove(FileOf(kind, id), error);
    if (error) throw InputError(FileOf(kind, id), "cannot be removed: " + error.message());
  }
}

bool Library::Has(const std::string& id) const { return Exists(FileOf(kPlays, id)); }

StoredPlay Library::LoadStored(const std::string& id) const { return LoadFile(FileOf(kPlays, id)); }

StoredPlay Library::LoadFile(const fs::path& path) const {
  StoredPlay stored = ReadAndDecode(path, DecodePlay);
  paths_.MakeFull(stored.play);
  return stored;
}

Listing Library::List(const ListingProgress& progress) const {
  std::vector<IndexedFile> sources;
  for (const fs::path& path : ArchivesIn(folder_ / kPlays))
    sources.push_back({path, FileStamp(path)});
  return ListPlays(
      sources, [&](const IndexedFile& source) { return LoadFile(source.path).play; },
      folder_ / kIndex, paths_, progress);
}

fs::path Library::SkillsFile(Side side) const {
  return folder_ / (side == Side::kDefense ? "defense_skills.h5" : "skills.h5");
}

void Library::StoreSkills(const StoredSkills& skills, Side side) const {
  Archive archive = {{"skills", {{"text", Texts{skills.text}}}}};
  if (!skills.decisions.empty()) archive["decisions"]["text"] = Texts{skills.decisions};
  if (!skills.teachers.empty()) archive["teachers"]["play"] = skills.teachers;
  if (skills.rollouts_on_demand) archive["rollouts"]["on_demand"] = Numbers{1};
  WriteArchive(SkillsFile(side), archive);
}

std::optional<StoredSkills> Library::LoadSkills(Side side) const {
  if (!Exists(SkillsFile(side))) return std::nullopt;
  return ReadAndDecode(SkillsFile(side), [](const Archive& archive) {
    StoredSkills skills{
        TextIn(archive, "skills"), {}, TextIn(archive, "decisions"), archive.contains("rollouts")};
    for (const Row& row : RowsOf(archive, "teachers"))
      skills.teachers.push_back(row.Get<std::string>("play"));
    return skills;
  });
}

void Library::StoreRollouts(const std::string& id, const std::string& basis,
                            std::span<const Rollout> rollouts) const {
  Archive archive = EncodeRollouts(rollouts);
  archive["basis"]["text"] = Texts{basis};
  MakeFolder(folder_ / kRollouts);
  WriteArchive(FileOf(kRollouts, id), archive);
}

std::vector<Rollout> Library::LoadRollouts(const std::string& id, const std::string& basis) const {
  if (!Exists(FileOf(kRollouts, id))) return {};
  return ReadAndDecode(FileOf(kRollouts, id), [&](const Archive& archive) {
    return TextIn(archive, "basis") == basis ? DecodeRollouts(archive) : std::vector<Rollout>();
  });
}

void Library::StoreTuning(const std::string& id, const std::string& basis,
                          const std::string& text) const {
  MakeFolder(folder_ / kTuning);
  WriteArchive(FileOf(kTuning, id),
               {{"basis", {{"text", Texts{basis}}}}, {"play", {{"text", Texts{text}}}}});
}

std::optional<std::string> Library::LoadTuning(const std::string& id,
                                               const std::string& basis) const {
  if (!Exists(FileOf(kTuning, id))) return std::nullopt;
  return ReadAndDecode(FileOf(kTuning, id), [&](const Archive& archive) {
    return TextIn(archive, "basis") == basis ? std::optional(TextIn(archive, "play"))
                                             : std::nullopt;
  });
}

}  // namespace filmroom::library
