#include "bindings/jsb_file_utils.h"

#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include <algorithm>
#include <typeinfo>

#include "bindings/EmbeddedModules.h"
#include "bindings/FileReads.h"
#include "bindings/TakenText.h"
#include "bindings/jsb_global.h"
#include "runtime/script/values/Texts.h"

namespace jsb {

/// A script's array, passed for a method to fill.
struct ArrayToFill {
  se::Value array;
};

/// A script's array of strings.
struct PathList : FileUtils::Paths {};

}  // namespace jsb

template <>
struct sebind::Converter<jsb::ArrayToFill> {
  static jsb::ArrayToFill from(const se::Value& value) {
    if (!value.isObject() || !value.toObject()->isArray()) throw Mismatch("an array", value);
    return {value};
  }
};

template <>
struct sebind::Converter<jsb::PathList> {
  static jsb::PathList from(const se::Value& value) {
    auto paths = detail::isList(value, false) ? se::textsOfArray(value.toObject(), detail::arrayLength(value, false))
                                              : std::nullopt;
    if (!paths) throw Mismatch("an array of strings", value);
    return {std::move(*paths)};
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

se::Value toScript(const FileUtils::Paths& paths) { return se::arrayOfTexts(paths); }

template <class Result>
se::Value toScript(Result result) {
  return sebind::toValue(std::move(result));
}

/// A method that gives a list of paths.
template <auto kMethod, class... Parameters>
se::Value listed(FileUtils& files, Parameters... arguments) {
  return se::arrayOfTexts((files.*kMethod)(arguments...));
}

template <class Result, class... Parameters, class Method>
auto callWithPromise(Method method) {
  return [method](FileUtils& files, Parameters... arguments) {
    se::Value promise = se::Value::adopt(se::Object::createPromise());
    std::invoke(method, files, std::forward<Parameters>(arguments)..., [promise](Result result) {
      const se::AutoHandleScope scope;
      try {
        promise.toObject()->resolve(toScript(std::move(result)));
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
  binding.function("setSearchPaths", [](FileUtils& files, const PathList& list) { files.setSearchPaths(list); })
      .function("addSearchPath", withOptionalFront(&FileUtils::addSearchPath))
      .function("getSearchPaths", listed<&FileUtils::getSearchPaths>)
      .function("getOriginalSearchPaths", listed<&FileUtils::getOriginalSearchPaths>)
      .function("setSearchResolutionsOrder",
                [](FileUtils& files, const PathList& list) { files.setSearchResolutionsOrder(list); })
      .function("addSearchResolutionsOrder", withOptionalFront(&FileUtils::addSearchResolutionsOrder))
      .function("getSearchResolutionsOrder", listed<&FileUtils::getSearchResolutionsOrder>)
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
      .function("listFiles", listed<&FileUtils::listFiles, Text>)
      .function("listFilesRecursively", listIntoArray)
      .function("getStringFromFile", watched<std::string>(link, &FileUtils::getStringFromFile))
      .function("getDataFromFile", watched<Data>(link, &FileUtils::getDataFromFile))
      .function("getValueMapFromFile", plain<ValueMap(Text)>(&FileUtils::getValueMapFromFile))
      .function("createDictionaryWithContentsOfFile", plain<ValueMap(Text)>(&FileUtils::getValueMapFromFile))
      .function("getValueMapFromData", valueMapFromText)
      .function("getValueVectorFromFile", plain<ValueVector(Text)>(&FileUtils::getValueVectorFromFile));
}

bool writeText(FileUtils& files, const TakenText& text, Text path) {
  return files.writeStringToFile(static_cast<Text>(text), path);
}

void startWritingText(FileUtils& files, TakenText text, Text path, FileUtils::Callback<bool> done) {
  files.writeStringToFile(std::move(text), path, std::move(done));
}

bool removeFileButSaves(const HostLink& link, FileUtils& files, Text path) {
  return link.isGuardedSave(path) || files.removeFile(path);
}

bool removeFolderButSaves(const HostLink& link, FileUtils& files, Text folder) {
  if (!link.isGuardedSave(folder + "/jsb.sqlite")) return files.removeDirectory(folder);
  bool isEmptied = true;
  for (Text path : files.listFiles(folder)) {
    if (path.ends_with("/./") || path.ends_with("/../")) continue;
    isEmptied &= path.ends_with('/') ? files.removeDirectory(path) : removeFileButSaves(link, files, path);
  }
  return isEmptied;
}

void bindChanging(sebind::class_<FileUtils>& binding, const HostLink& link) {
  binding.function("writeStringToFile", writeText)
      .function("writeDataToFile", plain<bool(const Data&, Text)>(&FileUtils::writeDataToFile))
      .function("writeToFile", plain<bool(const ValueMap&, Text)>(&FileUtils::writeToFile))
      .function("writeValueMapToFile", plain<bool(const ValueMap&, Text)>(&FileUtils::writeValueMapToFile))
      .function("writeValueVectorToFile", plain<bool(const ValueVector&, Text)>(&FileUtils::writeValueVectorToFile))
      .function("createDirectory", plain<bool(Text)>(&FileUtils::createDirectory))
      .function("removeDirectory",
                [&link](FileUtils& files, Text path) { return removeFolderButSaves(link, files, path); })
      .function("removeFile", [&link](FileUtils& files, Text path) { return removeFileButSaves(link, files, path); })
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
      .function("writeStringToFileAsync", callWithPromise<bool, TakenText, Text>(startWritingText))
      .function("writeDataToFileAsync", promised<bool, Data, Text>(&FileUtils::writeDataToFile))
      .function("writeValueMapToFileAsync", promised<bool, ValueMap, Text>(&FileUtils::writeValueMapToFile))
      .function("writeValueVectorToFileAsync", promised<bool, ValueVector, Text>(&FileUtils::writeValueVectorToFile))
      .function("createDirectoryAsync", promised<bool, Text>(&FileUtils::createDirectory))
      .function("removeDirectoryAsync", promised<bool, Text>(&FileUtils::removeDirectory))
      .function("removeFileAsync", promised<bool, Text>(&FileUtils::removeFile))
      .function("renameFileAsync", promised<bool, Text, Text>(&FileUtils::renameFile))
      .function("renameFileAsync", promised<bool, Text, Text, Text>(&FileUtils::renameFile));
}

/// A subclass may have its own answers, so it keeps the native calls.
void answerTextCallsInScript(se::ScriptEngine& engine, FileUtils& files) {
  if (typeid(files) != typeid(FileUtils)) return;
  const std::string_view script = embeddedScript("path-texts.js");
  se::Value install;
  engine.evalString(script.data(), std::ssize(script), &install, "jsb:path-texts.js");
  if (install.isFunction()) install.toObject()->invoke({sebind::toValue(&files)});
}

/// Made on first use, since many test files never ask for it.
se::Class* fileUtilsClass(se::ScriptEngine& engine, FileUtils& files, HostLink& link) {
  if (se::Class::find(typeid(FileUtils)) == nullptr) {
    sebind::class_<FileUtils> binding("FileUtils");
    binding.staticFunction("getInstance", [&files] { return &files; });
    bindSearching(binding);
    bindReading(binding, link);
    bindChanging(binding, link);
    bindFileReads(binding, engine, link);
    bindAsynchronous(binding);
    binding.install(nullptr);
    answerTextCallsInScript(engine, files);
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
