#pragma once

#include <string>
#include <string_view>

namespace jsb {

/// Something that the settings of a run forbid or lack, and that its user could allow.
struct Restriction {
  enum class Kind { Read, Write, Host, SocketHost, ScriptKey };

  Kind kind;
  /// The folder or the host that would have to be allowed.
  std::string subject = {};
};

/// Says how to lift a restriction. Only the program around the runtime knows that, since it owns the settings.
using Adviser = std::string (*)(const Restriction&);

/// There is none at first. Set it before any thread starts.
void setAdviser(Adviser adviser);

/// The cause of a refusal, followed by the adviser's words if there is an adviser.
std::string withAdvice(std::string_view cause, const Restriction& restriction);

}  // namespace jsb
