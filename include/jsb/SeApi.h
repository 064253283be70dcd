#pragma once

// The whole binding API. docs/embedding.md has the thread and lifetime rules.

#include <jsb/jsb_global.h>
#include <jsb/se/Class.h>
#include <jsb/se/Conversions.h>
#include <jsb/se/Macros.h>
#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>
