#pragma once

// What every one of Creator 3's include paths gives, with the target jsb::cocos3. It leaves the namespace `cocos2d`
// free, since code for both generations makes that an alias of `cc`.

#include <jsb/cocos/Conversions3.h>
#include <jsb/cocos/Plugins.h>

#include <any>
#include <deque>
#include <queue>

#define COCOS_MAJOR_VERSION 3
#define COCOS_MINJOR_VERSION 8  // Cocos' own spelling.
#define COCOS_PATCH_VERSION 5
#define COCOS_VERSION_STRING "3.8.5"
#define COCOS_VERSION_DEFINED 1
#define COCOS_VERSION 30805

#define ccnew new (std::nothrow)

namespace ccstd {
using std::any, std::any_cast, std::array, std::deque, std::get, std::get_if, std::holds_alternative, std::list,
    std::map, std::monostate, std::nullopt, std::optional, std::queue, std::set, std::string, std::unordered_map,
    std::unordered_set, std::variant, std::vector, std::visit;
}  // namespace ccstd

namespace cc {

using LegacyThreadPool = jsb::cocos::ThreadPool;
template <class T>
using RefVector = JSB_COCOS_NAMESPACE::Vector<T>;
template <class Key, class T>
using RefMap = JSB_COCOS_NAMESPACE::Map<Key, T>;

namespace StringUtil = JSB_COCOS_NAMESPACE::StringUtils;

}  // namespace cc
