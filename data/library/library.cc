#include "data/library/library.h"

#include "data/library/encoding.h"
#include "data/library/hdf5_file.h"
#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMarker = "library.h5";
constexpr const char* kIndex = "index.h5";
constexpr const char* kSkills = "skills.h5";
constexpr const char* kPlays = "plays";
constexpr const char* kRollouts = "rollouts";
constexpr const char* kTuning = "tuning";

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

void Library::Store(const Play& play) const {
  MakeFolder(folder_ / kPlays);
  WriteArchive(FileOf(kPlays, play.id), EncodePlay(play));
}

void Library::Remove(const std::string& id) const {
  for (const char* kind : {kRollouts, kTuning, kPlays}) {
    std::error_code error;
    fs::remove(FileOf(kind, id), error);
    if (error) throw InputError(FileOf(kind, id), "cannot be removed: " + error.message());
  }
}

bool Library::Has(const std::string& id) const { return Exists(FileOf(kPlays, id)); }

Play Library::Load(const std::string& id) const {
  return ReadAndDecode(FileOf(kPlays, id), DecodePlay);
}

Listing Library::List() const {
  std::vector<Source> sources;
  for (const fs::path& path : ArchivesIn(folder_ / kPlays))
    sources.push_back({path, StampOf(path)});
  return ListPlays(
      sources, [](const Source& source) { return ReadAndDecode(source.path, DecodePlay); },
      folder_ / kIndex);
}

void Library::StoreSkills(const std::string& text, const std::vector<std::string>& teachers) const {
  Archive archive = {{"skills", {{"text", Texts{text}}}}};
  if (!teachers.empty()) archive["teachers"]["play"] = teachers;
  WriteArchive(folder_ / kSkills, archive);
}

std::vector<std::string> Library::LoadTeachers() const {
  if (!Exists(folder_ / kSkills)) return {};
  return ReadAndDecode(folder_ / kSkills, [](const Archive& archive) {
    std::vector<std::string> teachers;
    for (const Row& row : RowsOf(archive, "teachers"))
      teachers.push_back(row.Get<std::string>("play"));
    return teachers;
  });
}

std::optional<std::string> Library::LoadSkills() const {
  if (!Exists(folder_ / kSkills)) return std::nullopt;
  return ReadAndDecode(folder_ / kSkills,
                       [](const Archive& archive) { return TextIn(archive, "skills"); });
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
