filmroom_library(playbook
  PUBLIC filmroom::skills)

# This is the library that games embed, and include/ holds its only installed header.
target_include_directories(filmroom_playbook PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/sim_bridge/include> $<INSTALL_INTERFACE:include>)
target_compile_features(filmroom_playbook PUBLIC cxx_std_17)
