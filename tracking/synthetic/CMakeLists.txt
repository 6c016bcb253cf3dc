filmroom_library(synthetic
  PUBLIC filmroom::association)
