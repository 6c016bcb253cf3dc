filmroom_library(catalog
  PUBLIC filmroom::charting filmroom::game filmroom::job filmroom::library filmroom::scouting filmroom::tables
  PRIVATE filmroom::association fmt::fmt TBB::tbb)
