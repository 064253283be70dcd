#pragma once

/// Has the assembler copy a file into the program, from `name` up to `nameEnd`. Its pages are not read until they are
/// used.
#define JSB_EMBED(name, file)                                                                          \
  asm(".pushsection .rodata\n.hidden " #name ", " #name "End\n.global " #name ", " #name "End\n" #name \
      ": .incbin \"" file "\"\n" #name "End:\n.popsection");                                           \
  extern "C" const char name[], name##End[]  // NOLINT(bugprone-macro-parentheses, modernize-avoid-c-arrays)
