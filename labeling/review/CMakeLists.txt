filmroom_library(review
  PUBLIC filmroom::action)
