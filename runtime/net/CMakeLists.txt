jsb_library(net PUBLIC jsb::loop jsb::files PRIVATE ${CMAKE_DL_LIBS})
