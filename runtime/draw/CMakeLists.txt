jsb_library(draw PUBLIC jsb::media PRIVATE Threads::Threads)
