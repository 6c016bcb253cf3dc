filmroom_library(batch
  PUBLIC filmroom::cards filmroom::decisions filmroom::graph
  PRIVATE fmt::fmt TBB::tbb)
