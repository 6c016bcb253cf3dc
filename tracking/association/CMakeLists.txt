filmroom_library(association
  PUBLIC filmroom::registration filmroom::smoothing)
