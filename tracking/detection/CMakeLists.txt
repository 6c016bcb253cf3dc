filmroom_library(detection
  PUBLIC filmroom::inference filmroom::video Eigen3::Eigen)
