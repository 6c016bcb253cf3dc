filmroom_library(web
  PUBLIC filmroom::report nlohmann_json::nlohmann_json
  PRIVATE fmt::fmt PkgConfig::Httplib PkgConfig::Zip)
file(GLOB app CONFIGURE_DEPENDS app/*.html app/*.css app/*.js)
filmroom_resources(web ${app})

# cpp-httplib brings in <resolv.h>, whose macros break Eigen.
set_source_files_properties(server.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
