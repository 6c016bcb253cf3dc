#include "pipeline/job/fingerprint.h"

#include <fmt/core.h>
#include <array>
#include <fstream>
#include <memory>
#include <span>
#include <vector>

extern "C" {
#include <libavutil/mem.h>
#include <libavutil/sha.h>
}

namespace filmroom::pipeline {

std::string Fingerprint(const std::filesystem::path& path) {
  const std::unique_ptr<AVSHA, void (*)(void*)> sha(av_sha_alloc(), av_free);
  av_sha_init(sha.get(), 256);
  std::ifstream file(path, std::ios::binary);
  std::vector<char> piece(1 << 20);
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    av_sha_update(sha.get(), reinterpret_cast<const uint8_t*>(piece.data()), file.gcount());
  }
  std::array<uint8_t, 32> hash{};
  av_sha_final(sha.get(), hash.data());
  std::string digits;
  for (const uint8_t byte : std::span(hash).first(6)) digits += fmt::format("{:02x}", byte);
  return digits;
}

}  // namespace filmroom::pipeline
