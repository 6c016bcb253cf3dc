filmroom_library(report
  PUBLIC filmroom::batch nlohmann_json::nlohmann_json
  PRIVATE fmt::fmt)
file(GLOB pages CONFIGURE_DEPENDS pages/*)
filmroom_resources(report ${pages})
