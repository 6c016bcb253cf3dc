#include "tracking/video/jpeg.h"

#include <turbojpeg.h>

#include <memory>
#include <stdexcept>

#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

using Codec = std::unique_ptr<void, int (*)(tjhandle)>;

std::vector<unsigned char> ToJpeg(const cv::Mat3b& picture, int quality) {
  const Codec codec(tjInitCompress(), tjDestroy);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  const int failed =
      tjCompress2(codec.get(), picture.data, picture.cols, static_cast<int>(picture.step),
                  picture.rows, TJPF_BGR, &bytes, &size, TJSAMP_420, quality, TJFLAG_ACCURATEDCT);
  const std::unique_ptr<unsigned char, void (*)(unsigned char*)> owned(bytes, tjFree);
  if (failed != 0) throw std::logic_error(tjGetErrorStr2(codec.get()));
  return {bytes, bytes + size};
}

cv::Mat3b FromJpeg(std::span<const unsigned char> jpeg) {
  const Codec codec(tjInitDecompress(), tjDestroy);
  cv::Size size;
  int sampling = 0;
  int colors = 0;
  if (tjDecompressHeader3(codec.get(), jpeg.data(), jpeg.size(), &size.width, &size.height,
                          &sampling, &colors) != 0 ||
      int64_t{size.width} * size.height > kMaxPicturePixels)
    return {};
  cv::Mat3b picture(size);
  const int failed = tjDecompress2(codec.get(), jpeg.data(), jpeg.size(), picture.data, size.width,
                                   0, size.height, TJPF_BGR, TJFLAG_ACCURATEDCT);
  return failed == 0 ? picture : cv::Mat3b();
}

}  // namespace filmroom::tracking
