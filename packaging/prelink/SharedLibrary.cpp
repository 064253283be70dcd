#include "packaging/prelink/SharedLibrary.h"

#include <jsb/Error.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <vector>

namespace jsb {
namespace {

/// The entries of a list in which each gives the distance to the next.
template <class Entry>
std::vector<Entry> chainAt(const char* first, std::size_t count, Elf64_Word Entry::*next) {
  std::vector<Entry> entries(count);
  for (Entry& entry : entries) {
    std::memcpy(&entry, first, sizeof entry);
    first += entry.*next;
  }
  return entries;
}

/// False for what the loader must work out: unique and thread-local objects, and functions chosen by the processor.
bool hasFixedPlace(const Elf64_Sym& symbol) {
  const int type = ELF64_ST_TYPE(symbol.st_info);
  return symbol.st_shndx != SHN_UNDEF && symbol.st_shndx != SHN_ABS &&
         ELF64_ST_BIND(symbol.st_info) != STB_GNU_UNIQUE && (type == STT_FUNC || type == STT_OBJECT);
}

}  // namespace

SharedLibrary::SharedLibrary(std::string bytes) : _bytes(std::move(bytes)) {
  if (_bytes.size() < sizeof(Elf64_Ehdr) || !_bytes.starts_with(ELFMAG) || _bytes[EI_CLASS] != ELFCLASS64) {
    throw Error("it is not a 64-bit ELF file");
  }
}

std::span<Elf64_Shdr> SharedLibrary::sections() {
  const auto& header = *reinterpret_cast<Elf64_Ehdr*>(_bytes.data());
  return {reinterpret_cast<Elf64_Shdr*>(&_bytes[header.e_shoff]), header.e_shnum};
}

template <class T>
std::span<T> SharedLibrary::section(Elf64_Word type, std::string_view name) {
  const char* names = &_bytes[sections()[reinterpret_cast<Elf64_Ehdr*>(_bytes.data())->e_shstrndx].sh_offset];
  for (const Elf64_Shdr& header : sections()) {
    if (header.sh_type == type && (name.empty() || name == names + header.sh_name)) {
      return {reinterpret_cast<T*>(&_bytes[header.sh_offset]), header.sh_size / sizeof(T)};
    }
  }
  return {};
}

Elf64_Dyn* SharedLibrary::dynamicEntry(Elf64_Sxword tag) {
  const auto entries = dynamicEntries();
  const auto found = std::ranges::find(entries, tag, &Elf64_Dyn::d_tag);
  return found == entries.end() ? nullptr : &*found;
}

void SharedLibrary::bindOwnSymbols() {
  if (reinterpret_cast<Elf64_Ehdr*>(_bytes.data())->e_machine != EM_X86_64) return;
  // A library that binds its calls on first use pays nothing for them at start-up.
  const Elf64_Dyn* flags = dynamicEntry(DT_FLAGS);
  const bool bindsCallsAtLoad = flags != nullptr && (flags->d_un.d_val & DF_BIND_NOW) != 0;
  const auto table = symbols();
  for (const char* name : {".rela.dyn", ".rela.plt"}) {
    for (Elf64_Rela& relocation : section<Elf64_Rela>(SHT_RELA, name)) {
      const auto type = ELF64_R_TYPE(relocation.r_info);
      const Elf64_Sym& symbol = table[ELF64_R_SYM(relocation.r_info)];
      const bool isAddress =
          type == R_X86_64_64 || type == R_X86_64_GLOB_DAT || (type == R_X86_64_JUMP_SLOT && bindsCallsAtLoad);
      if (!isAddress || !hasFixedPlace(symbol)) continue;
      relocation.r_info = R_X86_64_RELATIVE;
      relocation.r_addend += static_cast<Elf64_Sxword>(symbol.st_value);
    }
  }
}

void SharedLibrary::drop(SharedLibrary& dependency) {
  const std::string_view file = dependency.nameAt(dependency.dynamicEntry(DT_SONAME)->d_un.d_val);
  std::set<std::string_view> exported;
  for (const Elf64_Sym& symbol : dependency.symbols()) {
    if (symbol.st_shndx != SHN_UNDEF) exported.insert(dependency.nameAt(symbol.st_name));
  }
  std::vector<bool> isDropped;
  for (const Elf64_Sym& symbol : symbols()) {
    isDropped.push_back(symbol.st_shndx == SHN_UNDEF && exported.contains(nameAt(symbol.st_name)));
    if (isDropped.back()) weaken(symbol);
  }
  // A search that finds nothing is the slowest kind, so the loader is spared it.
  for (const char* name : {".rela.dyn", ".rela.plt"}) {
    for (Elf64_Rela& relocation : section<Elf64_Rela>(SHT_RELA, name)) {
      if (isDropped[ELF64_R_SYM(relocation.r_info)]) relocation.r_info = 0;
    }
  }
  removeVersionNeeds([&](std::string_view needed, std::string_view) { return needed == file; });

  const auto entries = dynamicEntries();
  const auto end = std::remove_if(entries.begin(), entries.end(), [&](const Elf64_Dyn& entry) {
    return entry.d_tag == DT_NEEDED && nameAt(entry.d_un.d_val) == file;
  });
  std::fill(end, entries.end(), Elf64_Dyn{});
}

void SharedLibrary::makeOptional(std::string_view version) {
  removeVersionNeeds([&](std::string_view, std::string_view needed) { return needed == version; });
}

void SharedLibrary::weaken(const Elf64_Sym& symbol) {
  const auto index = static_cast<std::size_t>(&symbol - symbols().data());
  symbols()[index].st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol.st_info));
  section<Elf64_Versym>(SHT_GNU_versym)[index] = VER_NDX_GLOBAL;
}

