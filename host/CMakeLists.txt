jsb_library(host PUBLIC jsb::bindings PRIVATE PkgConfig::jsb_libpcre2-8)
