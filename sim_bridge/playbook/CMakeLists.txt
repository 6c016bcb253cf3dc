filmroom_library(playbook
  PUBLIC filmroom::skills)
