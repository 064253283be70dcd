#pragma once

#include "app/GameOptions.h"
#include "host/Checkpoint.h"

// How a game comes to be played in a `Branch`, for a search or for a person. Each fork of a trunk launches it afresh.
namespace jsb::explore {

/// How a game is played from its install.
struct PlayOptions : GameOptions {
  /// Throws a jsb::Error if the package has no screens, or the start file cannot be read.
  Game openToPlay();
  /// How a test in that folder names the start file; "" if there is none.
  std::string importOfStart(const std::filesystem::path& folder) const;

  /// The module that boots the game and plays to where routes begin. Empty for a plain launch.
  std::string startFile;
};

/// Within the trunk's folder.
inline constexpr const char* kInstallFolder = "writable";

/// The trunk waits in this call, and each fork returns from it with an empty install in `folder`. The trunk
/// itself gets nothing, once the asking process has died.
std::optional<ApplicationOptions> awaitLaunch(const PlayOptions& options, const std::string& folder, Worker& worker);

/// Gives the game a time limit, from now, that only a hang passes.
void limitToAMove(Playthrough& playthrough);

/// Boots the game, and plays until it has a scene. Throws a jsb::Error if its scripts cannot be read.
void launchPlainly(Playthrough& playthrough);

/// Runs the start file as a test, and then calls `goOn`. If the test fails, it sends what a test's worker does.
void launchByStartFile(const PlayOptions& options, const std::string& folder, Playthrough& playthrough, Worker& worker,
                       const std::function<void()>& goOn);

/// In the asking process: the problems in a message of that test. Throws a jsb::Error if the file cannot be used.
std::vector<Problem> problemsOfStart(const std::string& tag, const nlohmann::json& body);

/// What a checkpoint of this process holds. What is mapped from files is left out, since every process shares it.
std::uint64_t anonymousMemory();

}  // namespace jsb::explore
