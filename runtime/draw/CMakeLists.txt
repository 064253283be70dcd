jsb_library(draw PUBLIC jsb::media PRIVATE Threads::Threads)
# A fused multiplication and addition rounds otherwise, and only some processors have one.
target_compile_options(jsb_draw PRIVATE -ffp-contract=off)
# It warns of passing AVX2's vectors between functions, which are all inlined.
target_compile_options(jsb_draw PRIVATE -Wno-psabi)
