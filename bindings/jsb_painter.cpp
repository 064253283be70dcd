#include "bindings/jsb_painter.h"

#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include "bindings/DrawLists.h"

jsb::draw::ReadFile jsb::readerOf(FileUtils& files) {
  return [&files](const std::string& name) {
    std::string bytes;
    if (!files.isFileExist(name) || files.getContents(name, &bytes) != FileUtils::Status::OK)
      throw Error(name + ": the file can no longer be read");
    return bytes;
  };
}

void jsb_register_painter(jsb::EmbeddedModules& modules, const jsb::Services& services) {
  const auto paint = [&painter = services.painter, &files = services.files](const se::Value& list) {
    return jsb::Data(painter.paint(jsb::toDrawList(list), jsb::readerOf(files)).bitmap.bytes());
  };
  modules.provide("painter", [paint] { return sebind::object_("painter").function("paint", paint); });
}
