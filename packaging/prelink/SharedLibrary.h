#pragma once

#include <elf.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace jsb {

/// The bytes of a 64-bit shared library, with the changes that let it load faster or on an older system.
/// Every change is made in place, so no address moves. The library is trusted: it comes from the build machine.
class SharedLibrary {
 public:
  explicit SharedLibrary(std::string bytes);

  const std::string& bytes() const { return _bytes; }

  /// Does what linking with -Bsymbolic would have done: the loader no longer searches for the library's own symbols.
  void bindOwnSymbols();
  /// Stops the library from loading `dependency`. What it took from there becomes null, so it must never be called.
  void drop(SharedLibrary& dependency);
  /// Lets the library load where `version` of its dependencies is absent. The symbols of that version are then null.
  void makeOptional(std::string_view version);

 private:
  template <class T>
  std::span<T> section(Elf64_Word type, std::string_view name = {});
  std::span<Elf64_Shdr> sections();
  std::span<Elf64_Sym> symbols() { return section<Elf64_Sym>(SHT_DYNSYM); }
  std::span<Elf64_Dyn> dynamicEntries() { return section<Elf64_Dyn>(SHT_DYNAMIC); }
  Elf64_Dyn* dynamicEntry(Elf64_Sxword tag);
  std::string_view nameAt(Elf64_Xword offset) { return &section<char>(SHT_STRTAB, ".dynstr")[offset]; }
  void weaken(const Elf64_Sym& symbol);
  void removeVersionNeeds(const std::function<bool(std::string_view file, std::string_view version)>& matches);

  std::string _bytes;
};

}  // namespace jsb
