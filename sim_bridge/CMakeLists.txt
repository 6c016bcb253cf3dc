filmroom_library(team
  SOURCES playbook/checks.cc playbook/play_file.cc playbook/playbook_folder.cc playbook/senses.cc
          playbook/team.cc rush/action.cc
  PUBLIC filmroom::skills)

filmroom_library(rush
  SOURCES rush/contact.cc rush/defense.cc rush/flight.cc rush/instruction.cc rush/offense.cc
          rush/passer.cc rush/rules.cc rush/simulator.cc rush/state.cc rush/steering.cc
  PUBLIC filmroom::team)
filmroom_resources(rush rush/data/defenses.rush rush/data/traits.rush
  rush/data/power.play rush/data/pro.play rush/data/split.play)

filmroom_library(sim_bridge
  SOURCES coaching.cc down.cc instructions.cc mapping.cc protocol.cc repairs.cc rollout.cc tuning.cc
          teammates/drill_field.cc teammates/drills.cc teammates/drivers.cc teammates/experience.cc
          teammates/practice.cc teammates/substitutes.cc teammates/teammate.cc teammates/teammate_file.cc
  PUBLIC filmroom::cases filmroom::rush filmroom::playbook
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# The library that games embed, and the only installed header.
filmroom_library(playbook SOURCES playbook/embedded.cc PRIVATE filmroom::team)
target_include_directories(filmroom_playbook PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(filmroom_playbook PUBLIC cxx_std_17)
foreach(name model skills team playbook)
  set_target_properties(filmroom_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  install(TARGETS filmroom_${name} EXPORT filmroom)
endforeach()
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY example DESTINATION share/doc/filmroom/sim_bridge)

if(FILMROOM_TESTS)
  add_executable(example_host example/host.cc)
  target_link_libraries(example_host filmroom::playbook)
endif()
