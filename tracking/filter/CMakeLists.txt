filmroom_library(filter
  PUBLIC filmroom::association
  PRIVATE TBB::tbb)
