cmake_minimum_required(VERSION 3.20)
project(lilt VERSION 0.1.0 DESCRIPTION "A retained 2D scene and animation engine" LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(LILT_TESTS "Build the tests, examples and benchmarks" ON)
option(LILT_GL "Build the OpenGL ES 3 back end" ON)
set(LILT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(cmake/lilt.cmake)

# Each folder of src/ adds its sources and its libraries to lilt_objects.
file(GLOB modules CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(module ${modules})
  get_filename_component(folder ${module} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

# liblilt.so exports the public API alone. The program and the tests link the same objects statically.
add_library(lilt SHARED)
target_link_libraries(lilt PRIVATE lilt_objects)
target_include_directories(lilt PUBLIC include)
set_target_properties(lilt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(lilt_static STATIC)
target_link_libraries(lilt_static PRIVATE lilt_objects)
target_include_directories(lilt_static PUBLIC include)
set_target_properties(lilt_static PROPERTIES OUTPUT_NAME lilt)

add_subdirectory(cli)

set(LILT_NODE_API "" CACHE PATH "The folder of node_api.h, to build the addon of lilt-react")
if(EXISTS "${LILT_NODE_API}/node_api.h")
  add_subdirectory(react/native)
endif()

if(LILT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(examples)
endif()
