jsb_add_subdirectories(.)
