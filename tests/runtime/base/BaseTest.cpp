#include <sys/stat.h>

#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace jsb;
using namespace jsb::testing;

BOOST_AUTO_TEST_CASE(concat_writes_numbers_exactly) {
  BOOST_TEST(concat("a", 'b', 3, ' ', -4L, ' ', 0.1, ' ', 1e21) == "ab3 -4 0.1 1e+21");
  BOOST_TEST(describeSize(1) == "1 byte");
  BOOST_TEST(describeSize(1536) == "1.5 KiB");
  BOOST_TEST(describeSize(std::uint64_t{2} << 30) == "2 GiB");
}

BOOST_AUTO_TEST_CASE(printable_text_cannot_drive_a_terminal) {
  BOOST_TEST(printable("\x1b[2Ja\rb\xc2\x9b") == "\\x1b[2Ja\\x0db\\x9b");
  BOOST_TEST(printable("资源\té\r\n") == "资源\té\r\n");
  BOOST_TEST(printableLine("a\nb") == "a\\x0ab");
}

BOOST_AUTO_TEST_CASE(an_atomic_write_keeps_the_mode_and_leaves_no_other_file) {
  const Scratch scratch;
  const std::string name(255, 'n');
  writeFileAtomically(scratch / name, "old", 0600);
  writeFileAtomically(scratch / name, "new");
  struct stat status {};
  stat((scratch / name).c_str(), &status);
  BOOST_TEST((status.st_mode & 0777) == 0600U);
  BOOST_TEST((readTree(scratch.path()) == Tree{{name, "new"}}));
}

BOOST_AUTO_TEST_CASE(an_atomic_write_does_not_replace_a_pipe) {
  const Scratch scratch;
  BOOST_TEST_REQUIRE(mkfifo((scratch / "pipe").c_str(), 0600) == 0);
  BOOST_TEST(contains(errorOf([&] { writeFileAtomically(scratch / "pipe", ""); }), "pipe: it is not a regular file"));
  BOOST_TEST(std::filesystem::is_fifo(scratch / "pipe"));
}

BOOST_AUTO_TEST_CASE(file_errors_name_the_path_and_the_cause) {
  const Scratch scratch;
  BOOST_TEST(errorOf([&] { writeFileAtomically(scratch / "no/a", ""); }) ==
             "cannot write " + scratch / "no/a: No such file or directory");
  BOOST_TEST(contains(errorOf([&] { readFile(scratch.write("a", "12345"), 4); }), "over the limit of 4 bytes"));
  BOOST_TEST(readFile(scratch / "a", 5) == "12345");
}
