#pragma once

// Tools for the few loops that visit every pixel of every frame.

#include <cstdint>
#include <cstring>
#include <span>

// Compiles a function twice, and picks the AVX2 version at start-up if the processor has it. The
// two give the same numbers, because AVX2 alone has no fused multiply-add. The choice would run
// before the thread sanitizer has started.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define FILMROOM_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define FILMROOM_ALSO_FOR_AVX2
#endif

namespace filmroom::tracking {

// What a mask holds where its condition is true, as in OpenCV's comparisons.
inline constexpr uint8_t kInMask = 255;

// Calls `visit` with the index of each kInMask in a row. This is quick where they are few.
void VisitMasked(std::span<const uint8_t> row, const auto& visit) {
  for (size_t from = 0; from < row.size(); ++from) {
    const void* next = std::memchr(&row[from], kInMask, row.size() - from);
    if (next == nullptr) return;
    from = static_cast<const uint8_t*>(next) - row.data();
    visit(static_cast<int>(from));
  }
}

}  // namespace filmroom::tracking
