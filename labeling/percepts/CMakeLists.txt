filmroom_library(percepts
  PUBLIC filmroom::action)
