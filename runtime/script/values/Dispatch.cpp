#include "runtime/script/values/Dispatch.h"

#include <algorithm>
#include <limits>

#include "runtime/base/Text.h"

namespace sebind::detail {
namespace {

using jsb::concat;

/// For a count of arguments that no overload takes.
std::string describeWrongCount(const std::vector<Overload>& overloads, std::size_t count) {
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  std::size_t most = 0;
  for (const Overload& overload : overloads) {
    fewest = std::min(fewest, overload.fewest);
    most = std::max(most, overload.most);
  }
  if (fewest < count && count < most) return "no overload takes " + jsb::countOf(count, "argument");
  std::string counts = concat(fewest, most == fewest + 1 ? " or " : " to ", most, " arguments");
  if (fewest == most) counts = jsb::countOf(most, "argument");
  if (most == std::numeric_limits<std::size_t>::max()) counts = "at least " + jsb::countOf(fewest, "argument");
  return concat("takes ", counts, ", not ", count);
}

bool surelyRefuses(const Overload& overload, se::State& state) {
  Cursor cursor{state};
  return overload.mayAccept != nullptr && !overload.mayAccept(cursor);
}

}  // namespace

bool Dispatch::operator()(se::State& state) const {
  const std::size_t count = state.args().size();
  const auto takesCount = [count](const Overload& overload) { return overload.takes(count); };
  for (auto next = std::ranges::find_if(overloads, takesCount); next != overloads.end();) {
    const Overload& overload = *next;
    next = std::find_if(next + 1, overloads.end(), takesCount);
    // The last one is always tried, since its complaint is the message.
    const bool isLast = next == overloads.end();
    if (!isLast && surelyRefuses(overload, state)) continue;
    Cursor cursor{state};
    try {
      return overload.call(overload.function.get(), cursor);
    } catch (const Mismatch& mismatch) {
      if (!cursor.isConverting) throw se::TypeError(describeLateMismatch(name, mismatch));
      if (!isLast) continue;
      throw se::TypeError(
          concat(name, ": ", cursor.taken == 0 ? "this" : concat("argument ", cursor.taken), ' ', mismatch.what()));
    }
  }
  throw se::TypeError(concat(name, ": ", describeWrongCount(overloads, count)));
}

std::string describeLateMismatch(const std::string& name, const Mismatch& mismatch) {
  return concat(name, ": a value ", mismatch.what());
}

se::NativeFunction dispatch(std::string name, std::vector<Overload> overloads) {
  return Dispatch{std::move(name), std::move(overloads)};
}

Overload raw(se::NativeFunction function) {
  const auto call = [](void* kept, Cursor& cursor) {
    cursor.isConverting = false;
    return (*static_cast<se::NativeFunction*>(kept))(cursor.state);
  };
  return {0, std::numeric_limits<std::size_t>::max(), std::make_shared<se::NativeFunction>(std::move(function)), call};
}

}  // namespace sebind::detail
