#pragma once

#include <jsb/se/ScriptEngine.h>

#include <nlohmann/json.hpp>

namespace jsb {

/// One thing that is wrong with a game or a test. It stays whole, in any process, until a reporter words it.
struct Problem {
  enum class Kind {
    Exception,
    Rejection,
    UnreadableScript,
    /// The scripts were stopped by force, for time, memory or a signal.
    Stopped,
    /// The process died.
    Crashed,
    LoggedError,
    /// A script that jsb runs would not parse on the phone.
    NewerSyntax,
    /// A script or an asset of the build was asked for, and did not load.
    LostFile,
    /// `jsb check` found it unusable.
    BadAsset,
    /// A phone would refuse the app, or something that the game asks of it: a request, a Java method or a shader.
    RefusedByPhone,
    NoScene,
    NoActiveNode,
    FrozenFrames,
    MissedScene,
    /// `jsb compare` found that it no longer does anything.
    DeadControl,
    /// Its subject is the figure and the scene.
    OverBudget,
    BadUpdate,
    /// An update that would send the game to another server from then on.
    RedirectingUpdate,
    /// A test, or its runner, found it.
    FailedTest,
    /// There was nothing to play, though no other problem counts.
    Unplayed,
    /// The call or the package could not be used at all.
    Unusable,
  };

  Kind kind;
  std::string message;
  Stack frames = {};
  /// The file or the asset that it is about, if that is what tells it from others of its kind.
  std::string subject = {};
  /// The source lines around its place, for a test's report.
  std::string excerpt = {};
  /// How often it came.
  std::uint64_t count = 1;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StackFrame, function, file, line, column, isAwaiting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Problem, kind, message, frames, subject, excerpt, count)

Problem describeUncaught(const se::ScriptError& error);

/// What a call of console.error says. The stack is the one in its text, else that of an Error among its arguments,
/// else the caller's.
Problem describeLogged(se::ScriptEngine& engine, const std::string& text, const se::ValueArray& arguments);

}  // namespace jsb
