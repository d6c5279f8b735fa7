lilt_module(IF LILT_GL ELSE absent/gl.c PACKAGES epoxy)
if(NOT LILT_GL)
  return()
endif()

target_link_libraries(lilt_objects PRIVATE ${CMAKE_DL_LIBS})

file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
add_custom_command(OUTPUT shader_sources.h DEPENDS embed.cmake ${shaders} COMMENT "Embedding the shaders"
                   COMMAND ${CMAKE_COMMAND} -DFROM=${CMAKE_CURRENT_SOURCE_DIR}/shaders -DTO=${CMAKE_CURRENT_BINARY_DIR}
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
add_custom_target(lilt_shaders DEPENDS shader_sources.h)
add_dependencies(lilt_objects lilt_shaders)
set_source_files_properties(program.c TARGET_DIRECTORY lilt_objects PROPERTIES
                            INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
