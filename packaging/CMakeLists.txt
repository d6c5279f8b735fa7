# What `cmake --install` and CPack give. No installed file names the prefix, so the tree can be moved.
install(TARGETS lilt_program)
install(TARGETS lilt lilt_static EXPORT lilt)
install(DIRECTORY ../include/lilt TYPE INCLUDE)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN tools EXCLUDE PATTERN CMakeLists.txt EXCLUDE)

# The CMake package.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(lilt-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT lilt NAMESPACE lilt:: FILE lilt-targets.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/lilt)
install(FILES lilt-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/lilt-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/lilt)

# lilt.pc lists flags and not packages, since Requires.private would ask even users of the shared library for every
# package's headers. In a static link, the last mention of a library is the one that counts.
set(private_flags ${lilt_packages_STATIC_LDFLAGS} ${runtime_flags})
list(TRANSFORM CMAKE_C_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE needless_flags)
list(REMOVE_ITEM private_flags ${needless_flags})
list(REVERSE private_flags)
list(REMOVE_DUPLICATES private_flags)
list(REVERSE private_flags)
list(JOIN private_flags " " private_flags)
file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" to_prefix ${to_prefix})
file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(lilt.pc.in lilt.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lilt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# lilt_generate(file destination program arguments...) installs what one of this folder's programs prints.
function(lilt_generate file destination program)
  add_custom_command(OUTPUT ${file} DEPENDS ${program} scene.schema.in.json VERBATIM
                     COMMAND ${program} ${ARGN} > ${file}.new COMMAND ${CMAKE_COMMAND} -E rename ${file}.new ${file})
  target_sources(lilt_generated PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${destination})
endfunction()

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "Without CMAKE_CROSSCOMPILING_EMULATOR, the manual page, completions and schema are left out")
else()
  foreach(name manual completion schema)
    add_executable(lilt_${name} ${name}.c)
    target_link_libraries(lilt_${name} PRIVATE lilt_commands)
  endforeach()
  target_include_directories(lilt_schema PRIVATE ../src)

  add_custom_target(lilt_generated ALL)
  set(data ${CMAKE_INSTALL_DATADIR})
  lilt_generate(lilt.1 ${CMAKE_INSTALL_MANDIR}/man1 lilt_manual)
  lilt_generate(lilt.bash ${data}/bash-completion/completions lilt_completion bash)
  lilt_generate(_lilt ${data}/zsh/site-functions lilt_completion zsh)
  lilt_generate(lilt.fish ${data}/fish/vendor_completions.d lilt_completion fish)
  lilt_generate(scene.schema.json ${data}/lilt lilt_schema ${CMAKE_CURRENT_SOURCE_DIR}/scene.schema.in.json)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(debian/package.cmake)
endif()
