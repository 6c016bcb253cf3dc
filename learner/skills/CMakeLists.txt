filmroom_library(skills
  PUBLIC filmroom::model)
