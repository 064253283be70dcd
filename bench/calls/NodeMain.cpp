// Node itself, from the library that jsb takes V8 from, so that Node-API is measured on the same V8.

#include <node.h>

int main(int argc, char** argv) { return node::Start(argc, argv); }
