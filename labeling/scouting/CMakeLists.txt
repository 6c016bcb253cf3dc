filmroom_library(scouting
  PUBLIC filmroom::model
  PRIVATE fmt::fmt)
