filmroom_library(model
  PUBLIC filmroom::base)
