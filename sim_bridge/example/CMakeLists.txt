cmake_minimum_required(VERSION 3.22)
project(host CXX)

find_package(filmroom 0.1 REQUIRED)
add_executable(host host.cc)
target_link_libraries(host filmroom::playbook)
