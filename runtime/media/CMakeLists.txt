jsb_library(media PUBLIC jsb::base
  PRIVATE PkgConfig::jsb_freetype2 PkgConfig::jsb_libwebp PkgConfig::jsb_stb PkgConfig::jsb_libdeflate)
# It holds stb's writer, whose JPEG half shifts bits out of a signed number.
set_source_files_properties(ImageWriter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-isystem;${jsb_stb_INCLUDE_DIRS};-fno-sanitize=shift;-Wno-unused-function")
set_source_files_properties(SystemFonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "JSB_LATIN_FONT=\"${JSB_LATIN_FONT}\";JSB_CHINESE_FONT=\"${JSB_CHINESE_FONT}\"")
