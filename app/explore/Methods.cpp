#include "app/explore/Methods.h"

namespace jsb::explore {

bool MethodPlace::hasRun(const std::map<std::string, std::map<int, bool>>& functions) const {
  const auto starts = functions.find(script);
  if (starts == functions.end()) return false;
  // No other function can start between a function's own start and its parameters.
  const auto next = starts->second.upper_bound(offset);
  return next != starts->second.begin() && std::prev(next)->second;
}

ComponentClasses findComponentClasses(Application& application, se::Coverage& coverage) {
  ComponentClasses classes;
  const se::Value methods = application.callModule("creator/methods.js", "listMethods", {});
  std::uint32_t count = 0;
  if (methods.isObject()) methods.toObject()->getArrayLength(&count);
  for (std::uint32_t index = 0; index < count; ++index) {
    se::Value method;
    methods.toObject()->getArrayElement(index, &method);
    const auto field = [&method](const char* name) {
      se::Value value;
      method.toObject()->getProperty(name, &value);
      return value;
    };
    if (const auto place = coverage.placeOf(field("code")))
      classes[field("className").toString()][field("name").toString()] = {place->script, place->offset};
  }
  return classes;
}

}  // namespace jsb::explore