// The list is written out again from its start, and the symbols that named a removed version become weak.
void SharedLibrary::removeVersionNeeds(const std::function<bool(std::string_view, std::string_view)>& matches) {
  const auto list = section<char>(SHT_GNU_verneed);
  if (list.empty()) return;
  Elf64_Xword& fileCount = dynamicEntry(DT_VERNEEDNUM)->d_un.d_val;
  std::vector<std::pair<Elf64_Verneed, std::vector<Elf64_Vernaux>>> kept;
  std::set<Elf64_Versym> removed;
  const char* next = list.data();
  for (const Elf64_Verneed& file : chainAt(list.data(), fileCount, &Elf64_Verneed::vn_next)) {
    auto versions = chainAt(next + file.vn_aux, file.vn_cnt, &Elf64_Vernaux::vna_next);
    next += file.vn_next;
    std::erase_if(versions, [&](const Elf64_Vernaux& version) {
      return matches(nameAt(file.vn_file), nameAt(version.vna_name)) && removed.insert(version.vna_other).second;
    });
    if (!versions.empty()) kept.emplace_back(file, std::move(versions));
  }

  char* out = list.data();
  const auto append = [&out](const auto& entry) { out = static_cast<char*>(mempcpy(out, &entry, sizeof entry)); };
  for (auto& [file, versions] : kept) {
    file.vn_cnt = static_cast<Elf64_Half>(versions.size());
    file.vn_aux = sizeof file;
    file.vn_next = &file == &kept.back().first ? 0 : sizeof file + versions.size() * sizeof(Elf64_Vernaux);
    append(file);
    for (Elf64_Vernaux& version : versions) {
      version.vna_next = &version == &versions.back() ? 0 : sizeof version;
      append(version);
    }
  }
  fileCount = kept.size();
  std::ranges::find(sections(), SHT_GNU_verneed, &Elf64_Shdr::sh_type)->sh_info = static_cast<Elf64_Word>(fileCount);

  const auto versionOfSymbol = section<Elf64_Versym>(SHT_GNU_versym);
  for (std::size_t index = 0; index < versionOfSymbol.size(); ++index) {
    if (removed.contains(versionOfSymbol[index])) weaken(symbols()[index]);
  }
}

}  // namespace jsb
