# The program sees the public headers alone. Its commands are a library, which the manual page is also made from.
pkg_check_modules(lilt_cli REQUIRED IMPORTED_TARGET GLOBAL jansson)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(REMOVE_ITEM sources main.c)
add_library(lilt_commands STATIC ${sources})
target_include_directories(lilt_commands INTERFACE .)
target_link_libraries(lilt_commands PUBLIC lilt_internal PkgConfig::lilt_cli m)
target_compile_definitions(lilt_commands PUBLIC VERSION="${PROJECT_VERSION}")

add_executable(lilt_program main.c)
target_link_libraries(lilt_program PRIVATE lilt_commands)
set_target_properties(lilt_program PROPERTIES OUTPUT_NAME lilt RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
