filmroom_library(job
  PUBLIC filmroom::base
  PRIVATE fmt::fmt PkgConfig::AvUtil)
