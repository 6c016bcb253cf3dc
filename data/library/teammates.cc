#include "data/library/teammates.h"

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

constexpr const char* kTeammates = "teammates";

void CardColumns(auto& card, auto&& visit) {
  visit("name", card.name);
  visit("engine", card.engine);
  visit("cases", card.cases);
}

TeammateCard DecodeCard(const Archive& archive) {
  TeammateCard card;
  for (const Row& row : RowsOf(archive, "teammate")) CardColumns(card, row);
  for (const Row& row : RowsOf(archive, "roles"))
    card.roles.push_back(row.Get<std::string>("role"));
  return card;
}

std::string DecodeText(const Archive& archive) {
  const Bytes& bytes = BytesIn(archive, "cases", "text");
  return {bytes.begin(), bytes.end()};
}

void Require(const Library& library, const std::string& name) {
  if (!HasTeammate(library, name))
    throw InputError(library.folder(), "it has no teammate called '" + name.substr(0, 80) +
                                           "'; see 'filmroom teammate list'");
}

}  // namespace

std::filesystem::path TeammateFile(const Library& library, const std::string& name) {
  return library.FileOf(kTeammates, name);
}

bool HasTeammate(const Library& library, const std::string& name) {
  return !FileStamp(TeammateFile(library, name)).empty();
}

void StoreTeammate(const Library& library, const TeammateCard& card, const std::string& text) {
  Archive archive = {{"roles", {{"role", card.roles}}}};
  archive["cases"]["text"] = Bytes(text.begin(), text.end());
  CardColumns(card, Appender(archive["teammate"]));
  MakeFolder(library.folder() / kTeammates);
  WriteArchive(TeammateFile(library, card.name), archive);
}

std::string LoadTeammateText(const Library& library, const std::string& name) {
  Require(library, name);
  return ReadAndDecode(TeammateFile(library, name), DecodeText);
}

void RemoveTeammate(const Library& library, const std::string& name) {
  Require(library, name);
  std::error_code error;
  std::filesystem::remove(TeammateFile(library, name), error);
  if (error) throw InputError(TeammateFile(library, name), "cannot be removed: " + error.message());
}

std::vector<TeammateCard> ListTeammates(const Library& library, std::vector<std::string>& faults) {
  std::vector<TeammateCard> cards;
  for (const std::filesystem::path& path : ArchivesIn(library.folder() / kTeammates)) {
    try {
      cards.push_back(ReadAndDecode(path, DecodeCard));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  return cards;
}

}  // namespace filmroom::library
