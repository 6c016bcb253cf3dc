find_package(GTest REQUIRED)
find_library(OPENCV_imgcodecs opencv_imgcodecs REQUIRED)
include(GoogleTest)

add_executable(filmroom_tests
  data/library/library_test.cc
  data/model/model_test.cc
  data/tables/calibration_reader_test.cc
  data/tables/csv_export_test.cc
  data/tables/sheet_file_test.cc
  data/tables/tracking_reader_test.cc
  labeling/action_test.cc
  labeling/course_test.cc
  labeling/glossary_test.cc
  labeling/lineup_test.cc
  learner/cases_test.cc
  learner/engine_test.cc
  learner/notation_test.cc
  learner/paper_test.cc
  pipeline/catalog_test.cc
  pipeline/clerk_test.cc
  pipeline/command_line_test.cc
  pipeline/corrections_test.cc
  pipeline/film_play_test.cc
  pipeline/game_test.cc
  pipeline/inputs_test.cc
  pipeline/rush_commands_test.cc
  pipeline/scouting_test.cc
  pipeline/season_test.cc
  pipeline/server_test.cc
  pipeline/teammate_commands_test.cc
  sim_bridge/coaching_test.cc
  sim_bridge/mapping_test.cc
  sim_bridge/playbook_test.cc
  sim_bridge/simulator_test.cc
  sim_bridge/teammates_test.cc
  sim_bridge/tuning_test.cc
  support/cameras.cc
  support/fixtures.cc
  support/practice.cc
  support/scripts.cc
  support/sightings.cc
  tracking/burst_test.cc
  tracking/field_fit_test.cc
  tracking/network_test.cc
  tracking/play_splitter_test.cc
  tracking/players_test.cc
  tracking/registration_test.cc
  tracking/video_test.cc)
target_link_libraries(filmroom_tests PRIVATE
  filmroom::film_faults filmroom::synthetic filmroom::web
  ${OPENCV_imgcodecs} fmt::fmt GTest::gmock GTest::gtest_main PkgConfig::Httplib ZLIB::ZLIB)
target_compile_definitions(filmroom_tests PRIVATE
  FILMROOM_PROGRAM="$<TARGET_FILE:filmroom>" FILMROOM_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(filmroom_tests PRIVATE -O1)
add_dependencies(filmroom_tests filmroom)
# Beside the program, the tests find its resources as it does.
set_target_properties(filmroom_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gtest_discover_tests(filmroom_tests DISCOVERY_TIMEOUT 60)

add_executable(film_trial benchmarks/film_trial.cc)
target_link_libraries(film_trial PRIVATE filmroom::pipeline filmroom::synthetic fmt::fmt)
set_target_properties(film_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(skill_trial benchmarks/skill_trial.cc)
target_link_libraries(skill_trial PRIVATE filmroom::pipeline fmt::fmt TBB::tbb)
set_target_properties(skill_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(case_retrieval benchmarks/case_retrieval.cc)
target_link_libraries(case_retrieval PRIVATE filmroom::library filmroom::sim_bridge fmt::fmt)
set_target_properties(case_retrieval PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# With clang's -fsanitize=fuzzer-no-link this is a fuzzer. Otherwise it is only compiled.
add_library(fuzz_targets OBJECT fuzz/parsers.cc)
target_link_libraries(fuzz_targets PUBLIC filmroom::sim_bridge filmroom::tables)
target_compile_definitions(fuzz_targets PRIVATE FILMROOM_SOURCE="${PROJECT_SOURCE_DIR}")
if(FILMROOM_SANITIZE MATCHES fuzzer)
  add_executable(fuzz_parsers)
  target_link_libraries(fuzz_parsers PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(add_film_faults benchmarks/add_film_faults.cc)
target_link_libraries(add_film_faults PRIVATE filmroom::film_faults filmroom::tables)
