#define BOOST_TEST_MODULE jsb
#include <boost/test/unit_test.hpp>
