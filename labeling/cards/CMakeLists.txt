filmroom_library(cards
  PUBLIC filmroom::model
  PRIVATE fmt::fmt)
