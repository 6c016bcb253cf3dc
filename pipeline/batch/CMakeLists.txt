filmroom_library(batch
  PUBLIC filmroom::graph
  PRIVATE fmt::fmt TBB::tbb)
