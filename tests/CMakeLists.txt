# Each FOLDER/NAME_test.c is one cmocka program, FOLDER_NAME_test. Every other .c file is support for all of them.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
file(GLOB support CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.c)
list(FILTER support EXCLUDE REGEX "_test\\.c$")

# Leaves out the programs and the support files whose paths match.
macro(leave_out pattern)
  list(FILTER programs EXCLUDE REGEX "${pattern}")
  list(FILTER support EXCLUDE REGEX "${pattern}")
endmacro()

if(NOT LILT_WINDOW)
  leave_out("window")
endif()
# Mesa's threads are not instrumented, so ThreadSanitizer would report races in all that they do.
if(NOT LILT_GL OR LILT_SANITIZE MATCHES thread)
  leave_out("^gl/")
endif()
# A sanitizer's allocator rounds sizes up in its own way, so the count would not be Lilt's.
if(LILT_SANITIZE)
  leave_out("^model/size_")
endif()
# These test what is installed, which sanitizers do not change.
if(NOT TARGET lilt_generated OR LILT_SANITIZE)
  leave_out("^packaging/")
endif()
# Most tests draw some text or an image on the way to their point. These are the ones that do not.
if(NOT (LILT_TEXT AND LILT_PNG AND LILT_JPEG AND LILT_WEBP))
  leave_out("^(image|text)/")
  list(FILTER programs INCLUDE REGEX "^(base|cpu|input|motion|path|style|wire)/|^layout/cost_|^svg/structure_|\
^load/(document|errors|style)_|^model/(events|memory|motion|presenter|retarget|stream|tree)_|^render/(bordered|damage)_")
endif()

add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ../src)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC lilt_internal PkgConfig::cmocka m)
foreach(function malloc calloc realloc reallocarray aligned_alloc strdup strndup)
  target_link_options(test_support PUBLIC -Wl,--wrap=${function},--undefined=__wrap_${function})
endforeach()

# There are many programs, and gold links one in a quarter of the time.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold LILT_HAS_GOLD)
target_link_options(test_support PUBLIC $<$<BOOL:${LILT_HAS_GOLD}>:-fuse-ld=gold>)

foreach(program ${programs})
  string(REGEX REPLACE "(.*)/(.*)\\.c" "\\1_\\2" name ${program})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE test_support)
  if(program MATCHES "^packaging/")
    add_dependencies(${name} lilt_generated lilt_program)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
