#include <jsb/Plugin.h>

namespace sdk {
bool start(se::Object* global);
}

JSB_PLUGIN(sdk::start)
