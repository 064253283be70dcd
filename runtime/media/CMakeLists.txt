jsb_library(media PUBLIC jsb::base PRIVATE PkgConfig::jsb_freetype2 PkgConfig::jsb_libpng PkgConfig::jsb_libjpeg
  PkgConfig::jsb_libwebp PkgConfig::jsb_libdeflate)
target_compile_definitions(jsb_media PRIVATE JSB_ASTC_LIBRARY="${JSB_ASTC_LIBRARY}" JSB_ASTC_PACKAGE="${JSB_ASTC_PACKAGE}")
# They hold stb's writer of PNG and its reader of TGA, which shift bits out of signed numbers.
set_source_files_properties(ImageWriter.cpp images/Tga.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-fno-sanitize=shift;-Wno-unused-function")
set_source_files_properties(SystemFonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "JSB_LATIN_FONT=\"${JSB_LATIN_FONT}\";JSB_CHINESE_FONT=\"${JSB_CHINESE_FONT}\";JSB_NOTO_FONTS=\"${JSB_NOTO_FONTS}\"")
