jsb_library(loopback PUBLIC jsb::base)
# Optimising Beast is slow, and what it sends goes to the system as it is.
target_compile_options(jsb_loopback PRIVATE -O0)
