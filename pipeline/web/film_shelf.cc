#include "pipeline/web/film_shelf.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <set>

#include "data/model/error.h"
#include "data/model/text.h"
#include "pipeline/ingest/clip_names.h"
#include "pipeline/ingest/inputs.h"
#include "pipeline/web/guard.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostNameBytes = 240;  // which leaves room for the note's
constexpr std::string_view kNoteEnding = ".waiting";

fs::path NoteOf(const fs::path& file) {
  return file.parent_path() / std::string(".").append(file.filename()).append(kNoteEnding);
}

void CheckName(const std::string& name, const std::string& what) {
  const auto is_odd = [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; };
  if (name.empty() || name.size() > kMostNameBytes || name.starts_with('.') ||
      std::ranges::any_of(name, is_odd))
    throw Refused(
        HttpStatus::kBadRequest,
        what +
            ": expected a name of up to 240 bytes, with no slash, that does not start with a dot");
}

void Receive(const fs::path& partial, const fs::path& path,
             const std::function<void(const ByteSink&)>& stream) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(partial.c_str(), "wbx"), std::fclose);
  const auto check = [&](bool written) {
    if (!written) throw InputError(path, std::string("cannot be written: ") + std::strerror(errno));
  };
  check(file != nullptr);
  stream([&](std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
  });
  check(std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
}

}  // namespace

fs::path ShelfPath(const library::Library& library, const std::string& game,
                   const std::string& name) {
  CheckName(game, "game");
  CheckName(name, "name");
  return library.folder() / "film" / game / name;
}

void Shelve(const fs::path& path, const std::function<void(const ByteSink&)>& stream,
            bool replace) {
  MakeFolder(path.parent_path());
  const fs::path partial =
      path.parent_path() / std::string(".").append(NewToken()).append(".partial");
  try {
    Receive(partial, path, stream);
    const bool taken = fs::exists(path);
    const bool same = taken && pipeline::Fingerprint(path) == pipeline::Fingerprint(partial);
    if (taken && !same && !replace)
      throw Refused(HttpStatus::kConflict, "this game has a different file of that name");
    if (!same) fs::rename(partial, path);
    fs::remove(partial);
  } catch (...) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

void StartWaiting(const fs::path& file, const std::optional<Field>& field) {
  WriteFile(NoteOf(file), field ? field->code : "");
}

void StopWaiting(const fs::path& file) {
  std::error_code ignored;
  fs::remove(NoteOf(file), ignored);
}

std::optional<Field> FieldOfWaiting(const fs::path& file) {
  std::string code;
  std::ifstream(NoteOf(file)) >> code;
  return FindField(code);
}

std::vector<fs::path> WaitingFilm(const library::Library& library) {
  std::vector<fs::path> files;
  std::error_code no_such_folder;
  for (const auto& entry :
       fs::recursive_directory_iterator(library.folder() / "film", no_such_folder)) {
    if (entry.is_regular_file() && fs::exists(NoteOf(entry.path()), no_such_folder))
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
    if (angle && plays.contains(angle->play) && !pipeline::IsStray(entry.path(), files))
      all.push_back(entry.path());
  }
  return all;
}

}  // namespace filmroom::web
