cmake_minimum_required(VERSION 3.22)
project(filmroom VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Turns American football film into tracks, skills and runnable plays")

option(FILMROOM_TESTS "Build the tests, the benchmarks and the training tool" OFF)
option(FILMROOM_WERROR "Treat warnings as errors" "$ENV{FILMROOM_WERROR}")
set(FILMROOM_CONDA "" CACHE PATH "The conda environment to take the libraries from, if any")
set(FILMROOM_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # from CMake 3.28 on, scanning would turn unity builds off
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a file's compile time goes to the headers of OpenCV, Eigen and the standard library, so
# each folder is compiled as one unit. Names that are local to a file must differ within a folder.
option(CMAKE_UNITY_BUILD "Compile each folder's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Aggregates here give their members defaults, so leaving some out of an initializer is meant.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(FILMROOM_WERROR)
  add_compile_options(-Werror)
endif()
if(FILMROOM_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=${FILMROOM_SANITIZE} -fno-sanitize-recover=all)
  # Under the address sanitizer Eigen would align memory itself. Ceres was built without that, and
  # the linker mixes their copies of Eigen's templates.
  add_compile_definitions(_GLIBCXX_ASSERTIONS EIGEN_MALLOC_ALREADY_ALIGNED=1)
  add_link_options(-fsanitize=${FILMROOM_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)

# filmroom_library(NAME [PUBLIC library...] [PRIVATE library...]) makes the library filmroom::NAME
# of the sources in the current folder.
function(filmroom_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  add_library(filmroom_${name} STATIC ${sources})
  add_library(filmroom::${name} ALIAS filmroom_${name})
  target_include_directories(filmroom_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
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
if(FILMROOM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/packaging.cmake)
