jsb_library(loop PUBLIC jsb::base)
