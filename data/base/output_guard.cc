#include "data/base/output_guard.h"

#include "data/base/error.h"
#include "data/base/files.h"

namespace filmroom {

OutputGuard::OutputGuard(bool force, const std::set<std::filesystem::path>& inputs)
    : force_(force) {
  std::error_code gone;
  for (const std::filesystem::path& input : inputs) inputs_.insert(canonical(input, gone));
}

void OutputGuard::Check(const std::filesystem::path& path, const IsOwn& is_own) const {
  constexpr size_t kOpeningBytes = 4096;
  const std::string remedy = "; write somewhere else, or give --force to replace it";
  std::error_code absent;
  if (force_ || !is_regular_file(path, absent) || file_size(path, absent) == 0) return;
  if (inputs_.contains(canonical(path, absent)))
    throw InputError(path, "the library has read this file" + remedy);
  if (!is_own(ReadOpening(path, kOpeningBytes)))
    throw InputError(path, "filmroom did not write this file, or it has been edited" + remedy);
}

}  // namespace filmroom
