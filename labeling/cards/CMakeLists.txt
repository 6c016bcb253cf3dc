filmroom_library(cards
  PUBLIC filmroom::model
  PRIVATE filmroom::scouting fmt::fmt)
