# The Node-API addon of lilt-react. It sees the public headers alone, and Node supplies its own symbols on loading it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(lilt_addon MODULE ${sources})
target_include_directories(lilt_addon SYSTEM PRIVATE ${LILT_NODE_API})
target_link_libraries(lilt_addon PRIVATE lilt_internal Threads::Threads m)
target_link_options(lilt_addon PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(lilt_addon PROPERTIES OUTPUT_NAME lilt PREFIX "" SUFFIX .node C_VISIBILITY_PRESET hidden)
