filmroom_library(decisions
  PUBLIC filmroom::mapping filmroom::rules
  PRIVATE fmt::fmt)
