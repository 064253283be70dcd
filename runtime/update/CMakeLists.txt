jsb_library(update PUBLIC jsb::net PRIVATE jsb::jsc PkgConfig::jsb_libcrypto)
