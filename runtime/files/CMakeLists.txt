jsb_library(files PUBLIC jsb::plist jsb::loop PRIVATE PkgConfig::jsb_libzip PkgConfig::jsb_libdeflate)
