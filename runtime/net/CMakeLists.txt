jsb_library(net PUBLIC jsb::loop jsb::files PRIVATE PkgConfig::jsb_libssl PkgConfig::jsb_libcrypto)
# Boost.Beast takes as long to compile as all the rest.
set_source_files_properties(Sockets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
