#include "pipeline/web/uploads.h"

#include <algorithm>
#include <set>

#include "data/base/atomic_file.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/tables/sheet_file.h"
#include "data/tables/text_source.h"
#include "data/tables/tracking_reader.h"
#include "pipeline/batch/inputs.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/job/fingerprint.h"
#include "tracking/video/video_reader.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxNameBytes = 240;  // this leaves room for the marker's longer name
constexpr std::string_view kMarkerSuffix = ".waiting";

fs::path MarkerOf(const fs::path& file) {
  return file.parent_path() / std::string(".").append(file.filename()).append(kMarkerSuffix);
}

void CheckName(const std::string& name, const std::string& what) {
  const auto is_forbidden = [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; };
  if (name.empty() || name.size() > kMaxNameBytes || name.starts_with('.') ||
      std::ranges::any_of(name, is_forbidden))
    throw HttpError(
        HttpStatus::kBadRequest,
        what +
            ": expected a name of up to 240 bytes, with no slash, that does not start with a dot");
}

// Throws InputError unless the file's first play or first frame can be read.
void CheckReadable(const fs::path& path) {
  if (tables::LooksLikeTable(path)) {
    tables::TrackingLayout::Find(tables::TextSource(path).Next(), path);
  } else {
    tracking::VideoReader(path).Next();
  }
}

}  // namespace

fs::path UploadPath(const library::Library& library, const std::string& game,
                    const std::string& name) {
  CheckName(game, "game");
  CheckName(name, "name");
  return library.folder() / pipeline::kUploadsFolder / game / name;
}

std::optional<Sheet> StoreUpload(const fs::path& path,
                                 const std::function<void(const ByteSink&)>& stream, bool replace) {
  MakeFolder(path.parent_path());
  AtomicFile file(path);
  stream([&](std::string_view bytes) { file.Write(bytes); });
  const fs::path received = file.PartialPath();
  const bool taken = fs::exists(path);
  const bool same = taken && pipeline::Fingerprint(path) == pipeline::Fingerprint(received);
  if (taken && !same && !replace)
    throw HttpError(HttpStatus::kConflict, "this game has a different file of that name");
  std::optional<Sheet> sheet;
  try {
    sheet = tables::ReadSheet(received);
    if (taken && !same && !sheet) CheckReadable(received);
  } catch (const InputError& error) {
    throw InputError(path.filename(), error.cause());
  }
  if (!same) file.Commit();
  return sheet;
}

void RemoveHalfUploads(const library::Library& library) {
  std::error_code no_such_folder;
  for (const auto& game :
       fs::directory_iterator(library.folder() / pipeline::kUploadsFolder, no_such_folder))
    RemoveAbandonedFiles(game.path());
}

std::string UploadSettings::ToText() const {
  return std::string(field ? field->code : "") +
         (players_a_side ? " " + std::to_string(*players_a_side) : "");
}

void MarkPending(const fs::path& file, const UploadSettings& settings) {
  WriteFile(MarkerOf(file), settings.ToText());
}

void UnmarkPending(const fs::path& file) {
  std::error_code ignored;
  fs::remove(MarkerOf(file), ignored);
}

UploadSettings SettingsOfPending(const fs::path& file) {
  const std::string text = ReadOpening(MarkerOf(file), kMaxNameBytes);
  const std::vector<std::string_view> words = Split(text, ' ');
  return {FindField(words.front()), PlayersASideIn(words.back())};
}

std::vector<fs::path> PendingFilm(const library::Library& library) {
  std::vector<fs::path> files;
  std::error_code no_such_folder;
  for (const auto& entry : fs::recursive_directory_iterator(
           library.folder() / pipeline::kUploadsFolder, no_such_folder)) {
    if (entry.is_regular_file() && fs::exists(MarkerOf(entry.path()), no_such_folder))
      files.push_back(entry.path());
  }
  std::ranges::sort(files, NaturallyBefore, &fs::path::native);
  return files;
}

std::vector<fs::path> WithOtherAngles(std::span<const fs::path> files) {
  std::set<std::string> plays;
  for (const fs::path& file : files) {
    if (const auto angle = pipeline::AngleOf(file)) plays.insert(angle->play);
  }
  std::vector<fs::path> all(files.begin(), files.end());
  for (const auto& entry : fs::directory_iterator(files.front().parent_path())) {
    const auto angle = pipeline::AngleOf(entry.path());
    if (angle && plays.contains(angle->play) && !pipeline::IsSideFile(entry.path(), files))
      all.push_back(entry.path());
  }
  return all;
}

}  // namespace filmroom::web
