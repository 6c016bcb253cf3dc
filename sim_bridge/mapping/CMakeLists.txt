filmroom_library(mapping
  PUBLIC filmroom::playbook
  PRIVATE fmt::fmt)
