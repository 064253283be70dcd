jsb_library(net PUBLIC jsb::loop jsb::files PRIVATE PkgConfig::jsb_libssl PkgConfig::jsb_libcrypto PkgConfig::jsb_zlib)
# Boost.Beast takes as long to compile as all the rest.
set_source_files_properties(Sockets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# GCC's thread sanitizer cannot follow Asio's fences, and says so. The sockets stay on one thread, and need none.
if(JSB_SANITIZE STREQUAL thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(Sockets.cpp PROPERTIES COMPILE_OPTIONS -Wno-tsan)
endif()
