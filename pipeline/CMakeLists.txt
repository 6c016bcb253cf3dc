# This folder is half of the program's compile time and little of its run time, so it is optimized
# less. That takes a third off the time of compiling it.
add_compile_options(-O1)

add_subdirectory(job)
add_subdirectory(catalog)
add_subdirectory(graph)
add_subdirectory(batch)
add_subdirectory(report)
add_subdirectory(web)
add_subdirectory(cli)
if(FILMROOM_TESTS)
  add_subdirectory(training)
endif()
