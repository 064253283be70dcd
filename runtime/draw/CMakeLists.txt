jsb_library(draw PUBLIC jsb::media PRIVATE Threads::Threads)
# A fused multiplication and addition rounds otherwise, and only some processors have one.
target_compile_options(jsb_draw PRIVATE -ffp-contract=off)
