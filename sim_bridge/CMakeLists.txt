add_subdirectory(playbook)
add_subdirectory(rush)
add_subdirectory(host)
add_subdirectory(mapping)
add_subdirectory(decisions)
add_subdirectory(rollout)
add_subdirectory(tuning)
add_subdirectory(teammates)

foreach(name base model skills playbook rush host)
  set_target_properties(filmroom_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
endforeach()
# Position-independent code would otherwise inline no call, in case another library replaced it.
foreach(name skills playbook rush)
  target_compile_options(filmroom_${name} PRIVATE -fno-semantic-interposition)
endforeach()

# Games know one library of this folder, as filmroom::playbook or libfilmroom_playbook.a, so the
# installed one holds all three that they need.
add_library(filmroom_embedded STATIC
  $<TARGET_OBJECTS:filmroom_host> $<TARGET_OBJECTS:filmroom_rush> $<TARGET_OBJECTS:filmroom_playbook>)
target_link_libraries(filmroom_embedded PUBLIC filmroom::skills)
target_compile_features(filmroom_embedded PUBLIC cxx_std_17)
set_target_properties(filmroom_embedded PROPERTIES
  EXPORT_NAME playbook OUTPUT_NAME filmroom_playbook LINKER_LANGUAGE CXX)

set(symbols ${CMAKE_CURRENT_SOURCE_DIR}/host/playbook_c.map)
add_library(filmroom_playbook_c SHARED $<TARGET_OBJECTS:filmroom_host>)
target_link_libraries(filmroom_playbook_c PRIVATE filmroom::rush)
target_link_options(filmroom_playbook_c PRIVATE LINKER:--version-script=${symbols})
set_target_properties(filmroom_playbook_c PROPERTIES
  EXPORT_NAME playbook_c SOVERSION 1 LINKER_LANGUAGE CXX LINK_DEPENDS ${symbols})

foreach(name embedded playbook_c)
  target_include_directories(filmroom_${name} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endforeach()
install(TARGETS filmroom_base filmroom_model filmroom_skills filmroom_embedded filmroom_playbook_c
        EXPORT filmroom)
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY example DESTINATION share/doc/filmroom/sim_bridge)

if(FILMROOM_TESTS)
  add_executable(example_host example/host.cc)
  target_link_libraries(example_host filmroom_embedded)
endif()
