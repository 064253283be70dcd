// The module that holds glslang. It takes nothing from the program that loads it.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <cstdlib>
#include <map>
#include <sstream>

#include "runtime/shaders/ShaderCompiler.h"

namespace {

constexpr std::size_t kLongestQuote = 200;

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

/// A log has lines like "ERROR: 0:12: 'x' : undeclared identifier". A line's number would mean nothing to the effect's
/// author, so the line is quoted.
std::string firstError(const std::string& log, const std::string& source) {
  const std::string mark = "ERROR: ";
  const std::size_t at = log.find(mark);
  std::string error = at == std::string::npos ? log : log.substr(at + mark.size());
  error = error.substr(0, error.find('\n'));
  const std::size_t cause = error.find(": ");
  if (!error.starts_with("0:") || cause == std::string::npos) return trimmed(error);
  std::istringstream lines(source);
  std::string line;
  for (long left = std::strtol(error.c_str() + 2, nullptr, 10); left > 0 && std::getline(lines, line); --left) {
  }
  line = lines ? trimmed(line).substr(0, kLongestQuote) : "";
  return trimmed(error.substr(cause + 2)).substr(0, kLongestQuote) + (line.empty() ? "" : ", at `" + line + '`');
}

/// Each stage is linked alone, since glslang holds two stages to rules that phones do not.
struct Stage {
  Stage(EShLanguage language, const std::string& source) : shader(language) {
    const bool isVulkan = source.starts_with("#version 450");
    const auto rules = static_cast<EShMessages>(isVulkan ? EShMsgSpvRules | EShMsgVulkanRules : EShMsgDefault);
    const char* text = source.c_str();
    shader.setStrings(&text, 1);
    if (isVulkan) {
      shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientVulkan, 100);
      shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
      shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
    }
    // Phones allow this in the first language, as browsers do.
    if (source.starts_with("#version 100"))
      shader.setPreamble("#extension GL_EXT_shader_non_constant_global_initializers : enable\n");
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 100, false, rules)) {
      error = firstError(shader.getInfoLog(), source);
    } else if (!program.link(rules)) {
      error = firstError(program.getInfoLog(), source);
    }
  }

  glslang::TShader shader;
  glslang::TProgram program;
  std::optional<std::string> error;
};

/// What the fragment stage reads, the vertex stage must declare, with the same type.
std::optional<std::string> findMismatch(glslang::TProgram& vertex, glslang::TProgram& fragment) {
  vertex.buildReflection(EShReflectionIntermediateIO | EShReflectionAllIOVariables);
  fragment.buildReflection(EShReflectionIntermediateIO);
  std::map<std::string, int> types;
  for (int index = 0; index < vertex.getNumPipeOutputs(); ++index)
    types[vertex.getPipeOutput(index).name] = vertex.getPipeOutput(index).glDefineType;
  for (int index = 0; index < fragment.getNumPipeInputs(); ++index) {
    const glslang::TObjectReflection& input = fragment.getPipeInput(index);
    if (input.name.starts_with("gl_")) continue;
    const auto output = types.find(input.name);
    if (output == types.end()) return "its fragment shader reads " + input.name + ", which its vertex shader lacks";
    if (output->second != input.glDefineType) return "its two shaders give " + input.name + " different types";
  }
  return std::nullopt;
}

}  // namespace

void jsbCompileShaders(const jsb::ShaderProgram& program, std::optional<std::string>& fault) {
  [[maybe_unused]] static const bool isInitialised = glslang::InitializeProcess();
  Stage vertex(EShLangVertex, program.vertex);
  Stage fragment(EShLangFragment, program.fragment);
  if (vertex.error || fragment.error) {
    fault = vertex.error ? "in its vertex shader, " + *vertex.error : "in its fragment shader, " + *fragment.error;
  } else if (!program.vertex.starts_with("#version 450")) {  // Vulkan matches them by location.
    fault = findMismatch(vertex.program, fragment.program);
  }
}
