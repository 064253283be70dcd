#include <CLI/CLI.hpp>

#include "packaging/prelink/SharedLibrary.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Terminal.h"

namespace {

int prelink(int argc, char** argv) {
  CLI::App parser("Changes a shared library of the portable build, in place.", "prelink");
  std::string path;
  bool binds = false;
  std::vector<std::string> dropped;
  std::vector<std::string> optional;
  parser.add_option("LIBRARY", path)->required();
  parser.add_flag("--bind", binds, "Bind the library's own symbols now, and not each time it is loaded");
  parser.add_option("--drop", dropped, "The files of dependencies that are never called");
  parser.add_option("--optional", optional, "The symbol versions that a system may lack");
  CLI11_PARSE(parser, argc, argv);

  jsb::SharedLibrary library(jsb::readFile(path));
  if (binds) library.bindOwnSymbols();
  for (const std::string& file : dropped) {
    jsb::SharedLibrary dependency(jsb::readFile(file));
    library.drop(dependency);
  }
  for (const std::string& version : optional) library.makeOptional(version);
  jsb::writeFileAtomically(path, library.bytes());
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  int status = 1;
  if (const auto failure = jsb::failureOf<std::exception>([&] { status = prelink(argc, argv); })) {
    jsb::printLine(stderr, "prelink: " + *failure);
  }
  return status;
}
