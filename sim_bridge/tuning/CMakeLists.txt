filmroom_library(tuning
  PUBLIC filmroom::mapping filmroom::rollout
  PRIVATE fmt::fmt)
