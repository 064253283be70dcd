#pragma once

#include <optional>
#include <string>

namespace jsb {

/// The two stages of a program. Each starts with its `#version`, which chooses the language; 450 is Vulkan's.
struct ShaderProgram {
  std::string vertex;
  std::string fragment;
};

/// The first reason why the program would not compile or link, as a clause. Any thread may call it. The first call
/// loads glslang, and throws a jsb::Error if that fails.
std::optional<std::string> findShaderFault(const ShaderProgram& program);

}  // namespace jsb

/// What the module in glslang/ exports. It leaves `fault` alone for a sound program.
extern "C" void jsbCompileShaders(const jsb::ShaderProgram& program, std::optional<std::string>& fault);
