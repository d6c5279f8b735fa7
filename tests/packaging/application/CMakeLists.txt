# An application of Lilt's, in C alone: examples/hello.c against both libraries. With -DREPOSITORY=URL it has Lilt as a
# subproject, and otherwise it finds an installed one.
cmake_minimum_required(VERSION 3.21)
project(application LANGUAGES C)

# Names that an application may well have, and that Lilt must neither take nor link to by mistake.
foreach(name check docs examples format z)
  add_custom_target(${name})
endforeach()

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(lilt GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${REVISION})
  FetchContent_MakeAvailable(lilt)
else()
  find_package(lilt 0.1 REQUIRED)
endif()

add_executable(hello ../../../examples/hello.c)
target_link_libraries(hello PRIVATE lilt::lilt)
add_executable(hello_static ../../../examples/hello.c)
target_link_libraries(hello_static PRIVATE lilt::static)
