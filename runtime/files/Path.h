#pragma once

#include <optional>
#include <string>
#include <string_view>

// Paths as text. Nothing here looks at a file.
namespace jsb::paths {

constexpr std::string_view kPackageRoot = "@assets/";

inline bool isInPackage(std::string_view path) { return path.starts_with(kPackageRoot); }
inline bool isAbsolute(std::string_view path) { return path.starts_with('/') || isInPackage(path); }

/// Whether no segment starts with a dot and no `/` follows another. Such a path needs no normalising.
bool isPlain(std::string_view path);

/// Resolves `.` and `..` segments. As in Cocos, a leading `./`, doubled slashes, a final `/` and a `..` with nothing
/// to undo all stay. A relative path never becomes an absolute one.
std::string normalize(std::string_view path);

/// The one spelling of a name under some root: segments joined by single slashes, none of them `.` or `..`.
/// The root itself is "". Nothing if the name climbs out of the root.
std::optional<std::string> canonicalName(std::string_view name);

/// Up to and including the last `/`, or "".
inline std::string_view folderOf(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }
/// Up to but without the last `/`, or "".
std::string_view parentOf(std::string_view path);
/// After the last `/`.
inline std::string_view baseNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Adds a final `/` unless there is one or the path is empty.
std::string asFolder(std::string path);
/// Drops final slashes, except the one of `/` or `@assets/`.
std::string_view withoutFinalSlash(std::string_view path);

/// Whether `path` is `folder` or lies below it. Both must be in one spelling, with no final `/` unless it is the root.
bool isWithin(std::string_view path, std::string_view folder);

/// ASCII letters only, in every locale.
std::string toLower(std::string_view text);

}  // namespace jsb::paths
