// Usage: host PACKAGE WRITABLE_FOLDER
// Boots an APK or a folder step by step, as a Cocos app does, and plays it until it ends.

#include <jsb/FileUtils.h>
#include <jsb/SeApi.h>

#include <filesystem>
#include <iostream>

namespace {

/// A game may never end by itself.
constexpr int kMostTicks = 600;

void mount(const std::string& package, const std::string& writable) {
  std::filesystem::create_directories(writable);
  const std::string saves = std::filesystem::canonical(writable) / "";
  jsb::FileUtils* files = jsb::FileUtils::getInstance();
  files->setPackage(jsb::Package::open(package));
  files->setWritablePath(saves);
  files->setAccessPolicy(jsb::AccessPolicy().allowWrite(saves));
}

/// The engine knows files only through its delegate. The standard one reads FileUtils, and decrypts a `.jsc`.
void setDelegate(se::ScriptEngine& engine) {
  jsb_init_file_operation_delegate();
  se::ScriptEngine::FileOperationDelegate delegate = engine.getFileOperationDelegate();
  delegate.onGetStringFromFile = [standard = delegate.onGetStringFromFile](const std::string& name) {
    std::cerr << "loading " << name << '\n';
    return standard(name);
  };
  engine.setFileOperationDelegate(delegate);
}

bool boot(se::ScriptEngine& engine) {
  jsb_register_all_modules();  // Add your own with engine.addRegisterCallback after this.
  return engine.start() && jsb_run_script("jsb-adapter/jsb-builtin.js") && jsb_run_script("main.js");
}

bool play(se::ScriptEngine& engine) {
  if (!boot(engine)) return false;
  for (int ticks = 0; ticks < kMostTicks; ++ticks) {
    const jsb::TickResult result = jsb_tick();
    if (result == jsb::TickResult::Restart && !boot(engine)) return false;
    if (result == jsb::TickResult::Idle || result == jsb::TickResult::Close) break;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw jsb::Error("usage: host PACKAGE WRITABLE_FOLDER");
  mount(argv[1], argv[2]);

  bool hasThrown = false;
  se::ScriptEngine engine;
  engine.setExceptionCallback([&](const char*, const char*, const char*) { hasThrown = true; });
  engine.setConsoleCallback([](jsb::LogLevel, const std::string& text, const auto&) { std::cout << text << '\n'; });
  setDelegate(engine);
  return play(engine) && !hasThrown ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
