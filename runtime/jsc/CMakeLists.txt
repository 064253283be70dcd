jsb_library(jsc PUBLIC jsb::files)
