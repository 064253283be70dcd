#include "runtime/update/Digest.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <openssl/evp.h>
#include <unistd.h>

#include <array>

#include "runtime/base/File.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

constexpr std::string_view kMd5Digits = "0123456789abcdef";
constexpr std::size_t kMd5Bytes = 16;

class Md5 {
 public:
  Md5() {
    if (EVP_DigestInit_ex(_context.get(), EVP_md5(), nullptr) != 1) throw Error("this system's OpenSSL has no MD5");
  }

  void add(std::string_view bytes) { EVP_DigestUpdate(_context.get(), bytes.data(), bytes.size()); }

  std::string finish() {
    std::array<unsigned char, kMd5Bytes> digest{};
    EVP_DigestFinal_ex(_context.get(), digest.data(), nullptr);
    std::string text;
    for (const unsigned char byte : digest) text += {kMd5Digits[byte / 16], kMd5Digits[byte % 16]};
    return text;
  }

 private:
  Handle<EVP_MD_CTX, EVP_MD_CTX_free> _context{EVP_MD_CTX_new()};
};

std::string latin1ToUtf8(std::string_view bytes) {
  std::string text;
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80) text += static_cast<char>(0xC0 | byte >> 6);
    text += static_cast<char>(byte >= 0x80 ? byte & 0xBF : byte);
  }
  return text;
}

std::string digestFile(const std::string& path, bool asLatin1) {
  const UniqueFd file = openFile(path, O_RDONLY);
  Md5 md5;
  std::array<char, 64 * 1024> chunk;
  while (const ssize_t count = TEMP_FAILURE_RETRY(::read(file.get(), chunk.data(), chunk.size()))) {
    if (count < 0) throwSystemError("read", path);
    const std::string_view bytes(chunk.data(), static_cast<std::size_t>(count));
    asLatin1 ? md5.add(latin1ToUtf8(bytes)) : md5.add(bytes);
  }
  return md5.finish();
}

}  // namespace

std::string md5Of(std::string_view bytes) {
  Md5 md5;
  md5.add(bytes);
  return md5.finish();
}

std::string md5OfFile(const std::string& path) { return digestFile(path, false); }

DigestMatch checkDigest(const Asset& asset, const std::string& path) {
  const std::string wanted = paths::toLower(asset.md5);
  if (wanted.size() != 2 * kMd5Bytes || wanted.find_first_not_of(kMd5Digits) != std::string::npos) {
    return DigestMatch::NotADigest;
  }
  const std::string found = md5OfFile(path);
  if (found == wanted) return DigestMatch::Exact;
  if (digestFile(path, true) == wanted) return DigestMatch::Latin1;
  throw Error(concat(asset.path, ": wrong hash: its md5 is ", found, ", but the manifest says ", asset.md5));
}

std::string describeLatin1Digest(const Asset& asset) {
  return asset.path +
         ": the manifest's md5 is that of the file read as Latin-1 text. Such digests are accepted, but a verify "
         "callback that hashes the bytes would refuse them";
}

}  // namespace jsb
