# Compiler settings, and the helpers that the folders' own CMakeLists.txt call.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Werror
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wvla>")
# Fused multiply-add would make the instruction sets draw different pictures.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(LILT_SANITIZE)
  add_compile_options(-fsanitize=${LILT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O1 -UNDEBUG)
  add_link_options(-fsanitize=${LILT_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_library(lilt_objects OBJECT)
target_include_directories(lilt_objects PRIVATE include src)
target_link_libraries(lilt_objects PRIVATE Threads::Threads m)
set_target_properties(lilt_objects PROPERTIES C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

# lilt_module([PACKAGES pkg-config names...]) adds the calling folder's sources to the library.
function(lilt_module)
  cmake_parse_arguments(PARSE_ARGV 0 module "" "" PACKAGES)
  file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
  target_sources(lilt_objects PRIVATE ${sources})
  if(module_PACKAGES)
    get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    pkg_check_modules(lilt_${name} REQUIRED IMPORTED_TARGET GLOBAL ${module_PACKAGES})
    target_link_libraries(lilt_objects PRIVATE PkgConfig::lilt_${name})
  endif()
endfunction()
