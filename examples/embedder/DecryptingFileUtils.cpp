#include "DecryptingFileUtils.h"

#include <algorithm>

namespace {

constexpr std::string_view kSignature = "ROT13:";

char rotate(char letter) {
  if (letter >= 'a' && letter <= 'z') return static_cast<char>('a' + (letter - 'a' + 13) % 26);
  if (letter >= 'A' && letter <= 'Z') return static_cast<char>('A' + (letter - 'A' + 13) % 26);
  return letter;
}

}  // namespace

DecryptingFileUtils::Status DecryptingFileUtils::getContents(const std::string& name,
                                                             cocos2d::ResizableBuffer* buffer) {
  std::string bytes;
  cocos2d::ResizableBufferAdapter<std::string> adapter(&bytes);
  const Status status = FileUtils::getContents(name, &adapter);
  if (status != Status::OK) return status;

  if (bytes.starts_with(kSignature)) {
    bytes.erase(0, kSignature.size());
    std::transform(bytes.begin(), bytes.end(), bytes.begin(), rotate);
  }
  buffer->resize(bytes.size());
  std::copy(bytes.begin(), bytes.end(), static_cast<char*>(buffer->buffer()));
  return Status::OK;
}
