#include <jsb/Plugin.h>

#include "cocos/bindings/manual/jsb_conversions.h"

JSB_PLUGIN([](se::Object* global) { return global->setProperty("origin", sebind::toValue(cc::Vec2(7, 0))); })
