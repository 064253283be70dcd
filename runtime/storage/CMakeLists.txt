jsb_library(storage PUBLIC jsb::base PRIVATE PkgConfig::jsb_sqlite3)
