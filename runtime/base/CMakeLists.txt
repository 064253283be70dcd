jsb_library(base PUBLIC Threads::Threads)
