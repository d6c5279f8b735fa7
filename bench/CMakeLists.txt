# Each NAME.c is one program, bench_NAME. All but the last below are written against the public API.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_executable(bench_${name} ${program})
  target_link_libraries(bench_${name} PRIVATE lilt_static)
endforeach()
target_include_directories(bench_tick PRIVATE ../src)
