filmroom_library(rules
  PUBLIC filmroom::base
  PRIVATE Eigen3::Eigen)
