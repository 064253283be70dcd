#pragma once

#include <string>

// The saves that scripts know as `localStorage`, through the functions of Cocos' own header.
//
// While a game runs they reach its saves, with no need for localStorageInit. Each change is committed before the call
// returns. Any call may come from any thread. A failure is logged with the file and the cause, and gives false.

namespace jsb {

/// Uses the SQLite file at `path`, which is opened or created on first use. An empty path means memory.
void localStorageInit(const std::string& path = "");
void localStorageFree();

bool localStorageSetItem(const std::string& key, const std::string& value);
/// False if there is no such key.
bool localStorageGetItem(const std::string& key, std::string* value);
bool localStorageRemoveItem(const std::string& key);
bool localStorageClear();
/// Keys are in the order in which they were last set. An index out of range gives "".
bool localStorageGetKey(int index, std::string* key);
bool localStorageGetLength(int& length);

}  // namespace jsb
