# Each NAME.c is a program, build/examples/NAME, that links the shared library as an application would.
add_executable(hello hello.c)
target_link_libraries(hello PRIVATE lilt)
add_test(NAME example_hello COMMAND hello)
