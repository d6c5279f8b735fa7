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

# See deferred/deferred.c. The sanitizers must see every library at the start.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT LILT_SANITIZE)
  add_custom_command(OUTPUT deferred_functions.h deferred.options DEPENDS deferred/list.cmake lilt_internal lilt_commands
                     COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP}
                             "-DARCHIVES=$<TARGET_FILE:lilt_internal>;$<TARGET_FILE:lilt_commands>"
                             "-DLIBRARIES=${lilt_packages_LINK_LIBRARIES}"
                             -P ${CMAKE_CURRENT_SOURCE_DIR}/deferred/list.cmake
                     COMMENT "Listing the functions whose libraries can wait" VERBATIM)
  target_sources(lilt_program PRIVATE deferred/deferred.c ${CMAKE_CURRENT_BINARY_DIR}/deferred_functions.h)
  set_source_files_properties(deferred/deferred.c PROPERTIES COMPILE_OPTIONS -fno-lto
                              INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
  target_link_options(lilt_program PRIVATE "@${CMAKE_CURRENT_BINARY_DIR}/deferred.options")
  target_link_libraries(lilt_program PRIVATE ${CMAKE_DL_LIBS})
endif()
