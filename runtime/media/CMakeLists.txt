jsb_library(media PUBLIC jsb::base PRIVATE PkgConfig::jsb_freetype2 PkgConfig::jsb_libwebp PkgConfig::jsb_stb)
