# Compiler settings. They hold for Lilt's folders alone, and never reach a project that has Lilt as a part.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  # A parent that names no build type has not asked for a slow renderer.
  add_compile_options($<$<CONFIG:>:-O2>)
  add_compile_definitions($<$<CONFIG:>:NDEBUG>)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${LILT_WERROR}>:-Werror>
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wvla>")
# Fused multiply-add would make the instruction sets draw different pictures.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(LILT_SANITIZE)
  add_compile_options(-fsanitize=${LILT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O1 -UNDEBUG)
  add_link_options(-fsanitize=${LILT_SANITIZE})
endif()
