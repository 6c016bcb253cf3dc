filmroom_library(graph
  PUBLIC filmroom::catalog filmroom::decisions filmroom::events filmroom::filter filmroom::teammates
  PRIVATE fmt::fmt TBB::tbb)

# TBB's flow graph casts each task to its own type just after destroying it.
if(FILMROOM_SANITIZE MATCHES undefined)
  target_compile_options(filmroom_graph PRIVATE -fno-sanitize=vptr)
endif()
