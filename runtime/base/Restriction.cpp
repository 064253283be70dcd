#include "runtime/base/Restriction.h"

#include "runtime/base/Text.h"

namespace jsb {
namespace {

Adviser currentAdviser = nullptr;

}  // namespace

void setAdviser(Adviser adviser) { currentAdviser = adviser; }

std::string withAdvice(std::string_view cause, const Restriction& restriction) {
  return currentAdviser != nullptr ? concat(cause, "; ", currentAdviser(restriction)) : std::string(cause);
}

}  // namespace jsb
