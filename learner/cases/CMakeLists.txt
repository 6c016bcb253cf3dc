filmroom_library(cases
  PUBLIC filmroom::model)
