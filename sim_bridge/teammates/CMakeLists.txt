filmroom_library(teammates
  PUBLIC filmroom::cases filmroom::tuning
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
