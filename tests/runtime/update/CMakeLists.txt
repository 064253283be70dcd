jsb_test_suite(update jsb::update)

# Each of the hundreds of installs flushes its whole file system, which is slow on a disk that is busy with other work.
if(IS_DIRECTORY /dev/shm)
  set_tests_properties(update PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()
