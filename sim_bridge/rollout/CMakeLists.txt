filmroom_library(rollout
  PUBLIC filmroom::host filmroom::rush
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
