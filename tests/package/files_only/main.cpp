// Prints a file of a package, with no V8.

#include <jsb/cocos.h>

#include <cstdio>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  cc::FileUtils* files = cc::FileUtils::getInstance();
  files->setPackage(jsb::Package::open(argv[1]));
  return std::fputs(files->getStringFromFile(argv[2]).c_str(), stdout) < 0 ? 1 : 0;
}
