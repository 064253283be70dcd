#include "runtime/android/DexFile.h"

#include <jsb/Error.h>

#include "runtime/android/Chunks.h"
#include "runtime/base/Text.h"

namespace jsb::android {

/// The header gives each table's count of rows, and after that its place.
struct DexFile::Table {
  std::uint64_t countAt;
  std::uint64_t rowBytes;

  static const Table kStrings, kTypes, kPrototypes, kMethods, kClasses;
};
const DexFile::Table DexFile::Table::kStrings{56, 4};
const DexFile::Table DexFile::Table::kTypes{64, 4};
const DexFile::Table DexFile::Table::kPrototypes{72, 12};
const DexFile::Table DexFile::Table::kMethods{88, 8};
const DexFile::Table DexFile::Table::kClasses{96, 32};

DexFile::DexFile(std::string bytes) : _bytes(std::move(bytes)) {
  constexpr std::uint64_t kHeaderBytes = 112;
  // From version 41 a file may hold several, and has a longer header.
  if (!_bytes.starts_with("dex\n") || word(_bytes, 36) != kHeaderBytes) throw Error("it is no dex file that jsb knows");
}

std::uint64_t DexFile::rowOf(const Table& table, std::uint64_t index) const {
  const std::uint64_t at = word(_bytes, table.countAt + 4) + index * table.rowBytes;
  if (index >= word(_bytes, table.countAt) || at + table.rowBytes > _bytes.size())
    throw Error("it refers to a row that it does not have");
  return at;
}

/// Seven bits in each of up to five bytes, the lowest first.
std::uint64_t DexFile::nextNumber(std::uint64_t& at) const {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 35 && at < _bytes.size(); shift += 7) {
    const std::uint64_t byte = byteAt(_bytes, at++);
    number |= (byte & 0x7F) << shift;
    if (byte < 0x80) return number;
  }
  throw Error("it is cut short");
}

std::string_view DexFile::textAt(std::uint64_t index) const {
  constexpr std::size_t kLongestText = 1024;
  std::uint64_t at = word(_bytes, rowOf(Table::kStrings, index));
  nextNumber(at);  // Its length in UTF-16.
  const std::string_view rest = std::string_view(_bytes).substr(at, kLongestText);
  return rest.substr(0, rest.find('\0'));
}

std::string_view DexFile::typeAt(std::uint64_t index) const {
  return textAt(word(_bytes, rowOf(Table::kTypes, index)));
}

std::string DexFile::signatureAt(std::uint64_t index) const {
  constexpr std::uint64_t kMostParameters = 255;
  const std::uint64_t prototype = rowOf(Table::kPrototypes, index);
  const std::uint64_t list = word(_bytes, prototype + 8);
  const std::uint64_t count = list == 0 ? 0 : word(_bytes, list);
  if (count > kMostParameters) throw Error("a method has too many parameters");
  std::string signature = "(";
  for (std::uint64_t each = 0; each < count; ++each) signature += typeAt(halfWord(_bytes, list + 4 + 2 * each));
  return concat(signature, ')', typeAt(word(_bytes, prototype + 4)));
}

/// Four counts, then two lists of fields and two of methods. A method's index is a step from the one before.
std::vector<DexFile::Method> DexFile::methodsAt(std::uint64_t at, std::string_view name) const {
  constexpr std::uint64_t kStatic = 8;
  constexpr std::size_t kMostOverloads = 1000;
  std::uint64_t fields = nextNumber(at);
  fields += nextNumber(at);
  const std::uint64_t direct = nextNumber(at);
  const std::uint64_t all = direct + nextNumber(at);
  for (std::uint64_t left = 2 * fields; left > 0; --left) nextNumber(at);
  std::vector<Method> methods;
  for (std::uint64_t each = 0, index = 0; each < all; ++each) {
    index = nextNumber(at) + (each == direct ? 0 : index);
    const std::uint64_t flags = nextNumber(at);
    nextNumber(at);  // The place of its code.
    const std::uint64_t method = rowOf(Table::kMethods, index);
    if (textAt(word(_bytes, method + 4)) != name) continue;
    if (methods.size() == kMostOverloads) throw Error("a class has too many methods of one name");
    methods.push_back({signatureAt(halfWord(_bytes, method + 2)), (flags & kStatic) != 0});
  }
  return methods;
}

std::optional<DexFile::Class> DexFile::find(std::string_view className, std::string_view methodName) const {
  const std::string descriptor = concat('L', className, ';');
  for (std::uint64_t index = 0; index < word(_bytes, Table::kClasses.countAt); ++index) {
    const std::uint64_t row = rowOf(Table::kClasses, index);
    if (typeAt(word(_bytes, row)) != descriptor) continue;
    const std::uint64_t superIndex = word(_bytes, row + 8);
    const std::string_view superclass = superIndex == UINT32_MAX ? "Ljava/lang/Object;" : typeAt(superIndex);
    if (superclass.size() < 2) throw Error("a superclass has no name");
    const std::uint64_t data = word(_bytes, row + 24);
    return Class{std::string(superclass.substr(1, superclass.size() - 2)),
                 data == 0 ? std::vector<Method>() : methodsAt(data, methodName)};
  }
  return std::nullopt;
}

}  // namespace jsb::android
