#pragma once

#include <jsb/cocos.h>

/// Reads files that start with "ROT13:" as their plain text. A real game puts its cipher here.
class DecryptingFileUtils : public cocos2d::FileUtils {
 public:
  Status getContents(const std::string& name, cocos2d::ResizableBuffer* buffer) override;
};
