#include "data/library/result_cache.h"

#include "data/base/atomic_file.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {

std::filesystem::path DerivedFolder(const Library& library) { return library.folder() / "derived"; }

ResultCache::ResultCache(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code absent;
  if (!is_regular_file(path_, absent)) return;
  try {
    ReadAndDecode(path_, [&](const Archive& archive) {
      const Bytes& bytes = BytesIn(archive, "values", "bytes");
      std::string_view rest(reinterpret_cast<const char*>(bytes.data()), bytes.size());
      for (const Row& row : RowsOf(archive, "results")) {
        const auto size = row.Get<size_t>("size");
        if (size > rest.size()) throw DamagedArchive("its results are cut short");
        results_[row.Get<std::string>("name")] = {row.Get<std::string>("basis"),
                                                  std::string(rest.substr(0, size))};
        rest.remove_prefix(size);
      }
    });
  } catch (const InputError&) {
    results_.clear();
  }
}

void ResultCache::PutBytes(const std::string& name, Result result) {
  const std::lock_guard lock(mutex_);
  Result& kept = results_[name];
  changed_ |= kept != result;
  kept = std::move(result);
}

void ResultCache::Save(const std::function<bool(const std::string& name)>& is_wanted) try {
  const std::lock_guard lock(mutex_);
  changed_ |= std::erase_if(results_, [&](const auto& kept) { return !is_wanted(kept.first); }) > 0;
  if (!std::exchange(changed_, false) || path_.empty()) return;
  Archive archive;
  Appender append(archive["results"]);
  Bytes bytes;
  for (const auto& [name, result] : results_) {
    append("name", name);
    append("basis", result.basis);
    append("size", static_cast<double>(result.bytes.size()));
    const auto* first = reinterpret_cast<const unsigned char*>(result.bytes.data());
    bytes.insert(bytes.end(), first, first + result.bytes.size());
  }
  archive["values"]["bytes"] = std::move(bytes);
  MakeFolder(path_.parent_path());
  RemoveAbandonedFiles(path_.parent_path());
  WriteArchive(path_, archive, Compression::kNone);
} catch (const InputError&) {
  return;
}

}  // namespace filmroom::library
