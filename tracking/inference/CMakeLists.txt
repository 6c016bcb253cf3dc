filmroom_library(inference
  PUBLIC filmroom::base opencv
  PRIVATE ${DNNL_LIBRARY} ${OPENMP_LIBRARY} TBB::tbb)
