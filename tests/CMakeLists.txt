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

# filmroom_benchmark(NAME library...) makes the program build/NAME of benchmarks/NAME.cc. The work
# is done in the libraries, so the program itself is optimized less.
function(filmroom_benchmark name)
  add_executable(${name} benchmarks/${name}.cc)
  target_link_libraries(${name} PRIVATE ${ARGN} fmt::fmt)
  target_compile_options(${name} PRIVATE -O1)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

filmroom_benchmark(case_retrieval filmroom::library filmroom::teammates)
filmroom_benchmark(decision_trial filmroom::batch TBB::tbb)
filmroom_benchmark(film_trial filmroom::batch filmroom::synthetic)
filmroom_benchmark(formation_trial filmroom::charting filmroom::film_faults filmroom::job filmroom::tables TBB::tbb)
filmroom_benchmark(host_trial filmroom::host filmroom::library)
filmroom_benchmark(matchup_trial filmroom::batch TBB::tbb)
filmroom_benchmark(planted_trial filmroom::host filmroom::synthetic)
target_sources(planted_trial PRIVATE support/teacher.cc)
filmroom_benchmark(skill_trial filmroom::batch TBB::tbb)
filmroom_benchmark(tell_trial filmroom::report)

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
