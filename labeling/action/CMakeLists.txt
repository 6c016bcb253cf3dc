filmroom_library(action
  PUBLIC filmroom::formation
  PRIVATE Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json)
