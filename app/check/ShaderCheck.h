#pragma once

#include <nlohmann/json.hpp>

#include "host/Problem.h"

namespace jsb {

/// Compiles what js/creator/shaders/variants.js lists, on all the cores. Each fault of an effect is one problem,
/// however many materials meet it.
std::vector<Problem> checkShaders(const nlohmann::json& uses);

}  // namespace jsb
