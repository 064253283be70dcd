#include <jsb/FileUtils.h>

#include <typeinfo>

namespace jsb {
namespace {

/// Only a subclass can have an older override, and only that needs its own copy of what is written.
bool isPlain(const OlderFileWrites& files) { return typeid(files) == typeid(FileUtils); }

template <class Content>
using OlderWrite = bool (OlderFileWrites::*)(Content, const std::string&);

}  // namespace

bool OlderFileWrites::writeDataToFile(const Data& data, const std::string& path) {
  if (isPlain(*this)) return FileWrites::writeDataToFile(data, path);
  return (this->*OlderWrite<Data>(&OlderFileWrites::writeDataToFile))(data, path);
}

bool OlderFileWrites::writeStringToFile(const std::string& text, const std::string& path) {
  if (isPlain(*this)) return FileWrites::writeStringToFile(text, path);
  return (this->*OlderWrite<std::string>(&OlderFileWrites::writeStringToFile))(text, path);
}

bool OlderFileWrites::writeValueMapToFile(const ValueMap& map, const std::string& path) {
  if (isPlain(*this)) return FileWrites::writeValueMapToFile(map, path);
  ValueMap copy = map;
  return writeValueMapToFile(copy, path);
}

bool OlderFileWrites::writeToFile(const ValueMap& map, const std::string& path) {
  if (isPlain(*this)) return FileWrites::writeToFile(map, path);
  ValueMap copy = map;
  return writeToFile(copy, path);
}

bool OlderFileWrites::writeValueVectorToFile(const ValueVector& vector, const std::string& path) {
  if (isPlain(*this)) return FileWrites::writeValueVectorToFile(vector, path);
  return (this->*OlderWrite<ValueVector>(&OlderFileWrites::writeValueVectorToFile))(vector, path);
}

// NOLINTBEGIN(performance-unnecessary-value-param): the signatures are cocos2d-x 3.9's.

bool OlderFileWrites::writeDataToFile(Data data, const std::string& path) {
  return asConst().writeDataToFile(data, path);
}

bool OlderFileWrites::writeStringToFile(std::string text, const std::string& path) {
  return asConst().writeStringToFile(text, path);
}

bool OlderFileWrites::writeValueMapToFile(ValueMap& map, const std::string& path) {
  return asConst().writeValueMapToFile(map, path);
}

bool OlderFileWrites::writeToFile(ValueMap& map, const std::string& path) { return asConst().writeToFile(map, path); }

bool OlderFileWrites::writeValueVectorToFile(ValueVector vector, const std::string& path) {
  return asConst().writeValueVectorToFile(vector, path);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace jsb
