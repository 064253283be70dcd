#pragma once

#include <array>
#include <string>
#include <vector>

namespace jsb::testing {

struct JavaMethod {
  std::string name;
  /// Descriptors, the result's first.
  std::vector<std::string> types;
  bool isStatic = true;
};

struct JavaClass {
  std::string name;
  std::string superclass;
  /// The static ones first.
  std::vector<JavaMethod> methods = {};
};

/// The tables of a dex file, with no code. Each has fewer than 128 rows, and a class has one field.
inline std::string dexOf(const std::vector<JavaClass>& classes) {
  constexpr std::size_t kHeaderBytes = 112;
  const auto number = [](std::size_t value, int width = 4) {
    std::string bytes;
    for (; width-- > 0; value >>= 8) bytes += static_cast<char>(value);
    return bytes;
  };
  std::string data, strings, types, prototypes, methods, definitions;
  const auto addData = [&](const std::string& bytes) { return kHeaderBytes + (data += bytes).size() - bytes.size(); };
  const auto addString = [&](const std::string& text) {
    return (strings += number(addData(number(text.size(), 1) + text + '\0'))).size() / 4 - 1;
  };
  const auto addType = [&](const std::string& name) { return (types += number(addString(name))).size() / 4 - 1; };
  for (const JavaClass& each : classes) {
    const std::size_t type = addType('L' + each.name + ';');
    std::array<std::string, 2> lists;
    for (const JavaMethod& method : each.methods) {
      std::string parameters = number(method.types.size() - 1);
      for (std::size_t at = 1; at < method.types.size(); ++at) parameters += number(addType(method.types[at]), 2);
      prototypes += number(0) + number(addType(method.types.front()));
      prototypes += number(addData(parameters));
      const std::size_t index = methods.size() / 8;
      methods += number(type, 2) + number(index, 2) + number(addString(method.name));
      std::string& list = lists.at(method.isStatic ? 0 : 1);
      list += number(list.empty() ? index : 1, 1) + number(method.isStatic ? 9 : 1, 1) + '\0';
    }
    definitions += number(type) + number(1) + number(addType('L' + each.superclass + ';')) + std::string(12, '\0');
    definitions += number(addData(number(1, 2) + number(lists[0].size() / 3, 1) + number(lists[1].size() / 3, 1) +
                                  number(0, 2) + lists[0] + lists[1])) +
                   number(0);
  }
  std::string header = std::string("dex\n035").append(29, '\0') + number(kHeaderBytes) + std::string(16, '\0');
  for (const auto& [table, rowBytes] : std::vector<std::pair<std::string, std::size_t>>{
           {strings, 4}, {types, 4}, {prototypes, 12}, {"", 8}, {methods, 8}, {definitions, 32}})
    header += number(table.size() / rowBytes) + number(addData(table));
  return header.append(8, '\0') + data;
}

}  // namespace jsb::testing
