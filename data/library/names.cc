#include "data/library/names.h"

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

constexpr const char* kNamesFile = "names.h5";

void PlayerKeyColumns(auto& key, auto&& visit) {
  visit("team", key.team);
  visit("player", key.id);
  visit("jersey", key.jersey);
}

Names DecodeNames(const Archive& archive) {
  Names names;
  for (const Row& row : RowsOf(archive, "library")) row("our_team", names.our_team);
  for (const Row& row : RowsOf(archive, "players")) {
    PlayerKey key;
    PlayerKeyColumns(key, row);
    row("name", names.players[key]);
  }
  return names;
}

}  // namespace

Names LoadNames(const Library& library) {
  const std::filesystem::path file = library.folder() / kNamesFile;
  return FileStamp(file).empty() ? Names() : ReadAndDecode(file, DecodeNames);
}

void Store(const Library& library, const Names& names) {
  Archive archive = {{"library", {{"our_team", Texts{names.our_team}}}}};
  for (const auto& [key, name] : names.players) {
    Appender append(archive["players"]);
    PlayerKeyColumns(key, append);
    append("name", name);
  }
  WriteArchive(library.folder() / kNamesFile, archive);
}

}  // namespace filmroom::library
