# The libraries. The engine's internal names have no prefix, so the two that applications link show lilt_* alone.
include(GNUInstallDirs)
set(public_headers $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# What a static link adds to the engine and its packages: the C++ library, for the two adapters, and parts of C's.
set(lilt_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM lilt_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} gcc gcc_s m)
list(APPEND lilt_runtime m pthread ${CMAKE_DL_LIBS})
get_target_property(packages lilt_objects LILT_PACKAGES)
list(REMOVE_DUPLICATES packages)
pkg_check_modules(lilt_packages REQUIRED QUIET ${packages})

# lilt::lilt, which is liblilt.so. Hidden visibility is not enough, since the C++ library's templates override it.
add_library(lilt SHARED)
add_library(lilt::lilt ALIAS lilt)
target_link_libraries(lilt PRIVATE lilt_objects)
target_include_directories(lilt PUBLIC ${public_headers})
target_link_options(lilt PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
# Until 1.0, each minor version may change the ABI.
set_target_properties(lilt PROPERTIES VERSION ${PROJECT_VERSION} LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# lilt::static, which is liblilt.a. A name can be local only within one object, so the engine is first linked into one.
# Its COMDAT groups are dissolved: a linker would drop those that the application has too, with our local names in them.
# GCC makes the statics of inline functions (_ZZ) "unique", and objcopy makes those local only once they are weak.
set(whole ${PROJECT_BINARY_DIR}/lilt.o)
separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  list(APPEND c_flags -flinker-output=nolto-rel) # machine code, even if those flags ask for link-time optimisation
endif()
add_custom_command(OUTPUT ${whole} DEPENDS lilt_objects $<TARGET_OBJECTS:lilt_objects>
                   COMMAND ${CMAKE_C_COMPILER} ${c_flags} -r -nostdlib -o ${whole} $<TARGET_OBJECTS:lilt_objects>
                   COMMAND ${CMAKE_OBJCOPY} --wildcard --weaken-symbol=_ZZ* ${whole}
                   COMMAND ${CMAKE_OBJCOPY} --remove-section=.group --wildcard --keep-global-symbol=lilt_* ${whole}
                   COMMENT "Linking the engine into one object" COMMAND_EXPAND_LISTS VERBATIM)
add_library(lilt_static STATIC ${whole})
add_library(lilt::static ALIAS lilt_static)
target_include_directories(lilt_static PUBLIC ${public_headers})
target_link_directories(lilt_static INTERFACE ${lilt_packages_LIBRARY_DIRS})
list(TRANSFORM lilt_packages_LIBRARIES PREPEND -l OUTPUT_VARIABLE package_flags) # a bare name could be a parent's target
list(TRANSFORM lilt_runtime PREPEND -l OUTPUT_VARIABLE runtime_flags)
target_link_libraries(lilt_static INTERFACE ${package_flags} ${runtime_flags})
set_target_properties(lilt_static PROPERTIES OUTPUT_NAME lilt EXPORT_NAME static LINKER_LANGUAGE C)

# Lilt's own programs link this one, in which the tests can reach everything.
add_library(lilt_internal STATIC)
target_link_libraries(lilt_internal PRIVATE lilt_objects)
target_include_directories(lilt_internal PUBLIC include)
