#include "data/library/library.h"

#include <sys/stat.h>

#include <algorithm>
#include <map>

#include "data/library/encoding.h"
#include "data/library/hdf5_file.h"
#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/columns.h"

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

auto Read(const fs::path& path, const auto& decode) {
  try {
    return decode(ReadArchive(path));
  } catch (const DamagedArchive& damage) {
    throw DamagedFile(path, damage);
  }
}

std::string TextIn(const Archive& archive, const char* table) {
  const std::vector<Row> rows = RowsOf(archive, table);
  return rows.empty() ? "" : rows.front().Get<std::string>("text");
}

// Differs for every version of a file, because a replacement is a new file. Empty if it is gone.
std::string StampOf(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return "";
  return path.filename().string() + " " + std::to_string(status.st_ino) + " " +
         std::to_string(status.st_size) + " " + std::to_string(status.st_mtim.tv_sec) + "." +
         std::to_string(status.st_mtim.tv_nsec);
}

using Index = std::map<std::string, Play>;  // by stamp

// The index is only a cache, so one that cannot be read or written is no fault.
Index ReadIndex(const fs::path& path) try {
  return Read(path, [](const Archive& archive) {
    Index index;
    for (const Row& row : RowsOf(archive, "plays"))
      tables::PlayColumns(index[row.Get<std::string>("stamp")], row);
    return index;
  });
} catch (const InputError&) {
  return {};
}

void WriteIndex(const fs::path& path, const Index& index) try {
  Archive archive;
  Appender append(archive["plays"]);
  for (const auto& [stamp, play] : index) {
    append("stamp", stamp);
    tables::PlayColumns(play, append);
  }
  WriteArchive(path, archive);
} catch (const InputError&) {
  return;
}

Play DecodeFacts(const Archive& archive) {
  Play play;
  for (const Row& row : RowsOf(archive, "play")) tables::PlayColumns(play, row);
  if (play.id.empty()) throw DamagedArchive("it holds no play");
  return play;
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

Play Library::Load(const std::string& id) const { return Read(FileOf(kPlays, id), DecodePlay); }

Listing Library::List() const {
  const Index cached = ReadIndex(folder_ / kIndex);
  Index index;
  Listing listing;
  std::error_code no_plays_yet;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / kPlays, no_plays_yet)) {
    const std::string stamp = StampOf(entry.path());
    if (stamp.empty() || stamp.starts_with('.') || entry.path().extension() != ".h5") continue;
    try {
      index.emplace(stamp,
                    cached.contains(stamp) ? cached.at(stamp) : Read(entry.path(), DecodeFacts));
    } catch (const InputError& error) {
      listing.faults.emplace_back(error.what());
    }
  }
  if (index != cached) WriteIndex(folder_ / kIndex, index);
  for (auto& [stamp, play] : index) {
    // A copy under another name, such as a backup, is not a second play.
    if (stamp.starts_with(FileNameFor(play.id) + ".h5 ")) listing.plays.push_back(std::move(play));
  }
  std::ranges::sort(listing.plays, {}, &Play::id);
  std::ranges::sort(listing.faults);
  return listing;
}

void Library::StoreSkills(const std::string& text, const std::vector<std::string>& teachers) const {
  Archive archive = {{"skills", {{"text", Texts{text}}}}};
  if (!teachers.empty()) archive["teachers"]["play"] = teachers;
  WriteArchive(folder_ / kSkills, archive);
}

std::vector<std::string> Library::LoadTeachers() const {
  if (!Exists(folder_ / kSkills)) return {};
  return Read(folder_ / kSkills, [](const Archive& archive) {
    std::vector<std::string> teachers;
    for (const Row& row : RowsOf(archive, "teachers"))
      teachers.push_back(row.Get<std::string>("play"));
    return teachers;
  });
}

std::optional<std::string> Library::LoadSkills() const {
  if (!Exists(folder_ / kSkills)) return std::nullopt;
  return Read(folder_ / kSkills, [](const Archive& archive) { return TextIn(archive, "skills"); });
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
  return Read(FileOf(kRollouts, id), [&](const Archive& archive) {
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
  return Read(FileOf(kTuning, id), [&](const Archive& archive) {
    return TextIn(archive, "basis") == basis ? std::optional(TextIn(archive, "play"))
                                             : std::nullopt;
  });
}

}  // namespace filmroom::library
