jsb_library(jsc PUBLIC jsb::files PRIVATE PkgConfig::jsb_libdeflate)
