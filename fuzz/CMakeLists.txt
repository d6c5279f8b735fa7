# Each NAME_fuzzer.c is one libFuzzer program, NAME_fuzzer. README.md says how to build and run them.

# Any other build only compiles them, so that they keep up with the API and the linter sees them.
if(NOT LILT_SANITIZE MATCHES fuzzer)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(fuzz_objects OBJECT ${sources})
  target_include_directories(fuzz_objects PRIVATE ../include ../src)
  target_compile_definitions(fuzz_objects PRIVATE FONT_CONFIG="")
  return()
endif()

# The kernels do the same to any input, so their coverage would only slow the search. They keep the sanitizers.
file(GLOB kernels ${PROJECT_SOURCE_DIR}/src/cpu/kernels_*.c)
set_property(SOURCE ${kernels} TARGET_DIRECTORY lilt_objects APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
# Tracing comparisons finds a parser's words. In arithmetic it finds nothing, and would take half of the time.
file(GLOB arithmetic ${PROJECT_SOURCE_DIR}/src/cpu/*.c ${PROJECT_SOURCE_DIR}/src/draw/*.c
     ${PROJECT_SOURCE_DIR}/src/path/*.c* ${PROJECT_SOURCE_DIR}/src/render/*.c ${PROJECT_SOURCE_DIR}/src/base/*.c)
list(FILTER arithmetic EXCLUDE REGEX "/(parse|number)\\.c$")
set_property(SOURCE ${arithmetic} TARGET_DIRECTORY lilt_objects APPEND PROPERTY COMPILE_OPTIONS
             -fno-sanitize-coverage=trace-cmp)

# The targets see one font, in a folder of their own: runs repeat on any machine, and read nothing of the system's.
find_file(LILT_FUZZ_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF REQUIRED)
file(COPY ${LILT_FUZZ_FONT} DESTINATION fonts)
file(CONFIGURE OUTPUT fonts.conf CONTENT [[
<fontconfig><dir prefix="relative">fonts</dir><cachedir>@CMAKE_CURRENT_BINARY_DIR@/font-cache</cachedir></fontconfig>
]])

add_library(fuzz_support OBJECT harness.c)
target_include_directories(fuzz_support PUBLIC ../src)
target_compile_definitions(fuzz_support PRIVATE FONT_CONFIG="${CMAKE_CURRENT_BINARY_DIR}/fonts.conf")
target_link_libraries(fuzz_support PUBLIC lilt_internal)
target_link_options(fuzz_support PUBLIC -fsanitize=fuzzer)

file(GLOB programs CONFIGURE_DEPENDS *_fuzzer.c)
add_custom_target(fuzzers)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_executable(${name} ${program})
  if(NOT name STREQUAL recording_fuzzer)
    target_sources(${name} PRIVATE text_mutator.c)
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
  add_dependencies(fuzzers ${name})
endforeach()
