# Each NAME.c is a program, build/examples/NAME, that links the shared library as an application would.
foreach(name hello window timer busy)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE lilt::lilt m)
endforeach()
if(LILT_PNG)
  add_test(NAME example_hello COMMAND hello)
endif()

pkg_check_modules(example_sdl2 IMPORTED_TARGET sdl2)
if(example_sdl2_FOUND)
  add_executable(sdl2 sdl2.c)
  target_link_libraries(sdl2 PRIVATE lilt::lilt PkgConfig::example_sdl2 m)
endif()
