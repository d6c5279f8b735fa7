# The benchmark's native programs, which the target `bench` builds. The peers are found on the system or under
# LILT_PEERS, and any that is missing is left out.
set(LILT_PEERS "" CACHE PATH "The prefix under which the benchmark's peers are installed")
add_custom_target(bench DEPENDS lilt_program)

# lilt_bench(NAME SOURCES...) makes the program bench_NAME.
function(lilt_bench name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${ARGN})
  add_dependencies(bench bench_${name})
endfunction()

pkg_check_modules(bench_json REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(bench_png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(bench_cairo IMPORTED_TARGET cairo-ft fontconfig)

lilt_bench(driver driver/main.c driver/plan.c)
target_link_libraries(bench_driver PRIVATE lilt_internal PkgConfig::bench_json)

lilt_bench(compare compare.c)
target_include_directories(bench_compare PRIVATE ../include)
target_link_libraries(bench_compare PRIVATE PkgConfig::bench_png m)

if(LILT_WINDOW)
  lilt_bench(window window.c)
  target_link_libraries(bench_window PRIVATE lilt_internal)
endif()

if(NOT bench_cairo_FOUND)
  return()
endif()
add_library(bench_harness OBJECT EXCLUDE_FROM_ALL peers/main.cpp peers/scene.cpp peers/font.cpp)
target_link_libraries(bench_harness PUBLIC PkgConfig::bench_cairo PkgConfig::bench_json)

function(lilt_peer name header library)
  find_path(${name}_headers ${header} HINTS ${LILT_PEERS}/include PATH_SUFFIXES ${library})
  find_library(${name}_library ${library} HINTS ${LILT_PEERS} PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE})
  if(${name}_headers AND ${name}_library)
    lilt_bench(${name} peers/${name}.cpp)
    target_include_directories(bench_${name} SYSTEM PRIVATE ${${name}_headers})
    target_link_libraries(bench_${name} PRIVATE bench_harness ${${name}_library})
  endif()
endfunction()

lilt_peer(cairo cairo.h cairo)
lilt_peer(blend2d blend2d/blend2d.h blend2d)
lilt_peer(thorvg thorvg.h thorvg-1)
lilt_peer(yoga yoga/Yoga.h yogacore)
