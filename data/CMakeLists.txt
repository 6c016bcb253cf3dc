filmroom_library(model
  SOURCES model/assignment.cc model/field.cc model/track.cc)
