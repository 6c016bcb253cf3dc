filmroom_library(charting
  PUBLIC filmroom::defense filmroom::percepts filmroom::review)
