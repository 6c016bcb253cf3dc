filmroom_library(events
  PUBLIC filmroom::association)
