filmroom_library(cases
  PUBLIC filmroom::model
  PRIVATE Eigen3::Eigen)
