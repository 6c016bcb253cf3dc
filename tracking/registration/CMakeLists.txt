filmroom_library(registration
  PUBLIC filmroom::detection
  PRIVATE Ceres::ceres TBB::tbb)
