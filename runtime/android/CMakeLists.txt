jsb_library(android PUBLIC jsb::base PRIVATE PkgConfig::jsb_pugixml)
