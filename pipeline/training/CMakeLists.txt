add_executable(film_plays film_plays.cc)
target_link_libraries(film_plays PRIVATE filmroom::graph filmroom::synthetic TBB::tbb)

add_executable(write_examples write_examples.cc)
target_link_libraries(write_examples PRIVATE
  filmroom::defense filmroom::film_faults filmroom::library fmt::fmt)

set_target_properties(film_plays write_examples PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
