filmroom_library(formation
  PUBLIC filmroom::model
  PRIVATE fmt::fmt)
