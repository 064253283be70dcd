#pragma once

#include <string>
#include <string_view>

#include "runtime/base/File.h"
#include "runtime/update/Manifest.h"

namespace jsb {

/// MD5, as 32 lower-case hex digits.
std::string md5Of(std::string_view bytes);
/// Throws jsb::Error if the file cannot be read.
std::string md5OfFile(const RegularFile& file);

enum class DigestMatch {
  Exact,
  /// The digest of the file read as Latin-1 and encoded again as UTF-8, which some manifest generators write.
  Latin1,
  /// The asset's `md5` is only a version tag.
  NotADigest
};

/// Compares the file with the asset's `md5`. Throws a jsb::Error that names the asset if they differ.
DigestMatch checkDigest(const Asset& asset, const RegularFile& file);

/// The warning for a match of the Latin-1 kind.
std::string describeLatin1Digest(const Asset& asset);

}  // namespace jsb
