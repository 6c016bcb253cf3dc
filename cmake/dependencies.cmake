list(PREPEND CMAKE_PREFIX_PATH ${FILMROOM_CONDA})

find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
pkg_check_modules(AvUtil REQUIRED IMPORTED_TARGET libavutil)
pkg_check_modules(Hdf5 REQUIRED IMPORTED_TARGET hdf5)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_package(Ceres REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
# From fmt 12.2 on, <fmt/core.h> declares fmt::format only if asked to.
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
# oneDNN's own CMake files ask for OpenCL. Its OpenMP is linked only to keep it to one thread.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_library(OPENMP_LIBRARY libgomp.so.1 REQUIRED)

# Debian builds cpp-httplib as a library with a pkg-config file, which leaves out that its thread
# pool calls OpenSSL. Elsewhere it is a header with CMake files.
pkg_check_modules(Httplib QUIET IMPORTED_TARGET cpp-httplib libcrypto)
if(NOT Httplib_FOUND)
  find_package(httplib REQUIRED)
  add_library(PkgConfig::Httplib ALIAS httplib::httplib)
endif()

# Debian ships OpenCV's CMake files only with all of its modules, a window system among them.
# Finding the five that are used keeps the set-up small.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_INCLUDE_DIR})
foreach(module core imgproc calib3d video dnn)
  find_library(OPENCV_${module} opencv_${module} REQUIRED)
  target_link_libraries(opencv INTERFACE ${OPENCV_${module}})
endforeach()
