#include "pipeline/web/zip_folder.h"

#include <zip.h>

#include <memory>
#include <tuple>

#include "data/base/error.h"

namespace filmroom::web {

void ZipFolder(const std::filesystem::path& folder, const std::filesystem::path& path) {
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_CREATE, nullptr),
                                               zip_discard);
  bool written = zip != nullptr;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!written || !entry.is_regular_file()) continue;
    written = zip_file_add(zip.get(), entry.path().lexically_relative(folder).c_str(),
                           zip_source_file(zip.get(), entry.path().c_str(), 0, -1), 0) >= 0;
  }
  if (!written || zip_close(zip.get()) != 0) throw InputError(path, "cannot be written");
  std::ignore = zip.release();
}

}  // namespace filmroom::web
