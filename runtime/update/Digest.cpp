#include "runtime/update/Digest.h"

#include <jsb/Error.h>
#include <openssl/evp.h>

#include <array>
#include <boost/locale/utf.hpp>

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
    // Looking the algorithm up takes longer than hashing a small file.
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "MD5", nullptr);
    if (EVP_DigestInit_ex(_context.get(), algorithm, nullptr) != 1) throw Error("this system's OpenSSL has no MD5");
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
  for (const unsigned char byte : bytes) boost::locale::utf::utf_traits<char>::encode(byte, std::back_inserter(text));
  return text;
}

std::string latin1DigestOf(const RegularFile& file) {
  Md5 md5;
  file.readInChunks([&](std::string_view chunk) { md5.add(latin1ToUtf8(chunk)); });
  return md5.finish();
}

}  // namespace

std::string md5Of(std::string_view bytes) {
  Md5 md5;
  md5.add(bytes);
  return md5.finish();
}

std::string md5OfFile(const RegularFile& file) {
  Md5 md5;
  file.readInChunks([&](std::string_view chunk) { md5.add(chunk); });
  return md5.finish();
}

DigestMatch checkDigest(const Asset& asset, const RegularFile& file) {
  const std::string wanted = paths::toLower(asset.md5);
  if (wanted.size() != 2 * kMd5Bytes || wanted.find_first_not_of(kMd5Digits) != std::string::npos) {
    return DigestMatch::NotADigest;
  }
  const std::string found = md5OfFile(file);
  if (found == wanted) return DigestMatch::Exact;
  if (latin1DigestOf(file) == wanted) return DigestMatch::Latin1;
  throw Error(concat(asset.path, ": wrong hash: its md5 is ", found, ", but the manifest says ", asset.md5));
}

std::string describeLatin1Digest(const Asset& asset) {
  return asset.path +
         ": the manifest's md5 is that of the file read as Latin-1 text. Such digests are accepted, but a verify "
         "callback that hashes the bytes would refuse them";
}

}  // namespace jsb
