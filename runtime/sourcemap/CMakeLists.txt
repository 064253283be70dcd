jsb_library(sourcemap PUBLIC jsb::jsc)
