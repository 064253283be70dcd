#pragma once

// Cocos' namespaces over jsb's file types, for code that was written against Cocos. It needs no V8.

#include <jsb/FileUtils.h>
#include <jsb/ZipFile.h>

#include <cassert>

namespace cocos2d {

using jsb::CCFileUtils;
using jsb::CCFileUtilsAndroid;
using jsb::Data;
using jsb::FileUtils;
using jsb::FileUtilsAndroid;
using jsb::ResizableBuffer;
using jsb::ResizableBufferAdapter;
using jsb::Value;
using jsb::ValueMap;
using jsb::ValueMapIntKey;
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
#ifndef CCAssert
#define CCAssert(condition, message) assert((condition) && (message))
#endif

// With the target jsb::cocos2 or jsb::cocos3, all of Cocos' other names come too.
#if JSB_COCOS == 2
#include <jsb/cocos/Creator2.h>
#elif JSB_COCOS == 3
#include <jsb/cocos/Creator3.h>
#endif
