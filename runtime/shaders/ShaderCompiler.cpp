#include "runtime/shaders/ShaderCompiler.h"

#include <dlfcn.h>
#include <jsb/Error.h>
#include <sys/mman.h>

#include "runtime/base/EmbeddedFile.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"

JSB_EMBED(kJsbGlslang, JSB_GLSLANG_MODULE);

namespace jsb {
namespace {

constexpr std::size_t kLongestShader = 4 << 20;
/// glslang walks an expression by recursion, so a longer one could overflow the stack.
constexpr std::size_t kLongestStatement = 32 << 10;

bool hasLongStatement(std::string_view text) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(';', start), text.size());
    if (end - start > kLongestStatement) return true;
  }
  return false;
}

/// The file stays open, since the loader would take a later one of the same number for this one.
decltype(&jsbCompileShaders) loadGlslang() {
  static const UniqueFd file(memfd_create("glslang", MFD_CLOEXEC));
  if (!file) throwSystemError("load", "glslang");
  writeAll(file.get(), {kJsbGlslang, kJsbGlslangEnd}, "glslang");
  void* module = dlopen(concat("/proc/self/fd/", file.get()).c_str(), RTLD_NOW | RTLD_LOCAL);
  void* function = module == nullptr ? nullptr : dlsym(module, "jsbCompileShaders");
  if (function == nullptr) throw Error(describeFailure("load", "glslang", dlerror()));
  return reinterpret_cast<decltype(&jsbCompileShaders)>(function);
}

}  // namespace

std::optional<std::string> findShaderFault(const ShaderProgram& program) {
  if (std::max(program.vertex.size(), program.fragment.size()) > kLongestShader)
    return "its text is over the limit of " + describeSize(kLongestShader);
  if (hasLongStatement(program.vertex) || hasLongStatement(program.fragment))
    return "one of its statements is over the limit of " + describeSize(kLongestStatement);
  static const auto compile = loadGlslang();
  std::optional<std::string> fault;
  compile(program, fault);
  return fault;
}

}  // namespace jsb
