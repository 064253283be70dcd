jsb_library(plist PUBLIC jsb::base PRIVATE PkgConfig::jsb_pugixml PkgConfig::jsb_libplist-2.0)
