#include "bindings/jsb_painter.h"

#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include "bindings/DrawLists.h"
#include "bindings/Parts.h"

jsb::draw::ReadFile jsb::readerOf(FileUtils& files) {
  return [&files](const std::string& name) {
    std::string bytes;
    if (!files.isFileExist(name) || files.getContents(name, &bytes) != FileUtils::Status::OK)
      throw Error(name + ": the file can no longer be read");
    return bytes;
  };
}

se::Value jsb::bindPainter(const Services& services) {
  return sebind::object_("painter").function("paint", [&](const se::Value& list) {
    return Data(services.painter.paint(toDrawList(list), readerOf(services.files)).bitmap.bytes());
  });
}
