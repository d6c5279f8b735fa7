# find_package(lilt) gives lilt::lilt, the shared library, and lilt::static. The static one also links the libraries
# that Lilt was built with, whose development packages must be there.
include("${CMAKE_CURRENT_LIST_DIR}/lilt-targets.cmake")
