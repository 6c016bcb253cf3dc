filmroom_library(smoothing
  PUBLIC filmroom::base
  PRIVATE Eigen3::Eigen)
