filmroom_library(mapping
  PUBLIC filmroom::playbook
  PRIVATE fmt::fmt)
filmroom_resources(rush drawn.skills)
