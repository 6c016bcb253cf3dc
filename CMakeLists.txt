cmake_minimum_required(VERSION 3.22)
project(filmroom VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Turns American football film into tracks, skills and runnable plays")

option(FILMROOM_TESTS "Build the tests and benchmarks" ON)
option(FILMROOM_WERROR "Treat warnings as errors" OFF)
option(FILMROOM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Aggregates here give their members defaults, so leaving some out of an initialiser is meant.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(FILMROOM_WERROR)
  add_compile_options(-Werror)
endif()
if(FILMROOM_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)

# filmroom_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...])
function(filmroom_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(filmroom_${name} STATIC ${arg_SOURCES})
  add_library(filmroom::${name} ALIAS filmroom_${name})
  target_include_directories(filmroom_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(filmroom_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# filmroom_resources(FOLDER file...) puts files that the program reads in share/filmroom/FOLDER,
# both in the build tree and where it is installed.
function(filmroom_resources folder)
  foreach(file ${ARGN})
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/filmroom/${folder}/${name} COPYONLY)
  endforeach()
  install(FILES ${ARGN} DESTINATION share/filmroom/${folder})
endfunction()

add_subdirectory(data)
add_subdirectory(tracking)
add_subdirectory(labeling)
add_subdirectory(learner)
add_subdirectory(sim_bridge)
add_subdirectory(pipeline)
