// Usage: bench_calls_jsb measure.js

#include <jsb/se/Conversions.h>
#include <jsb/se/Macros.h>
#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>

#include <cstdio>

#include "Work.h"

namespace {

bool addWithMacro(se::State& s) {
  double a = 0;
  double b = 0;
  const bool ok = s.args().size() == 2 && seval_to_double(s.args()[0], &a) && seval_to_double(s.args()[1], &b);
  SE_PRECONDITION2(ok, false, "add takes two numbers");
  return double_to_seval(work::add(a, b), &s.rval());
}
SE_BIND_FUNC(addWithMacro)

double timeCallback(const std::function<double(double)>& callback) { return work::timeEach(callback); }

se::Value bindWork() {
  sebind::object_ native;
  native.function("add", work::add)
      .function("addFast", sebind::fast(work::add))
      .function("greet", work::greet)
      .function("nanoseconds", work::nanoseconds)
      .function("timeCallback", timeCallback);
  native.get()->defineFunction("addWithMacro", _SE(addWithMacro));
  sebind::class_<work::Counter> counter("Counter");
  counter.constructor<>()
      .function("step", &work::Counter::step)
      .function("stepFast", sebind::fast(&work::Counter::step))
      .property("total", &work::Counter::total)
      .install(native.get());
  sebind::class_<work::NamedCounter>("NamedCounter", counter.prototype()).constructor<>().install(native.get());
  return native;
}

}  // namespace

int main(int /*argc*/, char** argv) try {
  se::ScriptEngine engine;
  engine.start();
  engine.evalString(work::readFile(argv[1]).c_str());
  se::Object* global = engine.getGlobalObject();
  const double fromOutside = timeCallback(sebind::fromValue<std::function<double(double)>>(global->get("increment")));
  std::puts(global->get("measure").toObject()->invoke({bindWork(), se::Value(fromOutside)}).toString().c_str());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
