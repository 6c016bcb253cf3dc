find_package(GTest REQUIRED)
find_library(OPENCV_imgcodecs opencv_imgcodecs REQUIRED)
include(GoogleTest)

add_executable(filmroom_tests)
set_target_properties(filmroom_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(folder data labeling learner pipeline sim_bridge support tracking)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cc)
  target_sources(filmroom_tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_link_libraries(filmroom_tests PRIVATE
  filmroom::film_faults filmroom::synthetic filmroom::web
  ${OPENCV_imgcodecs} fmt::fmt GTest::gmock GTest::gtest_main PkgConfig::Httplib ZLIB::ZLIB)
target_compile_definitions(filmroom_tests PRIVATE
  FILMROOM_PROGRAM="$<TARGET_FILE:filmroom>" FILMROOM_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(filmroom_tests PRIVATE -O0)
add_dependencies(filmroom_tests filmroom)
# Beside the program, the tests find its resources as it does.
set_target_properties(filmroom_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gtest_discover_tests(filmroom_tests DISCOVERY_TIMEOUT 60)

add_executable(film_trial benchmarks/film_trial.cc)
target_link_libraries(film_trial PRIVATE filmroom::batch filmroom::synthetic fmt::fmt)
set_target_properties(film_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(formation_trial benchmarks/formation_trial.cc)
target_link_libraries(formation_trial PRIVATE filmroom::charting filmroom::film_faults filmroom::job filmroom::tables fmt::fmt TBB::tbb)
set_target_properties(formation_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(skill_trial benchmarks/skill_trial.cc)
target_link_libraries(skill_trial PRIVATE filmroom::batch fmt::fmt TBB::tbb)
set_target_properties(skill_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(matchup_trial benchmarks/matchup_trial.cc)
target_link_libraries(matchup_trial PRIVATE filmroom::batch fmt::fmt TBB::tbb)
set_target_properties(matchup_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(tell_trial benchmarks/tell_trial.cc)
target_link_libraries(tell_trial PRIVATE filmroom::report fmt::fmt)
set_target_properties(tell_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(host_trial benchmarks/host_trial.cc)
target_link_libraries(host_trial PRIVATE filmroom::host filmroom::library fmt::fmt)
set_target_properties(host_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(decision_trial benchmarks/decision_trial.cc)
target_link_libraries(decision_trial PRIVATE filmroom::batch fmt::fmt TBB::tbb)
set_target_properties(decision_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(planted_trial benchmarks/planted_trial.cc support/teacher.cc)
target_link_libraries(planted_trial PRIVATE filmroom::host filmroom::synthetic fmt::fmt)
set_target_properties(planted_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(case_retrieval benchmarks/case_retrieval.cc)
target_link_libraries(case_retrieval PRIVATE filmroom::library filmroom::teammates fmt::fmt)
set_target_properties(case_retrieval PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# With clang's -fsanitize=fuzzer-no-link this is a fuzzer. Otherwise it is only compiled.
add_library(fuzz_targets OBJECT fuzz/parsers.cc)
target_link_libraries(fuzz_targets PUBLIC filmroom::teammates filmroom::tables)
target_compile_definitions(fuzz_targets PRIVATE FILMROOM_SOURCE="${PROJECT_SOURCE_DIR}")
if(FILMROOM_SANITIZE MATCHES fuzzer)
  add_executable(fuzz_parsers)
  target_link_libraries(fuzz_parsers PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(add_film_faults benchmarks/add_film_faults.cc)
target_link_libraries(add_film_faults PRIVATE filmroom::film_faults filmroom::tables)
