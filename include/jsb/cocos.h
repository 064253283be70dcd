#pragma once

// Cocos' namespaces over jsb's file types, for code that was written against Cocos. It needs no V8.

#include <jsb/FileUtils.h>
#include <jsb/ZipFile.h>

namespace cocos2d {

using jsb::CCFileUtils;
using jsb::Data;
using jsb::FileUtils;
using jsb::ResizableBuffer;
using jsb::ResizableBufferAdapter;
using jsb::Value;
using jsb::ValueMap;
using jsb::ValueMapNull;
using jsb::ValueVector;
using jsb::ValueVectorNull;
using jsb::ZipFile;

}  // namespace cocos2d

namespace cc {
using namespace cocos2d;
}  // namespace cc

#define USING_NS_CC using namespace cocos2d
#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
