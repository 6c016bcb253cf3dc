filmroom_library(batch
  PUBLIC filmroom::decisions filmroom::graph
  PRIVATE fmt::fmt TBB::tbb)
