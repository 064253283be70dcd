#pragma once

#include <jsb/se/ScriptEngine.h>

namespace jsb {

/// One thing that is wrong with a game. Every reporter words it from these fields.
struct Problem {
  enum class Kind {
    Exception,
    Rejection,
    UnreadableScript,
    /// The scripts were stopped by force, for time, memory or a signal.
    Stopped,
    LoggedError,
    /// A script that jsb runs would not parse on the phone.
    NewerSyntax,
    /// A script or an asset of the build was asked for, and did not load.
    LostFile,
    /// `jsb check` found it unusable.
    BadAsset,
    NoScene,
    NoActiveNode,
    FrozenFrames,
    MissedScene,
    BadUpdate,
    /// An update that would send the game to another server from then on.
    RedirectingUpdate,
    /// What was forgiven has left nothing to play.
    Unplayed,
    /// The call or the package could not be used at all.
    Unusable,
  };

  Kind kind;
  std::string message;
  Stack frames = {};
  /// How often it came.
  std::uint64_t count = 1;
};

Problem describeUncaught(const se::ScriptError& error);

/// What a call of console.error says. The stack is the one in its text, else that of an Error among its arguments,
/// else the caller's.
Problem describeLogged(se::ScriptEngine& engine, const std::string& text, const se::ValueArray& arguments);

}  // namespace jsb
