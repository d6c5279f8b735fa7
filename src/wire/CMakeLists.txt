lilt_module(PACKAGES jansson zlib)

find_program(LILT_FLATC flatc REQUIRED)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/batch_generated.h)
add_custom_command(OUTPUT ${generated}
                   COMMAND ${LILT_FLATC} --cpp --scoped-enums -o ${CMAKE_CURRENT_BINARY_DIR} batch.fbs
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                   DEPENDS batch.fbs
                   VERBATIM)
add_custom_target(lilt_wire_header DEPENDS ${generated})
add_dependencies(lilt_objects lilt_wire_header)
set_source_files_properties(adapter.cpp TARGET_DIRECTORY lilt_objects
                            PROPERTIES COMPILE_OPTIONS "-isystem;${CMAKE_CURRENT_BINARY_DIR}")
