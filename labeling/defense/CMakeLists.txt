filmroom_library(defense
  PUBLIC filmroom::intent
  PRIVATE fmt::fmt)
