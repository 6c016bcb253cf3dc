filmroom_library(video
  PUBLIC filmroom::model opencv
  PRIVATE PkgConfig::FFmpeg PkgConfig::TurboJpeg fmt::fmt)
