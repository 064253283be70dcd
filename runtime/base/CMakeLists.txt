jsb_library(base PUBLIC Threads::Threads PRIVATE PkgConfig::jsb_libdeflate ${CMAKE_DL_LIBS})
