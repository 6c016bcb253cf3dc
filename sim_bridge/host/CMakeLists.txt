filmroom_library(host
  PUBLIC filmroom::rush)
target_include_directories(filmroom_host PUBLIC ${PROJECT_SOURCE_DIR}/sim_bridge/include)

# A game has none of filmroom's resource files, so Rush's traits are compiled in.
set(traits ${PROJECT_SOURCE_DIR}/sim_bridge/rush/data/traits.rush)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${traits})
file(READ ${traits} traits_text)
file(CONFIGURE OUTPUT include/filmroom/traits.inc CONTENT "R\"traits(@traits_text@)traits\"\n" @ONLY)
target_include_directories(filmroom_host PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
