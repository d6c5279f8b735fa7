# The program sees the public headers alone.
pkg_check_modules(lilt_cli REQUIRED IMPORTED_TARGET jansson)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(lilt_program ${sources})
target_link_libraries(lilt_program PRIVATE lilt_internal PkgConfig::lilt_cli m)
set_target_properties(lilt_program PROPERTIES OUTPUT_NAME lilt RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(lilt_program PRIVATE VERSION="${PROJECT_VERSION}")
