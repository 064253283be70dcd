#include "app/test/TestScripts.h"

namespace jsb::test {

bool TestScripts::isCalling() const {
  for (const StackFrame& frame : _application.engine().describeCaller().frames) {
    if (!frame.file.empty() && !frame.file.starts_with("jsb:")) return contains(frame.file);
  }
  return false;
}

void TestScripts::onScriptRead(const std::string& name, const std::string& /*source*/) {
  const std::string path = _application.scripts().locate(name);
  const bool isOutsideGame = path.starts_with('/') && !path.starts_with(_application.writablePath());
  if ((isOutsideGame || name.starts_with('.')) && isCalling()) _paths.insert(path);
}

}  // namespace jsb::test
