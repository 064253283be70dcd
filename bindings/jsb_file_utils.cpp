#include "bindings/jsb_file_utils.h"

#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include <algorithm>

#include "bindings/FileReads.h"
#include "bindings/jsb_global.h"

namespace jsb {

/// A script's array, passed for a method to fill.
struct ArrayToFill {
  se::Value array;
};

}  // namespace jsb

template <>
struct sebind::Converter<jsb::ArrayToFill> {
  static jsb::ArrayToFill from(const se::Value& value) {
    if (!value.isObject() || !value.toObject()->isArray()) throw Mismatch("an array", value);
    return {value};
  }
};

namespace jsb {
namespace {

using Text = const std::string&;

/// Of FileUtils' methods with one name, the one with this signature.
template <class Signature>
auto plain(Signature FileUtils::*method) {
  return method;
}

template <class Result, class... Parameters, class Method>
auto callWithPromise(Method method) {
  return [method](FileUtils& files, Parameters... arguments) {
    se::Value promise = se::Value::adopt(se::Object::createPromise());
    (files.*method)(std::forward<Parameters>(arguments)..., [promise](Result result) {
      const se::AutoHandleScope scope;
      try {
        promise.toObject()->resolve(sebind::toValue(std::move(result)));
      } catch (const se::RangeError& tooLarge) {
        promise.toObject()->reject(se::Value::adopt(se::Object::createError(tooLarge.what())));
      }
    });
    return promise;
  };
}

/// The asynchronous method with this result and these parameters, as a function that returns a promise.
template <class Result, class... Parameters>
auto promised(void (FileUtils::*method)(std::type_identity_t<Parameters>..., FileUtils::Callback<Result>)) {
  return callWithPromise<Result, Parameters...>(method);
}

template <class Result, class... Parameters>
auto promised(void (FileUtils::*method)(std::type_identity_t<Parameters>..., FileUtils::Callback<Result>) const) {
  return callWithPromise<Result, Parameters...>(method);
}

/// A method whose last parameter, `front`, may be left out.
auto withOptionalFront(void (FileUtils::*add)(Text, bool)) {
  return
      [add](FileUtils& files, Text folder, std::optional<bool> front) { (files.*add)(folder, front.value_or(false)); };
}

void listIntoArray(FileUtils& files, Text folder, const ArrayToFill& target) {
  FileUtils::Paths found;
  files.listFilesRecursively(folder, &found);
  se::Object* array = target.array.toObject();
  for (uint32_t i = 0; i < found.size(); ++i) array->setArrayElement(i, se::Value(std::move(found[i])));
  array->setProperty("length", se::Value(found.size()));
}

ValueMap valueMapFromText(FileUtils& files, Text text, int64_t byteCount) {
  const auto size = std::clamp<int64_t>(byteCount, 0, static_cast<int64_t>(text.size()));
  return files.getValueMapFromData(text.data(), static_cast<int>(size));
}

void bindSearching(sebind::class_<FileUtils>& binding) {
  binding.function("setSearchPaths", &FileUtils::setSearchPaths)
      .function("addSearchPath", withOptionalFront(&FileUtils::addSearchPath))
      .function("getSearchPaths", &FileUtils::getSearchPaths)
      .function("getOriginalSearchPaths", &FileUtils::getOriginalSearchPaths)
      .function("setSearchResolutionsOrder", &FileUtils::setSearchResolutionsOrder)
      .function("addSearchResolutionsOrder", withOptionalFront(&FileUtils::addSearchResolutionsOrder))
      .function("getSearchResolutionsOrder", &FileUtils::getSearchResolutionsOrder)
      .function("setDefaultResourceRootPath", &FileUtils::setDefaultResourceRootPath)
      .function("getDefaultResourceRootPath", &FileUtils::getDefaultResourceRootPath)
      .function("loadFilenameLookup", &FileUtils::loadFilenameLookupDictionaryFromFile)
      .function("purgeCachedEntries", &FileUtils::purgeCachedEntries)
      .function("setWritablePath", &FileUtils::setWritablePath)
      .function("getWritablePath", &FileUtils::getWritablePath)
      .function("setPopupNotify", &FileUtils::setPopupNotify)
      .function("isPopupNotify", &FileUtils::isPopupNotify)
      .function("fullPathForFilename", &FileUtils::fullPathForFilename)
      .function("fullPathFromRelativeFile", plain<std::string(Text, Text)>(&FileUtils::fullPathFromRelativeFile))
      .function("isAbsolutePath", &FileUtils::isAbsolutePath)
      .function("normalizePath", &FileUtils::normalizePath)
      .function("getFileDir", &FileUtils::getFileDir)
      .function("getFileExtension", &FileUtils::getFileExtension)
      .function("getSuitableFOpen", &FileUtils::getSuitableFOpen);
}

bool isEmpty(Text text) { return text.empty(); }
bool isEmpty(const Data& data) { return data.view().empty(); }

/// A read that tells the host when it gives nothing, since engines read their assets so and may keep quiet.
template <class Contents>
auto watched(HostLink& link, Contents (FileUtils::*read)(Text)) {
  return [&link, read](FileUtils& files, Text name) {
    Contents contents = (files.*read)(name);
    if (isEmpty(contents)) link.onLoadFailure({LoadFailure::Kind::File, name});
    if (!isEmpty(contents) && name.ends_with(".json")) link.latestJsonFile = name;
    return contents;
  };
}

void bindReading(sebind::class_<FileUtils>& binding, HostLink& link) {
  binding.function("isFileExist", plain<bool(Text) const>(&FileUtils::isFileExist))
      .function("isDirectoryExist", plain<bool(Text) const>(&FileUtils::isDirectoryExist))
      .function("getFileSize", plain<long(Text)>(&FileUtils::getFileSize))
      .function("listFiles", &FileUtils::listFiles)
      .function("listFilesRecursively", listIntoArray)
      .function("getStringFromFile", watched<std::string>(link, &FileUtils::getStringFromFile))
      .function("getDataFromFile", watched<Data>(link, &FileUtils::getDataFromFile))
      .function("getValueMapFromFile", plain<ValueMap(Text)>(&FileUtils::getValueMapFromFile))
      .function("createDictionaryWithContentsOfFile", plain<ValueMap(Text)>(&FileUtils::getValueMapFromFile))
      .function("getValueMapFromData", valueMapFromText)
      .function("getValueVectorFromFile", plain<ValueVector(Text)>(&FileUtils::getValueVectorFromFile));
}

void bindChanging(sebind::class_<FileUtils>& binding) {
  binding.function("writeStringToFile", plain<bool(Text, Text)>(&FileUtils::writeStringToFile))
      .function("writeDataToFile", plain<bool(const Data&, Text)>(&FileUtils::writeDataToFile))
      .function("writeToFile", plain<bool(const ValueMap&, Text)>(&FileUtils::writeToFile))
      .function("writeValueMapToFile", plain<bool(const ValueMap&, Text)>(&FileUtils::writeValueMapToFile))
      .function("writeValueVectorToFile", plain<bool(const ValueVector&, Text)>(&FileUtils::writeValueVectorToFile))
      .function("createDirectory", plain<bool(Text)>(&FileUtils::createDirectory))
      .function("removeDirectory", plain<bool(Text)>(&FileUtils::removeDirectory))
      .function("removeFile", plain<bool(Text)>(&FileUtils::removeFile))
      .function("renameFile", plain<bool(Text, Text)>(&FileUtils::renameFile))
      .function("renameFile", plain<bool(Text, Text, Text)>(&FileUtils::renameFile));
}

void bindAsynchronous(sebind::class_<FileUtils>& binding) {
  binding.function("isFileExistAsync", promised<bool, Text>(&FileUtils::isFileExist))
      .function("isDirectoryExistAsync", promised<bool, Text>(&FileUtils::isDirectoryExist))
      .function("getFileSizeAsync", promised<long, Text>(&FileUtils::getFileSize))
      .function("listFilesAsync", promised<FileUtils::Paths, Text>(&FileUtils::listFilesAsync))
      .function("listFilesRecursivelyAsync", promised<FileUtils::Paths, Text>(&FileUtils::listFilesRecursivelyAsync))
      .function("getStringFromFileAsync", promised<std::string, Text>(&FileUtils::getStringFromFile))
      .function("getDataFromFileAsync", promised<Data, Text>(&FileUtils::getDataFromFile))
      .function("getValueMapFromFileAsync", promised<ValueMap, Text>(&FileUtils::getValueMapFromFile))
      .function("getValueVectorFromFileAsync", promised<ValueVector, Text>(&FileUtils::getValueVectorFromFile))
      .function("writeStringToFileAsync", promised<bool, std::string, Text>(&FileUtils::writeStringToFile))
      .function("writeDataToFileAsync", promised<bool, Data, Text>(&FileUtils::writeDataToFile))
      .function("writeValueMapToFileAsync", promised<bool, ValueMap, Text>(&FileUtils::writeValueMapToFile))
      .function("writeValueVectorToFileAsync", promised<bool, ValueVector, Text>(&FileUtils::writeValueVectorToFile))
      .function("createDirectoryAsync", promised<bool, Text>(&FileUtils::createDirectory))
      .function("removeDirectoryAsync", promised<bool, Text>(&FileUtils::removeDirectory))
      .function("removeFileAsync", promised<bool, Text>(&FileUtils::removeFile))
      .function("renameFileAsync", promised<bool, Text, Text>(&FileUtils::renameFile))
      .function("renameFileAsync", promised<bool, Text, Text, Text>(&FileUtils::renameFile));
}

/// Made on first use, since many test files never ask for it.
se::Class* fileUtilsClass(se::ScriptEngine& engine, FileUtils& files, HostLink& link) {
  if (se::Class::find(typeid(FileUtils)) == nullptr) {
    sebind::class_<FileUtils> binding("FileUtils");
    binding.staticFunction("getInstance", [&files] { return &files; });
    bindSearching(binding);
    bindReading(binding, link);
    bindChanging(binding);
    bindFileReads(binding, engine, link);
    bindAsynchronous(binding);
    binding.install(nullptr);
  }
  return se::Class::find(typeid(FileUtils));
}

}  // namespace
}  // namespace jsb

void jsb_register_file_utils(se::ScriptEngine& engine, jsb::FileUtils& files, jsb::HostLink& link) {
  const auto boundClass = [&] { return jsb::fileUtilsClass(engine, files, link); };
  sebind::object_(jsb::jsbNamespace(engine.getGlobalObject()).toObject())
      .lazy("FileUtils", [boundClass] { return se::Value(boundClass()->getConstructor(), true); })
      .lazy("fileUtils", [boundClass, &files] { return boundClass(), sebind::toValue(&files); });
}
