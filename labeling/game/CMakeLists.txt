filmroom_library(game
  PUBLIC filmroom::model)
