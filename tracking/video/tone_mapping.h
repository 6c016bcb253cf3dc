#pragma once

#include <opencv2/core.hpp>

namespace filmroom::tracking {

// The two transfer functions of ITU-R BT.2100. Phones record HLG.
enum class HdrTransfer { kHlg, kPq };

// Converts 16-bit BGR with BT.2020 primaries to what an ordinary camera would have recorded:
// BT.709, with white at 203 nits as in BT.2408, and brighter light rolled off.
cv::Mat3b ToneMapped(const cv::Mat3w& picture, HdrTransfer transfer);

}  // namespace filmroom::tracking
