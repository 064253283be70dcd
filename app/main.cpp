#include <jsb/Command.h>

int main(int argc, char** argv) { return jsb::runCommand(argc, argv); }
