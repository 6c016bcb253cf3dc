filmroom_library(intent
  PUBLIC filmroom::action)
